#include "editor/playform.h"

#include "motion/world.h"

namespace {

// A border that is left to its default is shown as the pixels it comes to, and stays the default until
// changed.
template<typename T>
NodeSelection<T> withBordersInPixels(NodeSelection<T> nodes)
{
    nodes.read = [read = nodes.read](const Level &level, const auto &visit) {
        const QSize view = gameView(level);
        read(level, [&](T settings) {
            for (const Axis axis : bothAxes) {
                if (along(settings.border, axis) < 0)
                    along(settings.border, axis) =
                        std::round(along(borderOf(level.camera.border, view), axis));
            }
            visit(settings);
        });
    };
    return nodes;
}

} // namespace

void addHeroFields(FieldForm &form, const NodeSelection<Object> &heroes)
{
    NodeSelection<HeroSettings> settings = settingsIn(heroes, heroFields());
    settings.resolved = [](const Level &level, const HeroSettings &hero) {
        return withDefaults(hero, level.tileSize);
    };
    form.addHeading(PlayForm::tr("Hero"));
    form.addFields(heroFields(), settings);
}

void addZoneFields(FieldForm &form, const NodeSelection<Object> &zones)
{
    form.addHeading(PlayForm::tr("Camera Zone"));
    form.addFields(zoneFields(), withBordersInPixels(settingsIn(zones, zoneFields())));
}

PlayForm::PlayForm(Document &document) : FieldForm(document)
{
    const NodeSelection<CameraSettings> camera{
        .read = [](const Level &level, const auto &visit) { visit(level.camera); },
        .write = [](Level &level, const auto &change) { change(level.camera); }};
    addFields(cameraFields(), withBordersInPixels(camera));
    addHeroFields(*this, {.read =
                              [](const Level &level, const auto &visit) {
                                  if (const std::optional<HeroStart> hero = findHero(level))
                                      visit(*hero->object);
                              },
                          .write =
                              [](Level &level, const auto &change) {
                                  if (const std::optional<HeroStart> hero = findHero(level))
                                      editObjects(level, selectionOf(level, hero->origin),
                                                  [&](LayerId, Object &object) { change(object); });
                              }});
}
