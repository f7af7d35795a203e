#pragma once

#include "editor/menucommand.h"

class QMenuBar;

// The commands of a menu bar, with the user's shortcuts on them. Only what differs from a default is stored.
class Keymap : public QObject
{
    Q_OBJECT

public:
    explicit Keymap(QMenuBar &bar); // Needs its menus to be complete. A child of the bar's window.

    QList<MenuCommand> commands() const;
    QList<MenuCommand> bindableCommands() const; // Not those that come and go, such as recent files.

    QString obstacle(const MenuCommand &command, const QKeySequence &keys) const; // Why it cannot have them.
    QList<MenuCommand> rivals(const MenuCommand &command, const Shortcuts &shortcuts) const;

    void bind(const MenuCommand &command, const Shortcuts &shortcuts); // Takes them from their rivals.
    void resetAll();

    // The hint with the present keys in place of defaults such as F5 or Ctrl+B that it names.
    QString withPresentKeys(const QString &hint) const;

private:
    void load();
    const MenuCommand *commandStoredAs(const QString &id) const;
    QList<MenuCommand> assign(const MenuCommand &command, const Shortcuts &shortcuts);
    void store(const MenuCommand &command) const;

    QMenuBar &m_bar;
    QList<MenuCommand> m_commands;
    mutable QStringList m_ids; // Theirs, once a stored binding has needed them.
};
