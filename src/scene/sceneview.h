#pragma once

#include "render/actor.h"
#include "scene/levelscene.h"
#include "scene/stage.h"

#include <QGraphicsView>
#include <QPointer>

// Shows a level as the stage's camera sees it.
class SceneView : public QGraphicsView
{
    Q_OBJECT

public:
    explicit SceneView(QWidget *parent = nullptr);

    Stage &stage() { return m_stage; }
    const Camera &camera() const { return m_stage.camera(); }

    const Level &level() const { return m_level; }
    const Level &shownLevel() const { return m_shown; }
    void setLevel(const Level &level);
    void setShownLevel(
        const Level &shown); // The level with previews and highlights, which do not move the camera.

    using Overlay = std::function<void(QPainter &, const QTransform &levelToScreen, const QRect &screen)>;
    void addOverlay(QObject &owner, Overlay overlay); // For as long as its owner exists.
    void setActor(std::function<std::optional<Actor>()> actor) { m_actor = std::move(actor); }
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

    // All that decides what is seen, to come back to.
    struct Outlook
    {
        QPointF focus;
        double zoom = 1;
        double zoomBeforeGameView = 1;
        double seconds = 0;
        bool isGameView = false;
        bool fitsOnResize = false;
    };
    Outlook outlook() const;
    void setOutlook(const Outlook &outlook);

    // Fits the game's frame to the view and masks the rest.
    bool isGameView() const { return camera().isLocked(); }
    void setGameView(bool on);
    void setScreenShape(std::optional<double> aspect); // Nothing for the level's own.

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
    QList<std::pair<QPointer<QObject>, Overlay>> m_overlays;
    std::function<std::optional<Actor>()> m_actor;
    bool m_showsShapes = true;
    bool m_fitsOnResize = false;
    double m_zoomBeforeGameView = 1;
};
