#include "editor/toolbutton.h"

#include "editor/theme.h"
#include "editor/toolactions.h"

#include <QMenu>
#include <QToolBar>

QAction *addTool(Workbench &workbench, QMenu &menu, QToolBar *bar, const ToolButton &button,
                 const std::function<void()> &take, const std::function<bool()> &isHeld)
{
    QAction *action = menu.addAction(icon(button.icon), button.text, button.keys, &workbench, take);
    action->setCheckable(true);
    action->setData(button.hint);
    const auto show = [=] { action->setChecked(isHeld()); };
    QObject::connect(&workbench, &Workbench::handChanged, action, show);
    QObject::connect(action, &QAction::triggered, &workbench, show);
    return bar ? addToBar(*bar, action) : action;
}

QAction *addToBar(QToolBar &bar, QAction *action)
{
    auto showKeys = [action, shown = QKeySequence()]() mutable {
        if (shown == action->shortcut())
            return;
        shown = action->shortcut();
        const QString keys = shown.toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? QString() : QString("%1 (%2)").arg(action->iconText(), keys));
    };
    showKeys();
    QObject::connect(action, &QAction::changed, action, showKeys);
    bar.addAction(action);
    return action;
}

void addTurnCommands(Workbench &workbench, QMenu &menu, QToolBar &bar)
{
    const auto turnsObjects = [&workbench] {
        return workbench.isOnObjects() && workbench.mode() != Workbench::Mode::Tile;
    };
    const auto add = [&](Turn turn, const QString &text, const QKeySequence &keys) {
        QAction *action = menu.addAction(text, keys, &workbench, [&workbench, turn, turnsObjects] {
            if (!turnsObjects()) {
                workbench.setStamp(turned(workbench.paint().stamp, turn, workbench.document().level()));
                return;
            }
            workbench.changeObjects(ToolActions::tr("Turn Objects"),
                                    [&](Level &level, const ObjectSelection &objects) {
                                        turnObjects(level, objects, turn);
                                        return objects;
                                    });
        });
        QObject::connect(&workbench, &Workbench::handChanged, action, [&workbench, action, turnsObjects] {
            action->setEnabled(turnsObjects() ? !workbench.objects().isEmpty()
                                              : !workbench.paint().stamp.isNull());
        });
        return action;
    };
    addToBar(bar, add(Turn::FlipX, ToolActions::tr("Flip &Across"), ToolActions::tr("X")))
        ->setIcon(icon("flip-x"));
    addToBar(bar, add(Turn::FlipY, ToolActions::tr("Flip &Down"), ToolActions::tr("Y")))
        ->setIcon(icon("flip-y"));
    addToBar(bar, add(Turn::Clockwise, ToolActions::tr("Rotate Ri&ght"), ToolActions::tr("Z")))
        ->setIcon(icon("rotate"));
    add(Turn::Anticlockwise, ToolActions::tr("Rotate Lef&t"), ToolActions::tr("Shift+Z"));
}
