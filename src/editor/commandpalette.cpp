#include "editor/commandpalette.h"

#include "editor/commandlist.h"
#include "editor/keymap.h"

#include <QLineEdit>
#include <QSettings>
#include <QTimer>
#include <QVBoxLayout>

namespace {

constexpr auto recentCommandsKey = "recentCommands";

QStringList recentCommands()
{
    return QSettings().value(recentCommandsKey).toStringList();
}

void rememberCommand(const QString &id)
{
    constexpr int most = 8;
    QStringList ids = recentCommands();
    ids.removeAll(id);
    QSettings().setValue(recentCommandsKey, (QStringList(id) + ids).mid(0, most));
}

QList<MenuCommand> recentFirst(QList<MenuCommand> commands)
{
    auto front = commands.begin();
    for (const QString &id : recentCommands()) {
        if (const auto found = std::ranges::find(front, commands.end(), id, &MenuCommand::id);
            found != commands.end())
            std::rotate(front++, found, found + 1);
    }
    return commands;
}

} // namespace

CommandPalette::CommandPalette(const Keymap &keymap, QWidget &window) : QFrame(&window, Qt::Popup)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setStyleSheet("CommandPalette { border: 1px solid palette(highlight) }");
    setAccessibleName(tr("Command palette"));
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Type a command's name"));
    search->setAccessibleName(search->placeholderText());
    search->setTextMargins(4, 4, 4, 4);
    m_list = new CommandList(recentFirst(keymap.commands()), *search, CommandList::Purpose::Running);
    m_list->setHeaderHidden(true);
    m_list->setFocusProxy(search);
    connect(m_list, &CommandList::chosen, this, &CommandPalette::runCurrent);
    connect(m_list, &CommandList::itemClicked, this, [this](const QTreeWidgetItem *item) {
        if (!item->isDisabled())
            runCurrent();
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->addWidget(search);
    layout->addWidget(m_list);
    const int line = fontMetrics().height();
    resize(QSize(sizeHint().width(), line * 26).boundedTo(window.size()));
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, line * 4)));
    search->setFocus();
}

// The command runs once the keyboard is back where it was.
void CommandPalette::runCurrent()
{
    const MenuCommand *command = m_list->current();
    if (!command || !command->isEnabled())
        return;
    rememberCommand(command->id());
    QTimer::singleShot(0, command->action, &QAction::trigger);
    close();
}
