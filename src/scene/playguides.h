#pragma once

#include "document/document.h"
#include "scene/playsession.h"

// What is drawn over the level to explain play. The dead zone's edges can be dragged.
class PlayGuides : public QObject
{
    Q_OBJECT

public:
    enum Guide { DeadZone, Bounds, Collision, Trail, JumpArc, GuideCount };

    PlayGuides(Workbench &bench, PlaySession &session);

    void setShown(Guide guide, bool shown);
    void setTuning(bool tuning); // Between runs, the dead zone shows only while the camera is being tuned.

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::optional<QRectF> deadZone() const;
    std::optional<Axis> edgeAt(QPointF point) const;
    void dragEdge(QPointF point);

    void draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;
    void drawBounds(QPainter &painter, const QTransform &levelToScreen) const;
    void drawCollision(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;
    void drawJumpArcs(QPainter &painter, const QTransform &levelToScreen) const;
    void drawWallMarkers(QPainter &painter, const QTransform &levelToScreen) const;
    void drawScore(QPainter &painter) const;

    Workbench &m_bench;
    PlaySession &m_session;
    std::array<bool, GuideCount> m_shown{};
    bool m_tuning = false;
    std::optional<Axis> m_dragged;
    Gesture m_gesture = 0;
};
