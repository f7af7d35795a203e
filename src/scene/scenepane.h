#pragma once

#include "scene/navigator.h"
#include "scene/sceneview.h"

#include <QScrollBar>

// A view with its navigation, and scroll bars that follow the camera.
// QGraphicsView's own count whole pixels in an int, which is too coarse and too short.
class ScenePane : public QWidget
{
    Q_OBJECT

public:
    explicit ScenePane(QWidget *parent = nullptr);

    SceneView &view() { return *m_view; }

signals:
    void cameraSettled(); // At most twenty times a second, for widgets that show where the camera is.

private:
    void updateBars();
    void scrollTo(Axis axis, int value);

    SceneView *m_view;
    Navigator m_navigator; // Goes before the view, whose last events it must not answer.
    PerAxis<QScrollBar *> m_bars;
    QRectF m_range; // What the bars span, in level px.
    QTimer m_throttle;
};
