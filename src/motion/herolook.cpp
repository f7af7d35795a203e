#include "motion/herolook.h"

#include "level/playfields.h"
#include "level/playproperties.h"
#include "motion/outlines.h"

namespace {

// A sheet may hold several characters, so the nearest counts.
int nearestOfClass(TileRef own, const char *className)
{
    std::optional<int> nearest;
    for (const Tile &tile : own.tileset->tiles) {
        if (isClass(tile.className, className)
            && (!nearest || std::abs(tile.id - own.id) <= std::abs(*nearest - own.id)))
            nearest = tile.id;
    }
    return nearest.value_or(own.id);
}

int frameShown(const Tile &tile, double seconds)
{
    double cycle = 0;
    for (const AnimationFrame &frame : tile.animation)
        cycle += frame.duration;
    double left = cycle > 0 ? std::fmod(seconds * 1000 + 1e-6, cycle) : -1;
    for (const AnimationFrame &frame : tile.animation) {
        if ((left -= frame.duration) < 0)
            return frame.tile;
    }
    return tile.id;
}

} // namespace

std::optional<HeroTile> heroTile(const Level &level, const Object &object, Pose pose, double seconds,
                                 int facing)
{
    const TileRef own = object.gid ? findTile(tilesetsOf(level, object), object.gid) : TileRef();
    if (!own.tileset)
        return {};
    const HeroSettings settings = settingsOf(level, object, heroFields());
    const int stated = std::array{settings.idleTile, settings.runTile, settings.jumpTile}[size_t(pose)];
    const int id = own.tileset->pixels(stated)
                       ? stated
                       : nearestOfClass(own, std::array{"idle", "run", "jump"}[size_t(pose)]);
    const Tile *tile = own.tileset->tile(id);
    return HeroTile{own.tileset, tile ? frameShown(*tile, seconds) : id,
                    (object.gid & (gid::flipY | gid::flipDiagonal)) | (facing < 0 ? gid::flipX : 0)};
}
