#include "formats/samplefolder.h"

#include "formats/paths.h"
#include "level/error.h"

#include <QDir>

#include <filesystem>

namespace {

// Unlike Qt's canonical path, this is also known for a file that is yet to be written.
QString withoutLinks(const QString &path)
{
    std::error_code error;
    const auto resolved = std::filesystem::weakly_canonical(QFileInfo(path).filesystemFilePath(), error);
    return error ? path : QFileInfo(resolved).filePath();
}

} // namespace

QString samplesFolder()
{
    static const QString folder =
        withoutLinks(absolutePath(QCoreApplication::applicationDirPath() + "/../share/diorama/samples"));
    return folder;
}

bool isSample(const QString &path)
{
    return QDir::isAbsolutePath(path) && (withoutLinks(path) + '/').startsWith(samplesFolder() + '/');
}

void requireOutsideSamples(const QString &path)
{
    if (isSample(absolutePath(path)))
        throw Error(QDir::toNativeSeparators(path),
                    Error::tr("cannot be written: %1").arg(qt_error_string(EACCES)));
}
