#include "formats/mapsniff.h"

#include "formats/levelfile.h"
#include "formats/paths.h"

#include <QFile>
#include <QRegularExpression>

bool looksLikeMap(const QString &path)
{
    const QString suffix = suffixOf(path);
    if (suffix != u"json" && suffix != u"xml")
        return isTiledMap(path);
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        return false;
    constexpr qint64 reach =
        32 << 10; // Tiled sorts JSON's keys, which puts the telling ones after the layers.
    QByteArray ends = file.read(reach);
    file.seek(std::max(file.pos(), file.size() - reach));
    ends += file.read(reach);
    static const QRegularExpression mark(R"(<map\s|"layers"\s*:\s*\[|"type"\s*:\s*"map")");
    return ends.contains("tilewidth") && mark.match(QString::fromLatin1(ends)).hasMatch();
}
