#pragma once

#include "level/level.h"

#include <functional>

// A level or a template: something that places tiles by its own count of its own tilesets.
struct TileUser
{
    using GidMap = std::function<Gid(Gid)>; // Is never given 0.

    QList<Tileset> &tilesets;
    Properties &properties;
    std::function<void(const GidMap &)> rewrite; // Its cells and tile objects.
};

TileUser asTileUser(Level &level);

// Visits the level and each of its templates. Instances follow their templates.
void forEachTileUser(Level &level, const std::function<void(TileUser)> &visit);

// The number of the tile at the same column and row once a sheet has another width; -1 if that column is
// gone.
qint64 idAfterResize(int id, int oldColumns, int columns);

// Gives placed tiles the numbers they have now that sheets are no longer `oldColumns` wide (by tileset; 0
// for unchanged), and moves later tilesets along where one has outgrown its numbers. Returns how many placed
// tiles lay in columns that are gone. Those cells are emptied, and those objects become rectangles.
qint64 renumberPlacedTiles(const TileUser &user, const QList<int> &oldColumns = {});

// Likewise for what the tileset itself says of its tiles.
void renumberTileData(Tileset &tileset, int oldColumns);

// Likewise for the tiles that a hero's settings name. One that is gone is no longer named.
void renumberPoses(Properties &properties, int oldColumns, int columns);
