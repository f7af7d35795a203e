#pragma once

#include "document/document.h"
#include "scene/scenepane.h"

#include <QFutureWatcher>

// A strip with the whole playfield on it, which shows where the camera is and moves it.
class Minimap : public QWidget
{
    Q_OBJECT

public:
    Minimap(Document &document, ScenePane &pane);

    QSize sizeHint() const override { return {200, 30}; }
    QSize minimumSizeHint() const override { return {80, 30}; }
    QRectF mapArea() const; // Where the level lies in the strip.

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void goTo(QPointF levelPoint);
    QTransform fromLevel() const;
    void paintPicture();

    Document &m_document;
    SceneView &m_view;
    QImage m_picture;
    QTimer m_pause;
    QFutureWatcher<QImage> m_job;
};
