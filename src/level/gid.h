#pragma once

#include <QtGlobal>

// A tile as Tiled stores it: a number counted across the level's tilesets (0 is empty) under four flags.
using Gid = quint32;

namespace gid {

constexpr Gid flipX = 0x80000000;
constexpr Gid flipY = 0x40000000;
constexpr Gid flipDiagonal = 0x20000000; // Applied first. On a hexagonal grid: a turn of 60 degrees.
constexpr Gid turn120 = 0x10000000;      // Hexagonal grids only.
constexpr Gid flags = flipX | flipY | flipDiagonal | turn120;
constexpr int lastNumber = ~flags;

constexpr int number(Gid gid)
{
    return int(gid & ~flags);
}

} // namespace gid
