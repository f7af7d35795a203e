#pragma once

#include "scene/draghand.h"

// Makes new objects, of the kind that the workbench's mode names.
class PlaceHand : public DragHand
{
    Q_DECLARE_TR_FUNCTIONS(PlaceHand)

public:
    using DragHand::DragHand;

    void follow() override;
    bool isBusy() const override { return DragHand::isBusy() || !m_nodes.isEmpty(); }
    void press(Qt::MouseButton button, bool isSecondClick) override;
    bool key(int key) override;
    QString obstacle() const override;
    Level preview() override;
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen) const override;

private:
    // Where an object would go.
    struct Site
    {
        Level level; // With a new object layer, if the current one is none.
        LayerId layer = 0;
        QTransform fromSeen;
    };

    void hover() override;
    Site site() const;
    QPointF storedPoint(const Site &site, QPointF seen) const; // Snapped, in objects' coordinates.
    Object objectAt(const Site &site, QPointF seen) const;
    Object objectBetween(const Site &site, QPointF from, QPointF to) const;
    bool isAtFirstNode() const;
    void addNode(bool isSecondClick);
    void finishFigure(Shape shape);

    QList<QPointF> m_nodes; // Of the polygon being drawn, in objects' coordinates.
    quint32 m_draw = 0;     // Picks the next tile in random mode.
};

// The current layer if it holds objects, or else a new one.
LayerId objectLayerFor(Level &level, LayerId current);
