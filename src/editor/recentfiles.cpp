#include "editor/recentfiles.h"

#include "editor/fieldtext.h"
#include "formats/paths.h"

#include <QDir>
#include <QSettings>

namespace {

constexpr auto recentKey = "recentFiles";

} // namespace

RecentFiles::RecentFiles(QWidget *parent) : QMenu(tr("Open &Recent"), parent)
{
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::remember(const QString &path)
{
    constexpr int most = 10;
    QStringList recent = paths();
    recent.removeAll(path);
    QSettings().setValue(recentKey, (QStringList(path) + recent).mid(0, most));
}

QStringList RecentFiles::paths()
{
    return QSettings().value(recentKey).toStringList();
}

QString RecentFiles::lastFolder()
{
    const QStringList recent = paths();
    return recent.isEmpty() ? QDir::currentPath() : folderOf(recent.first());
}

void RecentFiles::fill()
{
    clear();
    for (const QString &path : paths()) {
        addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { emit chosen(path); });
    }
    const bool any = !isEmpty();
    addSeparator();
    addAction(tr("&Clear List"), this, [] { QSettings().remove(recentKey); })->setEnabled(any);
}
