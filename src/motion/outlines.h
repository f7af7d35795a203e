#pragma once

#include "level/objects.h"
#include "motion/piece.h"

// The pieces that tiles and objects stand for.

bool isClass(const QString &className, const char *name);

// What its class or its properties make it; otherwise `plain`.
Role roleOf(const Tile *tile, Role plain);
Role roleOf(const Level &level, const Object &object, Role plain);

// A cell's, from the cell's bottom-left corner.
Pieces cellPieces(const Level &level, const Grid &grid, Gid gid, bool solid);
double cellOverhang(const Level &level, const Grid &grid); // How far any of them may reach out of its cell.

// In its layer's pixels.
Pieces objectPieces(const Level &level, const Grid &grid, const Object &object, Role role);
