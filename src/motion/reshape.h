#pragma once

#include "level/level.h"

// Changes to a level's extent. Each layer shifts by its speed's share, so the scenery lines up as before.

// Columns or rows that are put in before `at`, or with a negative count taken out from there.
struct Stretch
{
    Axis axis = Axis::X;
    int at = 0;
    int count = 0;
};

// For orthogonal levels. Rectangles and polygons that cross the place grow or shrink with it.
void stretchLevel(Level &level, const Stretch &stretch);

// Makes these cells the level. An infinite one only loses the tiles outside them.
enum class Strays { Keep, Remove }; // Objects that end up wholly outside.
void reframeLevel(Level &level, const QRect &cells, Strays strays);

// Gives an orthogonal level that has no tileset yet the grid of its first, over the same stretch of pixels.
void adoptGridOf(Level &level, const Tileset &first);
