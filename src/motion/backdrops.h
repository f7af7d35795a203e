#pragma once

#include "level/layertree.h"

// Adds pictures, given in the order of their names, as looping layers behind the playfield,
// with speeds spread from far to near. Returns the new layers.
QList<LayerId> addBackdrops(Level &level, QList<Picture> pictures);
