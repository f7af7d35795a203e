#pragma once

#include "scene/workbench.h"

class QLabel;
class QStatusBar;

// What the status bar says of the tool in hand and of the cell under the pointer.
class ToolStatus : public QObject
{
    Q_OBJECT

public:
    // Make it after the window's tools, whose hints it shows.
    ToolStatus(Workbench &workbench, QStatusBar &bar);

private:
    void showHint();
    void showCell();

    Workbench &m_workbench;
    QList<QAction *> m_tools;
    QLabel *m_hint;
    QLabel *m_cell;
};
