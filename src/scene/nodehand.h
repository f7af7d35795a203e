#pragma once

#include "scene/draghand.h"

// Moves, adds and removes the nodes of one polygon or polyline.
class NodeHand : public DragHand
{
    Q_DECLARE_TR_FUNCTIONS(NodeHand)

public:
    using DragHand::DragHand;

    void follow() override;
    void press(Qt::MouseButton button, bool isSecondClick) override;
    bool key(int key) override;
    void drawOverlay(QPainter &painter, const QTransform &levelToScreen) const override;

private:
    struct Figure
    {
        ObjectSelection selection;
        QList<QPointF> nodes; // As seen.
        QList<QPointF> gaps;  // Halfway to each next node.
        QTransform ownToLayer;
        QTransform layerToSeen;
        bool isClosed = false;
    };

    std::optional<Figure> figureOf(const Draft &draft) const;
    std::optional<int> pointedAmong(const QList<QPointF> &points) const;
    void beginMoving(const QString &label, const Draft &start, int node);

    QSet<int> m_chosen;
    std::pair<ObjectSelection, qsizetype> m_chosenIn; // The figure, and how many nodes it had.
    std::optional<QRectF> m_band;
};
