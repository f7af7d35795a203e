#include "formats/arraysread.h"

#include "formats/paths.h"
#include "level/capacity.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arrays {

bool isTileNumber(double number)
{
    return number == std::floor(number) && number < gid::lastNumber;
}

QString notATileNumber(std::string_view spelled)
{
    return Error::tr("“%1” is not a tile number").arg(QString::fromUtf8(spelled.substr(0, 80)).simplified());
}

void requireSide(const SourceFile &file, qsizetype offset, qsizetype side)
{
    if (side > capacity::cellsPerSide)
        file.fail(offset, overLimit(Error::tr("cells along one side"), capacity::cellsPerSide));
}

void requireCells(const SourceFile &file, qsizetype offset, qint64 cells)
{
    if (cells > capacity::cells)
        file.fail(offset, overLimit(Error::tr("cells in all layers"), capacity::cells));
}

namespace {

QList<NumberArray> readText(const QString &source, QByteArray text, bool isScript, const QString &defaultName)
{
    text.replace("\r\n", "\n").replace('\r', '\n');
    SourceFile file(source, std::move(text));
    QList<NumberArray> all = isScript ? readScript(file) : QList{readTable(file)};
    QHash<QString, int> uses;
    for (NumberArray &array : all) {
        if (array.name.isEmpty())
            array.name = defaultName;
        if (const int count = ++uses[array.name]; count > 1)
            array.name += ' ' + QString::number(count);
    }
    return all;
}

} // namespace
} // namespace arrays

QList<NumberArray> readArrays(const QString &path)
{
    QByteArray text = std::move(SourceFile(path).bytes());
    return arrays::readText(path, std::move(text), suffixOf(path) == u"js",
                            QFileInfo(path).completeBaseName());
}

QList<NumberArray> parseArrays(const QString &text, const QString &sourceName)
{
    // A bracket where a value begins, rather than in a table's title.
    static const QRegularExpression opening(R"((^|[=:(/,]|default|return)\h*\[)",
                                            QRegularExpression::MultilineOption);
    const QString plain = text.mid(text.startsWith(QChar::ByteOrderMark));
    return arrays::readText(sourceName, plain.toUtf8(), plain.contains(opening), sourceName);
}
