#pragma once

#include "scene/workbench.h"

#include <array>

class QActionGroup;
class QLabel;
class QMainWindow;
class QMenu;
class QToolBar;

// The tools and the stamp's commands, and what the status bar says about them.
class ToolActions : public QObject
{
    Q_OBJECT

public:
    ToolActions(Document &document, Workbench &workbench, QMainWindow &window, QMenu &menu, QToolBar &bar);

private:
    void addTools(QMenu &menu, QToolBar &bar);
    void addStampCommands(QMenu &menu, QToolBar &bar);
    void addSlots(QMenu &menu);
    void showHand();
    void showCell();

    Document &m_document;
    Workbench &m_workbench;
    QActionGroup *m_tools;
    QList<QAction *> m_needStamp;
    std::array<Stamp, 9> m_slots;
    QLabel *m_hint;
    QLabel *m_cell;
};
