#pragma once

#include "level/level.h"
#include "level/progress.h"

enum class BakeForm { Tiles, Polygons }; // What the hero collides with. The look is tiles in both.

struct BakeOrder
{
    LayerId layer = 0;
    double from = 0; // The layer's own pixels.
    double to = 0;
    BakeForm form = BakeForm::Tiles;
    QString sheetPath{};
};

bool bakeNeedsSheet(const Level &level, LayerId layer); // Not all of its look is in the level's tiles.

// Replaces endless terrain, and the other wall of its corridor, with a group of ordinary layers that has its
// id. Returns the picture to be stored at the order's path, if it needs one. Throws Error or Cancelled.
QImage bakeTerrain(Level &level, const BakeOrder &order, Progress &progress);
