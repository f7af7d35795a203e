#pragma once

#include "scene/scenepane.h"

class NumberBox;
class QLabel;
class QMenu;
class QStatusBar;
class QToolBar;

// The commands that change how the level is looked at, and the read-out of where the camera is.
class ViewActions : public QObject
{
    Q_OBJECT

public:
    ViewActions(ScenePane &pane, QMenu &menu, QToolBar &bar, QStatusBar &status);

    void setAutoScroll(bool on);

private:
    void addZoomCommands(QMenu &menu, QToolBar &bar);
    void addMotionCommands(QMenu &menu, QToolBar &bar);
    void listScreenShapes(QMenu &menu);
    void showCamera();

    SceneView &m_view;
    QStatusBar &m_status;
    QAction *m_autoScroll = nullptr;
    NumberBox *m_speed = nullptr;
    QLabel *m_readout;
};
