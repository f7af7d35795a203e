#pragma once

#include <QAction>
#include <QPointer>

using Shortcuts = QList<QKeySequence>;

// An entry of a window's menus.
struct MenuCommand
{
    QPointer<QAction> action;
    QStringList titles; // Of its menus from the bar down, and then its own, as they were when it was found.
    Shortcuts defaults;

    // The same in every language: its English path, such as "Layer/Add/Group". A command that is reworded
    // keeps its users' bindings by taking its old id as its action's object name.
    QString id() const;

    QString name() const;
    QString place() const; // "Layer › Add"
    QString path() const;  // "Layer › Add › Group"
    QString keysText() const;
    bool isEnabled() const; // Its menus too.
};

// With `fills`, the menus that are filled as they open are filled first.
QList<MenuCommand> commandsIn(const QWidget &menuBar, bool fills);

QString plainTitle(const QString &menuText); // Without its mnemonic, and what follows a tab.
