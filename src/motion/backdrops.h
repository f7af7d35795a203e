#pragma once

#include "level/layertree.h"

bool isSky(const Picture &picture); // Nothing shows through it.

// The speed of one of several backdrops, counted from the farthest.
double spreadSpeed(qsizetype index, qsizetype count, bool startsWithSky);

// Adds pictures, given in the order of their names, as looping layers behind the playfield,
// with speeds spread from far to near. Returns the new layers.
QList<LayerId> addBackdrops(Level &level, QList<Picture> pictures);
