#include "formats/paths.h"

#include "formats/samplefolder.h"

#include <QDir>
#include <QRegularExpression>

namespace {

bool isForeign(const QString &path)
{
    static const QRegularExpression schemeOrDrive(R"(^([A-Za-z][\w+.-]*:[/\\]|ext:|\\\\))");
    return path.isEmpty() || (!QDir::isAbsolutePath(path) && schemeOrDrive.match(path).hasMatch());
}

} // namespace

QString resolvedPath(const QString &folder, QString stored)
{
    if (isForeign(stored))
        return stored;
    if (stored.startsWith(":/samples/")) // So a level saved by Diorama 0.2 names a sample's art.
        stored = samplesFolder() + '/' + stored.section('/', 2);
    return QDir::cleanPath(QDir(folder).absoluteFilePath(stored.replace('\\', '/')));
}

QString storedPath(const QString &folder, const QString &path)
{
    if (isForeign(path) || path.startsWith(':')) // Qt's resources, where Tiled keeps its own tilesets.
        return path;
    return QDir(folder).relativeFilePath(path);
}

QString absolutePath(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).absolutePath();
}

QString suffixOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}
