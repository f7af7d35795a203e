#include "document/samples.h"

#include "formats/levelfile.h"
#include "formats/paths.h"
#include "formats/sourcefile.h"
#include "level/repoint.h"

#include <QCoreApplication>
#include <QDir>

namespace {

QString sampleNamed(const QString &name)
{
    return QString("%1/%2/%2.tmx").arg(samplesFolder(), name);
}

} // namespace

QList<Sample> samples()
{
    // A title that is listed here can be translated.
    [[maybe_unused]] constexpr std::array titles{
        QT_TRANSLATE_NOOP("Sample", "Bouncing ball"), QT_TRANSLATE_NOOP("Sample", "Canyon flight"),
        QT_TRANSLATE_NOOP("Sample", "Chicken run"), QT_TRANSLATE_NOOP("Sample", "Landscape"),
        QT_TRANSLATE_NOOP("Sample", "Night train")};
    QList<Sample> all;
    for (const QString &name : QDir(samplesFolder()).entryList(QDir::Dirs, QDir::Name)) {
        const QString title = name.left(1).toUpper() + name.mid(1).replace('-', ' ');
        if (QFileInfo::exists(sampleNamed(name)))
            all.append({QCoreApplication::translate("Sample", qUtf8Printable(title)), sampleNamed(name)});
    }
    return all;
}

QString firstSample()
{
    return sampleNamed("chicken-run");
}

QList<OutputFile> sampleCopy(Level level, const QString &sample, const QString &folder)
{
    requireOutsideSamples(folder);
    const QDir source(folderOf(sample));
    const QStringList names = source.entryList(QDir::Files);
    QDir target(folder);
    for (int copy = 1; target.exists() && !target.isEmpty(); ++copy)
        target.setPath(
            QDir(folder).filePath(source.dirName() + (copy > 1 ? '-' + QString::number(copy) : QString())));
    target.mkpath(".");

    repointPictures(level, source.path(), target.path());
    Progress unwatched;
    const QString levelName = QFileInfo(sample).fileName();
    QList<OutputFile> files = encodeLevel(level, target.filePath(levelName), unwatched).files;
    for (const QString &name : names) {
        if (name != levelName)
            files.append({target.filePath(name), {readBytes(source.filePath(name))}});
    }
    return files;
}
