#include "editor/recentfiles.h"

#include "formats/paths.h"

#include <QDir>
#include <QSettings>

namespace {

constexpr auto recentKey = "recentFiles";

QStringList recentPaths()
{
    return QSettings().value(recentKey).toStringList();
}

} // namespace

RecentFiles::RecentFiles(QWidget *parent) : QMenu(tr("Open &Recent"), parent)
{
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::remember(const QString &path)
{
    constexpr int most = 10;
    QStringList paths = recentPaths();
    paths.removeAll(path);
    QSettings().setValue(recentKey, (QStringList(path) + paths).mid(0, most));
}

QString RecentFiles::lastFolder()
{
    const QStringList paths = recentPaths();
    return paths.isEmpty() ? QDir::homePath() : folderOf(paths.first());
}

void RecentFiles::fill()
{
    clear();
    for (const QString &path : recentPaths()) {
        const QString text = QDir::toNativeSeparators(path).replace('&', "&&").replace('\t', ' ');
        addAction(text, this, [this, path] { emit chosen(path); });
    }
    const bool any = !isEmpty();
    addSeparator();
    addAction(tr("&Clear List"), this, [] { QSettings().remove(recentKey); })->setEnabled(any);
}
