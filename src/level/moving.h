#pragma once

#include "level/layertree.h"

#include <QTransform>

struct MovedLayer
{
    LayerId id = 0;
    QTransform toSelection; // From its pixels to those of the layer that the selection was made on.
};

struct Move
{
    QPoint from; // Cells.
    QPoint to;
    bool copies = false;
};

// Moves the selection, the tiles in it, and the objects whose middle is in it. It stops at the level's edges,
// so that nothing is lost there, and empty cells leave what they land on alone.
void moveContents(Level &level, Cells &selection, const QList<MovedLayer> &layers, const Move &move);
