#pragma once

#include <QKeySequence>

#include <functional>

class QAction;
class QMenu;
class QToolBar;
class Workbench;

// A tool as the user meets it.
struct ToolButton
{
    const char *icon;
    QString text;
    QKeySequence keys;
    QString hint; // For the status bar. It becomes the action's data.
};

// Its action is checked for as long as `isHeld` says so.
QAction *addTool(Workbench &workbench, QMenu &menu, QToolBar *bar, const ToolButton &button,
                 const std::function<void()> &take, const std::function<bool()> &isHeld);

QAction *addToBar(QToolBar &bar, QAction *action); // With its keys in its tooltip.

// Flipping and rotating: the selected objects, or else the stamp.
void addTurnCommands(Workbench &workbench, QMenu &menu, QToolBar &bar);
