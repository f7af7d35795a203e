#pragma once

#include "scene/levelscene.h"
#include "scene/stage.h"

#include <QGraphicsView>

// Shows a level as the stage's camera sees it.
class SceneView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit SceneView(QWidget *parent = nullptr);

    Stage &stage() { return m_stage; }
    const Camera &camera() const { return m_stage.camera(); }

    void setLevel(const Level &level);
    void setShownLevel(
        const Level &shown); // The level with previews and highlights, which do not move the camera.

    using Overlay = std::function<void(QPainter &, const QTransform &levelToScreen, const QRect &screen)>;
    void setOverlay(Overlay overlay) { m_overlay = std::move(overlay); }
    bool showsShapes() const { return m_showsShapes; }
    void setShowsShapes(bool shows);

    // In the widget's coordinates.
    void pan(QPointF distance);
    bool isPanning() const { return viewport()->cursor().shape() == Qt::ClosedHandCursor; } // By a drag.
    void zoomAt(QPointF point, double zoom);
    QPointF levelPointAt(QPointF point) const; // On a layer of speed 1.
    QPointF pointShownAt(QPointF point) const; // The same for the middle of that pixel, as it was rounded.

    void zoomBySteps(int steps, std::optional<QPointF> point = {});
    void zoomToLevel();

    // Goes to a level's start, at a round zoom that shows the game's frame, until the user moves on.
    void showStart();
    void lookAt(QPointF focus, double zoom);

    // Fits the game's frame to the view and masks the rest.
    bool isGameView() const { return camera().isLocked(); }
    void setGameView(bool on);

    QRectF gameFrame() const; // In device px from the view's corner.

signals:
    void gameViewChanged(bool on);

protected:
    void paintEvent(QPaintEvent *event) override;

    void resizeEvent(QResizeEvent *event) override;

private:
    QSize deviceSize() const;
    double deviceZoom() const;
    double zoomThatFits(QSizeF size) const;
    QPointF toDevice(QPointF levelPoint) const;
    QTransform levelToScreen() const;
void fitFrame();
    void repaintAnimatedTiles();

    Stage m_stage;
    LevelScene m_scene;
    Level m_level;
    Level m_shown;
    Overlay m_overlay;
    bool m_showsShapes = true;
    bool m_fitsOnResize = false;
    double m_zoomBeforeGameView = 1;
};
