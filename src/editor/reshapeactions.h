#pragma once

#include "scene/workbench.h"

class QMenu;

// Resizing and cropping the level, and putting stretches in or taking them out.
class ReshapeActions : public QObject
{
    Q_OBJECT

public:
    ReshapeActions(Workbench &workbench, QWidget &window, QMenu &menu);

private:
    void resize();
    void crop(const QRect &cells);
    void stretch(bool inserts);

    Workbench &m_workbench;
    QWidget &m_window;
};
