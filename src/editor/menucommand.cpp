#include "editor/menucommand.h"

#include "editor/language.h"

#include <QMenu>

namespace {

void gatherCommands(const QWidget &menu, const QStringList &titles, bool fills, QList<MenuCommand> &commands)
{
    for (QAction *action : menu.actions()) {
        if (QMenu *submenu = action->menu()) {
            if (fills)
                emit submenu->aboutToShow();
            gatherCommands(*submenu, titles + QStringList(action->text()), fills, commands);
        } else if (!action->isSeparator()) {
            commands.append({action, titles + QStringList(action->text()), action->shortcuts()});
        }
    }
}

bool isInEnabledMenu(const QAction &action)
{
    return std::ranges::any_of(action.associatedObjects(), [](const QObject *holder) {
        const auto *menu = qobject_cast<const QMenu *>(holder);
        return menu ? menu->menuAction()->isEnabled() && isInEnabledMenu(*menu->menuAction())
                    : holder->inherits("QMenuBar");
    });
}

} // namespace

QString MenuCommand::id() const
{
    if (action && action->objectName().contains('/'))
        return action->objectName();
    QStringList parts;
    for (const QString &title : titles)
        parts << plainTitle(englishOf(title.left(title.indexOf('\t')))).remove(u'…');
    return parts.join('/');
}

QString MenuCommand::name() const
{
    return plainTitle(titles.last());
}

QString MenuCommand::place() const
{
    QStringList menus = titles.first(titles.size() - 1);
    std::ranges::transform(menus, menus.begin(), plainTitle);
    return menus.join(" › ");
}

QString MenuCommand::path() const
{
    return place() + " › " + name();
}

// Without a shortcut, what its menu shows in the place of one.
QString MenuCommand::keysText() const
{
    QStringList texts;
    for (const QKeySequence &keys : action->shortcuts()) {
        if (keys[0].key() < Qt::Key_F13 && !texts.contains(keys.toString(QKeySequence::NativeText)))
            texts << keys.toString(QKeySequence::NativeText); // Few keyboards have the keys past F12.
    }
    if (texts.isEmpty() && !action->shortcut().isEmpty())
        return action->shortcut().toString(QKeySequence::NativeText);
    return texts.isEmpty() ? titles.last().section('\t', 1) : texts.join(", ");
}

bool MenuCommand::isEnabled() const
{
    return action && action->isEnabled() && isInEnabledMenu(*action);
}

QList<MenuCommand> commandsIn(const QWidget &menuBar, bool fills)
{
    QList<MenuCommand> commands;
    gatherCommands(menuBar, {}, fills, commands);
    return commands;
}

QString plainTitle(const QString &menuText)
{
    QString title = menuText.section('\t', 0, 0);
    for (qsizetype at = title.indexOf('&'); at >= 0; at = title.indexOf('&', at + 1))
        title.remove(at, 1);
    return title;
}
