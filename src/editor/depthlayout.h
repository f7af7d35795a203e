#pragma once

#include "level/level.h"

#include <QFontMetrics>
#include <QPolygonF>

// Where things lie in the side view of the layers, in the widget's pixels.
//
// The camera is at the left. A plane's distance, 1 / speed, is drawn in perspective, so that infinity fits in
// at the right; past it lie the layers that run backwards.
class DepthLayout
{
public:
    struct Plane
    {
        LayerId id = 0;
        QString name;
        double speed = 1; // With its groups'.
        bool visible = true;
        bool locked = false;
        QPolygonF card; // Clockwise from the top left.
        QRectF label;   // Null if there is no room for one.

        QString speedText() const;
    };

    DepthLayout() = default;
    DepthLayout(const Level &level, QSize size, const QFontMetrics &font, const QSet<LayerId> &selected);

    const QList<Plane> &planes() const { return m_planes; } // From far to near.
    const Plane *plane(LayerId id) const;
    const Plane *planeAt(QPointF point) const;

    double xOf(double speed) const;
    double speedAt(double x) const;

    QPointF eye() const { return {eyeX, m_stage.center().y()}; }
    double coneHeight(double x) const;
    QRectF stage() const { return m_stage; } // Between the rows of labels.
    QRectF ruler() const { return m_ruler; }

private:
    static constexpr double eyeX = 30;

    void placeCards();
    void placeLabels(const QFontMetrics &font, const QSet<LayerId> &selected);
    void placeRow(const QList<Plane *> &row, double top, const QFontMetrics &font) const;

    QList<Plane> m_planes;
    QRectF m_stage;
    QRectF m_ruler;
    double m_infinity = 0;
};
