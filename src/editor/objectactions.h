#pragma once

#include "scene/workbench.h"

class QMenu;
class QToolBar;

// The object tools, and the commands on the selected objects.
class ObjectActions : public QObject
{
    Q_OBJECT

public:
    enum class Scope { Level, Shapes }; // A tile's collision layer holds nothing but shapes.
    ObjectActions(Workbench &workbench, QMenu &menu, QToolBar &bar, Scope scope,
                  const QList<QAction *> &clipboard);

private:
    void addTools(QToolBar &bar, Scope scope);
    void addCommands(Scope scope);
    void addNudges();
    void addSnapping();
    void listTargets(QMenu &menu);
    // It is enabled while any selected object suits it.
    QAction *addCommand(QMenu &menu, const QString &text, const QKeySequence &keys,
                        const Workbench::ObjectEdit &edit, bool (*suits)(const Object &) = nullptr);

    Workbench &m_workbench;
    QMenu &m_menu;
    QMenu *m_context;
    Gesture m_nudging = 0; // Nudges of one selection are one step.
};
