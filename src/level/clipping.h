#pragma once

#include "level/objectedits.h"

// What is copied travels as a small level, with the tilesets that it needs.

Level clippingOf(const Level &source, const Stamp &stamp);
Level clippingOf(const Level &source, const ObjectSelection &objects);
bool holdsObjects(const Level &clipping);

// These add the tilesets that the level lacks.
Stamp adoptTiles(Level &level, const Level &clipping);
ObjectSelection adoptObjects(Level &level, LayerId layer, const Level &clipping);
