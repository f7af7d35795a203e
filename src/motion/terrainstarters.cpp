#include "motion/terrainstarters.h"

#include "level/playfields.h"
#include "level/playproperties.h"
#include "level/terrainheight.h"
#include "motion/outlines.h"
#include "motion/parallax.h"
#include "motion/world.h"

#include <QCoreApplication>

namespace {

struct StarterNames
{
    Q_DECLARE_TR_FUNCTIONS(StarterNames)
};

QRectF firstView(const Level &level)
{
    QRectF view(QPointF(), gameView(level));
    view.moveBottomLeft(pixelBounds(level).bottomLeft());
    return view;
}

// `top` and `bottom` are shares of the view's height.
Terrain starterTerrain(const Level &level, int seed, double top, double bottom)
{
    const QRectF view = firstView(level);
    Terrain terrain;
    terrain.seed = seed;
    terrain.shape = TerrainShape::Smooth;
    terrain.step = std::ceil(view.height() * 0.4);
    terrain.min = std::round(view.top() + view.height() * top);
    terrain.max = std::round(view.top() + view.height() * bottom);
    terrain.fill = TerrainFill::Gradient;
    terrain.depth = terrain.step;
    terrain.edgeWidth = std::ceil(view.height() / 150);
    return terrain;
}

Layer solidTerrainLayer(const Level &level, const QString &name, const Terrain &terrain)
{
    Layer layer = newLayer(level, LayerKind::Objects, name);
    layer.terrain = Shared(terrain);
    layer.solid = true;
    return layer;
}

LayerId addInFront(Level &level, const Layer &layer)
{
    return addLayer(level, layer, {0, int(level.layers.size())});
}

void scatterCoinsIfAny(const Level &level, Terrain &terrain, ScatterPlace place)
{
    for (const Tileset &tileset : level.tilesets) {
        for (const Tile &tile : tileset.tiles) {
            if (isClass(tile.className, "coin") && terrain.coins.density == 0)
                terrain.coins = {0.5, 3.0 * level.tileSize.width(), 0, place, 0, tileset.name, tile.id, 1};
        }
    }
}

// Marking the terrain solid would end the guess.
void keepGuessedSolid(Level &level)
{
    World world;
    world.setLevel(level);
    if (Layer *layer = findLayer(level, world.guessedSolid()))
        layer->solid = true;
}

// Without one, play would be in front of the editor's grey.
void addSkyIfNone(Level &level)
{
    const bool hasBackdrop = std::ranges::any_of(
        flatten(level), [](const FlatLayer &flat) { return flat.layer->picture.isSet(); });
    if (!hasBackdrop && !level.background.isValid())
        level.background = QColor(0xa5d8ee);
}

} // namespace

void addHeroIfNone(Level &level, Body body, QPointF feet)
{
    if (findHero(level))
        return;
    Object hero;
    hero.className = "hero";
    hero.shape = Shape::Point;
    hero.position = feet.toPoint();
    setSettings(level, hero, heroFields(), {.body = body});
    Layer layer = newLayer(level, LayerKind::Objects, StarterNames::tr("Hero"));
    layer.objects << hero;
    addInFront(level, layer);
    if (body == Body::Flyer && level.camera.mode == CameraMode::Default) {
        level.camera.mode = CameraMode::Auto;
        level.camera.speed = {std::ceil(gameView(level).height() * 0.4), 0};
    }
}

LayerId addEndlessFloor(Level &level, int seed)
{
    keepGuessedSolid(level);
    addSkyIfNone(level);
    level.bounded = false;
    Terrain floor = starterTerrain(level, seed, 0.62, 0.88);
    floor.edgeColor = QColor(0xb5d96b);
    scatterCoinsIfAny(level, floor, ScatterPlace::Surface);
    const LayerId id = addInFront(level, solidTerrainLayer(level, StarterNames::tr("Floor"), floor));
    const double x = firstView(level).center().x();
    addHeroIfNone(level, Body::Walker, {x, terrainHeight(floor, x)});
    return id;
}

LayerId addEndlessCorridor(Level &level, int seed)
{
    keepGuessedSolid(level);
    addSkyIfNone(level);
    level.bounded = false;
    const QRectF view = firstView(level);
    Terrain ceiling = starterTerrain(level, seed ^ 1, 0.06, 0.42);
    Terrain floor = starterTerrain(level, seed, 0.58, 0.94);
    ceiling.side = Side::Ceiling;
    for (Terrain *wall : {&ceiling, &floor}) {
        wall->octaves = 2;
        wall->roughness = 0.3;
        wall->color = QColor(0x8a5a44);
        wall->deepColor = QColor(0x3e2822);
        wall->edgeColor = QColor(0xe0b088);
    }
    floor.gap = std::round(view.height() * 0.35);
    floor.ceiling = 1;
    scatterCoinsIfAny(level, floor, ScatterPlace::Middle);
    Layer group = newLayer(level, LayerKind::Group, StarterNames::tr("Corridor"));
    group.children = {solidTerrainLayer(level, StarterNames::tr("Ceiling"), ceiling),
                      solidTerrainLayer(level, StarterNames::tr("Floor"), floor)};
    group.children[0].id = floor.ceiling;
    const LayerId groupId = addInFront(level, group);
    const Layer added = findLayer(level, groupId)->children.last();
    const Land land(level, added);
    const double x = view.left() + view.width() / 4;
    addHeroIfNone(level, Body::Flyer, {x, (land.edge(x) + land.otherEdge(x)) / 2});
    return added.id;
}

LayerId addEndlessRidge(Level &level, int seed)
{
    Terrain ridge = starterTerrain(level, seed, 0.35, 0.7);
    ridge.shape = TerrainShape::Straight;
    ridge.octaves = 4;
    ridge.color = QColor(0x7f93b8);
    ridge.deepColor = QColor(0xb9cbdd);
    Layer layer = newLayer(level, LayerKind::Objects, StarterNames::tr("Ridge"));
    layer.terrain = Shared(ridge);
    constexpr double speed = 0.2;
    const auto nearer = std::ranges::find_if(std::as_const(level.layers),
                                             [](const Layer &each) { return each.speed.x() > speed; });
    const LayerId id = addLayer(level, layer, {0, int(nearer - level.layers.cbegin())});
    keepingPositions(level, [&] { findLayer(level, id)->speed.setX(speed); });
    return id;
}
