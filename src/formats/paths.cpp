#include "formats/paths.h"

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
