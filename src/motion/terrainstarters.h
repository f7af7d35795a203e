#pragma once

#include "level/level.h"

void addHeroIfNone(Level &level, Body body, QPointF feet); // A flyer gets a camera that scrolls.

// These add solid endless terrain that fits the level's first view, and free the camera from the level's
// edges. A level without a hero gets one, and one without a backdrop gets a blue sky. Both return the floor.
LayerId addEndlessFloor(Level &level, int seed);
LayerId addEndlessCorridor(Level &level, int seed);

// A range of hills behind the playfield, which only scrolls by.
LayerId addEndlessRidge(Level &level, int seed);
