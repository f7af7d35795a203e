#pragma once

#include "level/grid.h"
#include "motion/layerspace.h"

class QPainter;

// Shows selected cells as one more layer, placed as the current one is, so that they are cached like any
// tiles.
void addSelectionLayer(Level &shown, LayerId current, const Cells &selection);

// Fades every leaf layer that is not, or is not inside, one of these.
void fadeOthers(Level &shown, const QList<LayerId> &kept);

void drawGrid(QPainter &painter, const Level &level, const LayerSpace &space, const QTransform &levelToScreen,
              const QRect &screen);

// `toScreen` leads from the layer's own pixels to the painter's.
void drawMarkedCells(QPainter &painter, const Level &level, const QTransform &toScreen, const QRect &cells);
