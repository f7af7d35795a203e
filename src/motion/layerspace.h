#pragma once

#include "level/layertree.h"
#include "motion/loop.h"

#include <QTransform>

// The way between the level as it is seen and one layer's own pixels, at one moment.
// "Unrolled" points are the layer's pixels with its repeats laid side by side.
class LayerSpace
{
public:
    LayerSpace(const FlatLayer &flat, const PerAxis<Loop> &loops, QPointF parallaxOrigin, QPointF camera,
               double seconds);

    // `seen` is a level point: where something on a layer of speed 1 would lie.
    QPointF unrolled(QPointF seen) const { return (seen - m_shift) / m_scale; }
    QPointF repeatAt(QPointF unrolled) const; // Whole numbers; 0 on an axis that does not loop.

    QRectF repeated() const; // The part of the layer that one repeat shows.
    QTransform toUnrolled(QPointF repeat) const;
    QTransform toSeen(QPointF repeat) const;
    QPointF source(QPointF unrolled) const { return toUnrolled(repeatAt(unrolled)).inverted().map(unrolled); }

private:
    PerAxis<Loop> m_loops;
    QPointF m_shift;
    double m_scale;
};

// Whether a cell of one lies under the same cell of the other, for any camera.
bool lieAlike(const FlatLayer &a, const FlatLayer &b);
