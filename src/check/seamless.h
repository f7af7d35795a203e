#pragma once

#include "level/axis.h"
#include "level/picture.h"

#include <vector>

// How much each column differs from the one before it, or each row along Y: the sum of its pixels' colour
// distances, leaving out those too small to see. The first is 0.
std::vector<double> stepsAlong(const QImage &pixels, Axis axis);

// Blends the two ends of the picture's first `length` px into each other, and writes that as a PNG of the
// same size under a name that is free in the folder. Throws an Error if it cannot.
Picture writeSeamlessCopy(const Picture &original, Axis axis, int length, const QString &folder);
