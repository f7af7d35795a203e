#pragma once

#include "level/playfields.h"
#include "level/playproperties.h"
#include "motion/playtest.h"
#include "support/art.h"

// Levels to play in, with 16 px tiles and a view of 320 x 180.
namespace playground {

enum : Gid { block = 1, slope, platform, coin, spikes }; // The slope rises to the right.

inline Object shape(const QRectF &box, const QString &className = {})
{
    Object object;
    object.className = className;
    object.position = box.topLeft();
    object.size = box.size();
    return object;
}

inline Object polygon(const QList<QPointF> &points, Shape kind = Shape::Polygon)
{
    Object object;
    object.shape = kind;
    object.points = points;
    return object;
}

inline void fillCells(Level &level, const QRect &cells, Gid gid)
{
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        level.layers[0].cells.writeRow({cells.left(), y}, std::vector(cells.width(), gid));
}

inline Object &add(Level &level, Object object, int layer = 1)
{
    object.id = level.nextObjectId++;
    return appended(level.layers[layer].objects, object);
}

// 3200 x 960 px, with ground at y = 640. Its layers are solid tiles, objects and solid objects.
// The hero is 12 x 14 and stands at x = 800.
inline Level field(const HeroSettings &hero = {})
{
    Level level = levelWithTiles({200, 60}, {320, 180});
    Layer shapes;
    shapes.kind = LayerKind::Objects;
    shapes.objects << polygon({{0, 16}, {16, 0}, {16, 16}});
    Tileset &tileset = level.tilesets[0];
    tileset.describe(slope - 1).collision = Shared(shapes);
    tileset.describe(platform - 1).className = "oneway";
    tileset.describe(coin - 1).className = "coin";
    tileset.describe(spikes - 1).className = "hazard";
    addTileLayer(level).solid = true;
    addObjectLayer(level);
    addObjectLayer(level).solid = true;
    fillCells(level, {0, 40, 200, 2}, block);
    setSettings(level, add(level, shape({794, 626, 12, 14}, "hero")), heroFields(), hero);
    return level;
}

inline QRectF box(const Playtest &play)
{
    return play.state().hero.value_or(QRectF());
}

inline PlayEvents run(Playtest &play, double seconds, const PlayInput &input = {},
                      const std::function<void()> &afterStep = {})
{
    PlayEvents events;
    for (int left = qRound(seconds * stepsPerSecond); left > 0; --left) {
        events |= play.step(input);
        if (afterStep)
            afterStep();
    }
    return events;
}

inline bool isNear(double a, double b, double within = 0.01)
{
    return std::abs(a - b) <= within;
}

constexpr PlayInput goLeft{.left = true};
constexpr PlayInput goRight{.right = true};
constexpr PlayInput jump{.jump = true};
constexpr PlayInput leapRight{.right = true, .jump = true};

} // namespace playground
