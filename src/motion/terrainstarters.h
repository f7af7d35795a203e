#pragma once

#include "level/level.h"

// These add solid endless terrain that fits the level's first view, and free the camera from the level's
// edges. A level without a hero gets one. Both return the floor.
LayerId addEndlessFloor(Level &level, int seed);
LayerId addEndlessCorridor(Level &level, int seed);

// A range of hills behind the playfield, which only scrolls by.
LayerId addEndlessRidge(Level &level, int seed);
