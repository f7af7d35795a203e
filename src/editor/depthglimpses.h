#pragma once

#include "scene/workbench.h"

#include <QFutureWatcher>
#include <QTimer>

// What the camera sees of each layer by itself, painted small on another thread once things are still.
class DepthGlimpses : public QObject
{
    Q_OBJECT

public:
    DepthGlimpses(Workbench &bench, QWidget &shownIn);

    QImage of(LayerId id) const { return m_images.value(id); }
    void catchUp(); // Nothing is painted while the widget is out of sight.

private:
    void refresh() { m_pause.start(); }
    void paint();

    Workbench &m_bench;
    QWidget &m_shownIn;
    QHash<LayerId, QImage> m_images;
    QPointF m_camera; // As it last moved.
    QSize m_view;
    bool m_isBehind = false;
    QTimer m_pause;
    QFutureWatcher<QHash<LayerId, QImage>> m_job;
};
