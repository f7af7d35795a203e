#pragma once

#include "level/level.h"

// A level does not say how wide it takes an external tileset to be. So once such a tileset has been
// renumbered it lists its earlier widths, and each level or template that has followed says so.
// `properties` are those of such a user.

void recordEarlierWidth(Tileset &tileset, int columns);

// The user is numbered for the sheet as it is, or starts to use it.
void noteSheetWidth(Properties &properties, const Tileset &tileset);

// The columns that a user's tiles are numbered for, given those of the tileset's own data; 0 if in doubt.
int columnsOfUser(const Properties &properties, const Tileset &tileset, int ownColumns);
QList<int> possibleColumnsOfUser(const Properties &properties, const Tileset &tileset); // Other than today's.
