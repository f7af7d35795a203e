#include "render/heroactor.h"

#include "render/tilebook.h"

namespace {

const QImage &builtInSheet(Body body)
{
    const auto load = [](const char *path) {
        return QImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    };
    static const std::array sheets{load(":/heroes/walker.png"), load(":/heroes/flyer.png"),
                                   load(":/heroes/bouncer.png")};
    return sheets[size_t(body)];
}

void dressInBuiltInArt(Actor &actor, Body body, const PlayState &state)
{
    actor.sheet = builtInSheet(body);
    const int side = actor.sheet.height();
    const PoseCycle cycle = builtInCycle(body, state.pose);
    actor.area = {(cycle.first + int(std::fmod(state.poseSeconds * cycle.perSecond, cycle.frames))) * side, 0,
                  side, side};
    actor.flips = state.facing < 0 ? gid::flipX : 0;
}

} // namespace

PoseCycle builtInCycle(Body body, Pose pose)
{
    constexpr std::array<PoseCycle, 3> walking{{{0, 2, 2}, {2, 4, 12}, {6, 1, 1}}};
    const QImage &sheet = builtInSheet(body);
    return body == Body::Walker ? walking[size_t(pose)] : PoseCycle{0, sheet.width() / sheet.height(), 14};
}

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
