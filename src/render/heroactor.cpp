#include "render/heroactor.h"

#include "render/tilebook.h"

namespace {

// Square frames in a row.
void dressInBuiltInArt(Actor &actor, Body body, const PlayState &state)
{
    const auto load = [](const char *path) {
        return QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    static const std::array sheets{load(":/heroes/walker.png"), load(":/heroes/flyer.png"),
                                   load(":/heroes/bouncer.png")};
    struct Cycle
    {
        int first;
        int frames;
        double perSecond;
    };
    constexpr std::array<Cycle, 3> walking{{{0, 2, 2}, {2, 4, 12}, {6, 1, 0}}}; // By pose.
    actor.sheet = sheets[size_t(body)];
    const int side = actor.sheet.height();
    const Cycle cycle =
        body == Body::Walker ? walking[size_t(state.pose)] : Cycle{0, actor.sheet.width() / side, 14};
    actor.area = {(cycle.first + int(std::fmod(state.poseSeconds * cycle.perSecond, cycle.frames))) * side, 0,
                  side, side};
    actor.flips = state.facing < 0 ? gid::flipX : 0;
}

} // namespace

std::optional<Actor> heroActor(const Playtest &play)
{
    const PlayState state = play.shown();
    if (!state.hero)
        return {};
    Actor actor;
    actor.box = *state.hero;
    for (const FlatLayer &flat : flatten(play.world().level())) {
        if (flat.layer->id == play.heroLayer() && flat.visible) {
            actor.over = flat.layer->id;
            actor.ink = {flat.tint, flat.opacity};
            break;
        }
        if (flat.visible && !flat.layer->isGroup() && flat.speed.x() == 1)
            actor.over = flat.layer->id;
    }
    const std::optional<HeroTile> tile = play.heroTile();
    const auto pixels = tile ? tile->tileset->pixels(tile->id) : std::nullopt;
    if (!pixels || pixels->picture->pixels.isNull() || pixels->area.isEmpty()) {
        dressInBuiltInArt(actor, play.hero()->settings.body, state);
        return actor;
    }
    TileLook look;
    look.tileset = tile->tileset;
    actor.sheet = pixels->picture->pixels;
    actor.area = pixels->area;
    actor.flips = tile->flips;
    actor.box = look.placed(actor.box, actor.area.size());
    return actor;
}
