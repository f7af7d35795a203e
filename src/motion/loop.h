#pragma once

#include "level/level.h"

// How a layer repeats along one axis, in the layer's own pixels, before its scale.
struct Loop
{
    bool repeats = false;
    bool mirrors = false;
    double start = 0; // Where repeat 0 begins.
    double period = 0;
    double length = 0; // Of what is repeated: the content's size, cut to the period.
    bool cuts = false; // The period is shorter than the content.

    // Repeat n shows the layer's point p at shift(n) + p, or at shift(n) - p if it is flipped.
    bool isFlipped(double n) const { return mirrors && std::fmod(n, 2) != 0; }
    double shift(double n) const { return n * period + (isFlipped(n) ? 2 * start + length : 0); }

    bool operator==(const Loop &) const = default;
};

// `levelBounds` is pixelBounds(level), which is too slow to work out for each layer of an infinite level.
PerAxis<Loop> loopsOf(const Layer &layer, const QRectF &levelBounds);
