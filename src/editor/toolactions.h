#pragma once

#include "scene/workbench.h"

class QMenu;
class QToolBar;

// The tile tools and the stamp's commands.
class ToolActions : public QObject
{
    Q_OBJECT

public:
    // The stamp's commands go on a bar of their own.
    ToolActions(Workbench &workbench, QMenu &menu, QToolBar &tools, QToolBar &commands);

private:
    void addTools(QMenu &menu, QToolBar &bar);
    void addSlots(QMenu &menu);

    Workbench &m_workbench;
    std::array<Stamp, 9> m_slots;
};
