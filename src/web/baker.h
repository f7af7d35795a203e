#pragma once

#include "level/level.h"
#include "motion/loop.h"
#include "web/atlas.h"

// Turns a level's tiles into WebTiles. The editor's own drawing code paints each, alone in a layer.
class Baker
{
public:
    // What a layer does to all its tiles.
    struct Finish
    {
        QColor tint = Qt::white;
        double scale = 1;
    };

    Baker(const Level &level, Atlas &atlas) : m_level(level), m_atlas(atlas) {}

    // Each of these returns a tile's id. Its offset counts from `origin`, which is in scaled pixels.
    // With a `slot`, it goes into a grid, padded to whole slots. It is cut where the loops cut.
    int cell(Gid gid, QPoint cell, const PerAxis<Loop> &loops, const Finish &finish, QPointF origin,
             std::optional<QSize> slot);
    int object(const QList<Tileset> &tilesets, const Object &object, const Finish &finish, QPointF origin);

    // At its own size, from its top-left corner. Those that are alike are made once.
    int plain(const QList<Tileset> &tilesets, Gid gid, const QColor &tint);

private:
    Level levelFor(const QList<Tileset> &tilesets, Gid gid) const;
    int bake(const Level &level, const Layer &layer, Gid gid, const PerAxis<Loop> &loops,
             const Finish &finish, QPointF origin, std::optional<QSize> slot);

    const Level &m_level;
    Atlas &m_atlas;
    std::map<std::tuple<const void *, Gid, QRgb>, int> m_plain;
};

QRect visiblePartOf(const QImage &image); // The bounds of its pixels that are not clear.
