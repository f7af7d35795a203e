#include "editor/presets.h"

#include "document/samples.h"
#include "formats/levelfile.h"
#include "level/layertree.h"
#include "level/objectedits.h"
#include "level/terrainedits.h"
#include "level/wangrules.h"
#include "motion/terrainstarters.h"
#include "motion/world.h"

#include <QCoreApplication>

namespace {

struct PresetWords
{
    Q_DECLARE_TR_FUNCTIONS(PresetWords)
};

// Nothing but the sample's backdrops and its tiles, over an empty layer for them.
Level emptyMeadow()
{
    Progress unwatched;
    const Level sample = loadLevel(firstSample(), unwatched);
    Level level = blankLevel(sample.size, sample.tileSize, PresetWords::tr("Ground"));
    level.view = sample.view;
    level.background = sample.background;
    level.tilesets = sample.tilesets; // The meadow, the chicken and the thorns.
    const QStringList names{PresetWords::tr("Sky"), PresetWords::tr("Mountains"), PresetWords::tr("Clouds")};
    for (int i = 0; i < names.size(); ++i) {
        Layer backdrop = sample.layers[i];
        backdrop.name = names[i];
        addLayer(level, backdrop, {0, i});
    }
    return level;
}

void paintPresetTerrain(Level &level, int set, const QList<QRect> &areas)
{
    const Tileset &meadow = level.tilesets.first();
    const WangRules rules(meadow, wangSetsOf(meadow).at(set));
    const auto isInside = [&](QPoint cell) {
        return std::ranges::any_of(areas, [&](const QRect &area) { return area.contains(cell); });
    };
    for (int y = 0; y < level.size.height(); ++y) {
        for (int x = 0; x < level.size.width(); ++x) {
            if (isInside({x, y}))
                level.layers.last().cells.set({x, y}, rules.tileFor({x, y}, 1, isInside));
        }
    }
}

// The ground reaches past the level's edges, so that it has no rim there.
void makePlatformer(Level &level)
{
    paintPresetTerrain(level, 0, {{-1, 12, 16, 4}, {17, 12, 104, 4}, {21, 10, 7, 2}});
    paintPresetTerrain(level, 1, {{8, 10, 3, 1}, {13, 8, 4, 1}});
    level.layers.last().solid = true;
    addHeroIfNone(level, Body::Walker, {4.5 * level.tileSize.width(), 12.0 * level.tileSize.height()});
}

void makeRunner(Level &level)
{
    const LayerId floor = addEndlessFloor(level, 7);
    editTerrain(*findLayer(level, floor), [&](Terrain &terrain) {
        terrain.reseeds = true;
        terrain.step *= 1.5;
        terrain.hazards = {0.5, 400, 800, ScatterPlace::Surface, 0, level.tilesets.last().name, 0, 2};
    });
    level.camera.mode = CameraMode::Auto;
    level.camera.speed = {160, 0};
}

// The chicken takes the place of the point that marks the hero's feet.
void dressPresetHero(Level &level)
{
    const Tileset chicken = level.tilesets.at(1);
    editObjects(level, selectionOf(level, findHero(level).value().origin), [&](LayerId, Object &hero) {
        hero.shape = Shape::Rectangle;
        hero.gid = Gid(chicken.firstGid);
        hero.size = chicken.tileSize;
        hero.position.rx() -= hero.size.width() / 2;
    });
}

} // namespace

QString presetTitle(Preset preset)
{
    return std::array{PresetWords::tr("Platformer"), PresetWords::tr("Runner"),
                      PresetWords::tr("Flyer")}[size_t(preset)];
}

QString presetSummary(Preset preset)
{
    return std::array{PresetWords::tr("Tiles to paint, and a camera that follows"),
                      PresetWords::tr("Endless hills that scroll by themselves"),
                      PresetWords::tr("An endless corridor to steer through")}[size_t(preset)];
}

Level presetLevel(Preset preset)
{
    Level level = emptyMeadow();
    if (preset == Preset::Platformer)
        makePlatformer(level);
    else if (preset == Preset::Runner)
        makeRunner(level);
    else
        addEndlessCorridor(level, 7);
    dressPresetHero(level);
    return level;
}
