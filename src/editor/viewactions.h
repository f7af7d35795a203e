#pragma once

#include "scene/scenepane.h"

class NumberBox;
class QLabel;
class QMenu;
class QStatusBar;
class QToolBar;
class Workbench;

// The commands that change how the level is looked at, and the read-out of where the camera is.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    ViewActions(ScenePane &pane, QMenu &menu, QToolBar &bar, QStatusBar &status);

    // Auto-scrolls until another tool is taken up, and then comes back to where the work was.
    void showOffScroll(Workbench &workbench);

    QLabel &readout() const { return *m_readout; }

private:
    void addZoomCommands(QMenu &menu, QToolBar &bar);
    void addMotionCommands(QMenu &menu, QToolBar &bar);
    void listScreenShapes(QMenu &menu);
    void setAutoScroll(bool on);
    void showCamera();

    SceneView &m_view;
    QStatusBar &m_status;
    QAction *m_autoScroll = nullptr;
    NumberBox *m_speed = nullptr;
    QLabel *m_readout;
};
