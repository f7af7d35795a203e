#include "web/playdata.h"

#include "level/objects.h"
#include "level/playfields.h"
#include "level/playproperties.h"
#include "render/heroactor.h"
#include "web/leveldata.h"

namespace {

constexpr std::array poseNames{"idle", "run", "jump"};

struct HeroArt
{
    QList<Tileset> tilesets;
    std::array<Gid, poseNames.size()> poses{};
};

HeroArt builtInHeroArt(const QImage &sheet, Body body)
{
    Tileset tileset;
    tileset.sheet.pixels = sheet;
    tileset.tileSize = {sheet.height(), sheet.height()};
    HeroArt art;
    for (size_t pose = 0; pose < art.poses.size(); ++pose) {
        const auto [first, frames, perSecond] = builtInCycle(body, Pose(pose));
        auto &animation = tileset.describe(first).animation;
        for (int i = int(animation.size()); i < frames; ++i) // Poses may share a cycle.
            animation.append({first + i, 1000 / perSecond, {}});
        art.poses[pose] = Gid(tileset.firstGid + first);
    }
    art.tilesets << tileset;
    return art;
}

HeroArt ownHeroArt(const Level &level, const Object &object)
{
    // Without animations, the tile shown in a pose is the one that stands for it.
    Level still = level;
    still.tilesets = tilesetsOf(level, object);
    HeroArt art{still.tilesets};
    for (Tileset &tileset : still.tilesets) {
        for (Tile &tile : tileset.tiles)
            tile.animation.clear();
    }
    Object alone;
    alone.gid = object.gid;
    setSettings(still, alone, heroFields(), settingsOf(level, object, heroFields()));
    for (size_t pose = 0; pose < art.poses.size(); ++pose) {
        if (const std::optional<HeroTile> tile = heroTile(still, alone, Pose(pose), 0, 1))
            art.poses[pose] = Gid(tile->tileset->firstGid + tile->id) | tile->flips;
    }
    return art;
}

QByteArray posesLiteral(WebLevel &web, const Hero &hero, const Actor &actor)
{
    const std::optional<HeroTile> tile = web.play.heroTile();
    const std::optional<TilePixels> pixels = tile ? tile->tileset->pixels(tile->id) : std::nullopt;
    const HeroArt art = web.hero && pixels && pixels->picture->pixels.cacheKey() == actor.sheet.cacheKey()
                            ? ownHeroArt(web.level, *web.hero->object)
                            : builtInHeroArt(actor.sheet, hero.settings.body);
    js::Members poses;
    for (size_t pose = 0; pose < art.poses.size(); ++pose) {
        const Gid gid = art.poses[pose];
        const auto [corner, scale] =
            stretchInto(web.level, findTile(art.tilesets, gid), gid, hero.box.translated(-hero.box.center()));
        poses.append({poseNames[pose],
                      js::object({{"tile", js::number(web.baker.plain(art.tilesets, gid, actor.ink.tint))},
                                  {"corner", js::numbers(corner)},
                                  {"scale", js::numbers(scale)}})});
    }
    return js::object(poses, 3);
}

QByteArray heroLiteral(WebLevel &web)
{
    const std::optional<Actor> actor = heroActor(web.play);
    const std::optional<Hero> &hero = web.play.hero();
    if (!hero || !actor)
        return {};
    const HeroSettings &settings = hero->settings;
    const World &world = web.play.world();
    auto depth = double(web.layers.size());
    QByteArray sprite;
    for (int index = 0; index < web.layers.size(); ++index) {
        const WebLayer &layer = web.layers.at(index);
        if (layer.flat.layer->id == actor->over)
            depth = index + 0.5;
        if (layer.heroSprite >= 0)
            sprite = js::numbers(QPointF(index, layer.heroSprite));
    }
    const bool hasWalls = web.level.bounded || settings.body == Body::Bouncer;

    return js::object({{"body", js::text(std::array{"walker", "flyer", "bouncer"}[size_t(settings.body)])},
                       {"box", js::numbers(hero->box)},
                       {"facing", js::number(hero->facing)},
                       {"speed", js::number(settings.speed)},
                       {"jumpHeight", js::number(settings.jumpHeight)},
                       {"gravity", js::number(settings.gravity)},
                       {"coyoteTime", js::number(settings.coyoteTime)},
                       {"jumpBuffer", js::number(settings.jumpBuffer)},
                       {"variableJump", js::flag(settings.variableJump)},
                       {"tileHeight", js::number(web.level.tileSize.height())},
                       {"columnWidth", js::number(web.columnWidth())},
                       {"lowest", js::number(std::min(web.play.deadlyDepth(), 1e15))},
                       {"walls", hasWalls ? js::numbers(world.bounds()) : ""},
                       {"depth", js::number(depth)},
                       {"sprite", sprite},
                       {"poses", posesLiteral(web, *hero, *actor)}},
                      2);
}

// The level's own, if there is no zone.
QByteArray rulesLiteral(const WebLevel &web, const Zone *zone)
{
    const Director &director = web.play.director();
    const Director::Rules rules = director.rulesIn(zone);
    const QSize view = director.view();
    // Phaser's camera takes one rectangle, so a zone's is fitted into the level's here.
    std::optional<QRectF> bounds = director.boundsIn(zone);
    if (const std::optional<QRectF> outer = director.boundsIn(nullptr); bounds && outer) {
        const QSizeF size = bounds->size().expandedTo(view).boundedTo(outer->size());
        bounds = QRectF(keptInside(bounds->center(), size, *outer) - halfOf(size), size);
    }
    return js::object({{"mode", js::text(rules.mode == CameraMode::Auto   ? "auto"
                                         : rules.mode == CameraMode::Free ? "free"
                                                                          : "follow")},
                       {"deadZone", js::numbers(2 * (halfOf(view) - rules.border))},
                       {"speed", js::numbers(rules.speed)},
                       {"bounds", bounds ? boundsLiteral(*bounds, view) : ""},
                       {"area", zone ? js::numbers(zone->area) : ""}});
}

QByteArray cameraLiteral(WebLevel &web)
{
    const CameraSettings &camera = web.level.camera;
    QList<Zone> zones = web.play.world().zones();
    std::ranges::stable_sort(zones, {}, &Zone::size);
    QByteArrayList rules;
    for (const Zone &zone : std::as_const(zones)) {
        rules << rulesLiteral(web, &zone);
        if (zone.settings.blend > 0)
            web.notes << WebLevel::tr("The starter's camera cuts from zone to zone, without blending.");
    }
    rules << rulesLiteral(web, nullptr);

    if (camera.platformSnap)
        web.notes << WebLevel::tr("The starter's camera does not snap to platforms.");
    if (camera.edgeScroll)
        web.notes << WebLevel::tr("The starter's camera does not scroll at the view's edge.");
    if (camera.mode == CameraMode::Free && web.play.hero())
        web.notes << WebLevel::tr("The starter's keys steer the hero, so its free camera stays put.");
    return js::object({{"smoothing", js::number(camera.smoothing)},
                       {"lookAhead", js::number(camera.lookAhead)},
                       {"rules", js::list(rules, 3)}},
                      2);
}

} // namespace

js::Members playData(WebLevel &web)
{
    return {{"hero", heroLiteral(web)}, {"camera", cameraLiteral(web)}};
}
