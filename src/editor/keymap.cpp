#include "editor/keymap.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>

namespace {

constexpr auto shortcutsGroup = "shortcuts";

// Empty if the text names no keys.
std::optional<Shortcuts> parseShortcuts(const QString &text)
{
    const Shortcuts shortcuts = text.isEmpty() ? Shortcuts() : QKeySequence::listFromString(text);
    const auto isBad = [](const QKeySequence &keys) {
        return keys.isEmpty() || keys[0].key() == Qt::Key_unknown;
    };
    return std::ranges::any_of(shortcuts, isBad) ? std::nullopt : std::optional(shortcuts);
}

} // namespace

Keymap::Keymap(QMenuBar &bar) : QObject(bar.window()), m_bar(bar), m_commands(commandsIn(bar, false))
{
    load();
}

// Those that were there from the start keep their first titles: "Undo", not "Undo Paint".
QList<MenuCommand> Keymap::commands() const
{
    QList<MenuCommand> present = commandsIn(m_bar, true);
    present.removeIf([](const MenuCommand &command) { return !command.action->isVisible(); });
    for (MenuCommand &command : present) {
        const auto first = std::ranges::find(m_commands, command.action, &MenuCommand::action);
        if (first != m_commands.end())
            command = *first;
    }
    return present;
}

QList<MenuCommand> Keymap::bindableCommands() const
{
    QList<MenuCommand> lasting = commands();
    lasting.removeIf([this](const MenuCommand &command) {
        return std::ranges::count(m_commands, command.action, &MenuCommand::action) == 0;
    });
    return lasting;
}

QString Keymap::obstacle(const MenuCommand &command, const QKeySequence &keys) const
{
    if (command.defaults.contains(keys))
        return {};
    const QString text = keys.toString(QKeySequence::NativeText);
    for (const QAction *menu : m_bar.actions()) {
        if (QKeySequence::mnemonic(menu->text()) == keys)
            return tr("%1 opens the menu “%2”.").arg(text, plainTitle(menu->text()));
    }
    constexpr std::array kept{Qt::Key_Space, Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape,
                              Qt::Key_Left,  Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down};
    const bool isPlain = !(keys[0].keyboardModifiers() & ~Qt::ShiftModifier);
    return isPlain && std::ranges::count(kept, keys[0].key()) > 0
               ? tr("%1 is needed for moving around the scene and the window.").arg(text)
               : QString();
}

// Commands that share a key by default have it in different panels.
QList<MenuCommand> Keymap::rivals(const MenuCommand &command, const Shortcuts &shortcuts) const
{
    QList<MenuCommand> found;
    for (const MenuCommand &other : m_commands) {
        const auto clashes = [&](const QKeySequence &keys) {
            return other.action->shortcuts().contains(keys)
                   && !(command.defaults.contains(keys) && other.defaults.contains(keys));
        };
        if (other.action && other.action != command.action && std::ranges::any_of(shortcuts, clashes))
            found << other;
    }
    return found;
}

void Keymap::bind(const MenuCommand &command, const Shortcuts &shortcuts)
{
    for (const MenuCommand &changed : assign(command, shortcuts))
        store(changed);
}

void Keymap::resetAll()
{
    QSettings().remove(shortcutsGroup);
    for (const MenuCommand &command : std::as_const(m_commands)) {
        if (command.action)
            command.action->setShortcuts(command.defaults);
    }
}

QString Keymap::withPresentKeys(const QString &hint) const
{
    QHash<QString, QString> present;
    for (const MenuCommand &command : m_commands) {
        if (command.action && !command.defaults.isEmpty()
            && command.action->shortcut() != command.defaults[0]) {
            const QString keys = command.action->shortcut().toString(QKeySequence::NativeText);
            present[command.defaults[0].toString()] = keys.isEmpty() ? command.path() : keys;
        }
    }
    if (present.isEmpty())
        return hint;
    static const QRegularExpression named(R"(\b((Ctrl|Alt|Shift)\+)+\w+|\bF\d+)");
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : named.globalMatch(hint)) {
        text +=
            hint.mid(done, match.capturedStart() - done) + present.value(match.captured(), match.captured());
        done = match.capturedEnd();
    }
    return text + hint.mid(done);
}

// A user's key wins over a default that a later release has put on it.
void Keymap::load()
{
    QSettings settings;
    settings.beginGroup(shortcutsGroup);
    for (const QString &id : settings.allKeys()) {
        const std::optional<Shortcuts> shortcuts = parseShortcuts(settings.value(id).toString());
        if (const MenuCommand *command = commandStoredAs(id); command && shortcuts)
            assign(*command, *shortcuts);
    }
}

// One that has moved to another menu is found by its name, unless two have it.
const MenuCommand *Keymap::commandStoredAs(const QString &id) const
{
    if (m_ids.isEmpty())
        std::ranges::transform(m_commands, std::back_inserter(m_ids), &MenuCommand::id);
    if (const qsizetype index = m_ids.indexOf(id); index >= 0)
        return &m_commands[index];
    const QString name = '/' + id.section('/', -1);
    QStringList namesakes = m_ids;
    namesakes.removeIf([&](const QString &other) { return !other.endsWith(name); });
    return namesakes.size() == 1 ? commandStoredAs(namesakes.first()) : nullptr;
}

// Returns the commands that it has changed.
// NOLINTNEXTLINE(readability-make-member-function-const): the actions are its state.
QList<MenuCommand> Keymap::assign(const MenuCommand &command, const Shortcuts &shortcuts)
{
    QList<MenuCommand> changed = rivals(command, shortcuts);
    for (const MenuCommand &rival : std::as_const(changed)) {
        Shortcuts left = rival.action->shortcuts();
        left.removeIf([&](const QKeySequence &keys) { return shortcuts.contains(keys); });
        rival.action->setShortcuts(left);
    }
    command.action->setShortcuts(shortcuts);
    return changed << command;
}

void Keymap::store(const MenuCommand &command) const
{
    QSettings settings;
    settings.beginGroup(shortcutsGroup);
    for (const QString &id : settings.allKeys()) {
        if (const MenuCommand *stored = commandStoredAs(id); stored && stored->action == command.action)
            settings.remove(id);
    }
    if (command.action->shortcuts() != command.defaults)
        settings.setValue(command.id(), QKeySequence::listToString(command.action->shortcuts()));
}
