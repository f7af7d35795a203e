#pragma once

#include "motion/hero.h"

// One picture of a tileset. It is a frame already, and is not to be animated again.
struct HeroTile
{
    const Tileset *tileset = nullptr;
    int id = 0;
    Gid flips = 0;
};

// What a tile object shows after some seconds in a pose. Nothing if it has no tile.
std::optional<HeroTile> heroTile(const Level &level, const Object &object, Pose pose, double seconds,
                                 int facing);
