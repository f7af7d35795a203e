#pragma once

#include "level/painting.h"

enum class WangStroke { Paints, Erases };

// Paints the cells with the paint's terrain on its current layer, or takes that terrain's set off them,
// and mends the tiles around them.
void paintWang(Level &level, const Paint &paint, const QList<QPoint> &cells, WangStroke stroke);
