#include "editor/projectscan.h"

#include "formats/mapsniff.h"
#include "formats/paths.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace {

// QCollator counts only in some locales.
QString countingKey(const QString &text)
{
    static const QRegularExpression runs("[0-9]+|[^0-9]+");
    QString key;
    for (const QRegularExpressionMatch &run : runs.globalMatch(text))
        key += run.captured()[0].isDigit() ? run.captured().rightJustified(12, '0')
                                           : run.captured().toCaseFolded();
    return key;
}

QString nearestFolder(QString path)
{
    while (!QFileInfo(path).isDir() && folderOf(path) != path)
        path = folderOf(path);
    return path;
}

} // namespace

ProjectScan scanFolders(const QStringList &roots, const QString &base, Progress &progress)
{
    ProjectScan scan;
    QStringList waiting;
    for (const QString &root : roots) {
        (QFileInfo(root).isDir() ? waiting : scan.missing) << root;
        scan.folders << nearestFolder(root);
    }
    int entriesLeft = 200'000;
    QStringList links; // They wait, so that a folder is listed under its real name if it has one here.
    QSet<QString> entered;
    QMap<QStringList, ProjectLevel> sorted;
    while (entriesLeft > 0 && !(waiting.isEmpty() && links.isEmpty())) {
        const QString directory = (waiting.isEmpty() ? links : waiting).takeFirst();
        const QString real = QFileInfo(directory).canonicalFilePath();
        if (entered.contains(real))
            continue;
        entered << real;
        scan.folders << directory;
        const QString place = directory == base ? QString() : QDir::cleanPath(storedPath(base, directory));
        for (QDirIterator entries(directory, QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot);
             entries.hasNext() && --entriesLeft > 0;) {
            progress.advance(0);
            const QFileInfo entry = entries.nextFileInfo();
            const QString path = entry.filePath();
            if (entry.isDir() && entry.fileName() != u"node_modules")
                (entry.isSymLink() ? links : waiting) << path;
            else if (entry.isFile() && looksLikeMap(path))
                sorted.insert({countingKey(place), countingKey(entry.fileName()), path},
                              {path, place, FileStamp::of(path)});
        }
    }
    scan.isCutShort = entriesLeft <= 0;
    scan.levels = sorted.values();
    scan.folders.removeDuplicates();
    return scan;
}
