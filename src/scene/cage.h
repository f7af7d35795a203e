#pragma once

#include "scene/draghand.h"

// The box around the selected objects, which is turned as a single object is.
struct Cage
{
    struct Handle
    {
        QPointF share; // Its place on the box, from 0 to 1.
        QPointF seen;
        bool rotates = false;
    };

    QRectF box;
    QTransform toSeen;
    bool keepsShape = false; // Stretching it one way would shear something in it.

    static std::optional<Cage> around(const Draft &draft, const Workbench &bench);
    QPointF pointAt(QPointF share) const;
    QList<Handle> handles(double unit) const; // With that many level px to a widget pixel.
};
