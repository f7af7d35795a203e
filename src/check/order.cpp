#include "check/opacity.h"
#include "check/reordering.h"
#include "check/rules.h"
#include "motion/depth.h"
#include "motion/world.h"

namespace {

// Solid layers, the hero's and tile layers of speed 1, other than one that fills the screen as a sky does.
QList<const Leaf *> playedLeaves(const Survey &survey)
{
    QList<const Leaf *> played;
    const bool isMarked =
        std::ranges::any_of(survey.leaves, [](const Leaf &leaf) { return leaf.layer->solid; });
    for (const Leaf &leaf : survey.leaves) {
        if (leaf.speed.x() != 1)
            continue;
        Opacity opacity(survey, leaf);
        const bool mayBeSky = isMarked ? survey.isBehindPlayfield(leaf)
                                       : opacity.isPossible() && opacity.covers(leaf.swept & leaf.content);
        if (survey.isPlayfield(leaf) || (!leaf.layer->cells.isEmpty() && !mayBeSky))
            played << &leaf;
    }
    return played;
}

// Where the slow layer is opaque over the other, or anywhere if the other has the hero, who goes everywhere.
std::optional<Sighting> overlapOf(const Survey &survey, const Leaf &slow, const Leaf &played, bool hasHero)
{
    constexpr int rows = 24;
    constexpr int widest = 4096;
    constexpr int opaque = 230;
    constexpr int leastPixels = 8;
    const Reach &reach = survey.reaches.first();
    const auto camerasOn = [&](Axis axis, int most) {
        const auto [low, high] = spanOf(slow, axis);
        const bool isTerrain = slow.content.isEmpty();
        return survey.camerasShowing(slow, reach, axis, 0, isTerrain ? -endless : low,
                                     isTerrain ? endless : high, most);
    };
    for (const double y : camerasOn(Axis::Y, 5)) {
        for (const double x : camerasOn(Axis::X, 16)) {
            const Sight sight{reach.view, {x, y}};
            QRect covered;
            int count = 0;
            for (int row = 0; row < rows; ++row) {
                const QRect line(0, int((row + 0.5) * reach.view.height() / rows),
                                 std::min(reach.view.width(), widest), 1);
                const QImage over = survey.look(slow, sight, line);
                const QImage under = over.isNull() || hasHero ? over : survey.look(played, sight, line);
                for (int i = 0; i < under.width(); ++i) {
                    if (qAlpha(over.pixel(i, 0)) >= opaque && qAlpha(under.pixel(i, 0)) >= opaque) {
                        covered |= QRect(i, line.y(), 1, 1);
                        ++count;
                    }
                }
            }
            if (count >= leastPixels)
                return Sighting{sight, QRectF(covered).translated(-survey.originOnScreen(slow, sight))};
        }
    }
    return {};
}

// Overlays keep their places, and so does a sky of speed 1.
Fix sortingFix(const Survey &survey, const Leaf &slow, const Leaf &played)
{
    QList<LayerId> ids;
    for (const Leaf &leaf : std::span(survey.leaves).first(slow.index + 1)) {
        if (leaf.index < played.index ? leaf.speed.x() < 1 : !leaf.speed.isNull())
            ids << leaf.layer->id;
    }
    return {Survey::tr("Sort by Speed"), [ids, playedId = played.layer->id](Level &level) {
                despiteLocks(level, [&] { sortBySpeed(level, ids); });
                putBehind(level, ids.last(), playedId,
                          Toward::Back); // A group of mixed speeds may have stayed.
            }};
}

} // namespace

Problems findDisorder(const Survey &survey)
{
    const auto isSlow = [](const Leaf &leaf) {
        return leaf.speed.x() < 1 && !leaf.speed.isNull() && leaf.canHide();
    };
    if (std::ranges::none_of(survey.leaves, isSlow))
        return {};
    const std::optional<HeroStart> hero = findHero(survey.level);
    const QList<const Leaf *> playedOn = playedLeaves(survey);
    Problems problems;
    for (const Leaf &slow : survey.leaves) {
        // One that stands still sideways is an overlay too, unless it spans the screen like a backdrop.
        if (!isSlow(slow) || survey.isPlayfield(slow) || (slow.speed.x() == 0 && !slow.loops.x.repeats))
            continue;
        for (const Leaf *played : playedOn) {
            const bool hasHero = hero && hero->origin.layer == played->layer->id;
            const std::optional<Sighting> spot =
                played->index < slow.index ? overlapOf(survey, slow, *played, hasHero) : std::nullopt;
            if (!spot)
                continue;
            problems.append(
                {sentences(
                     {Survey::tr("“%1” has speed %2, so it looks far away, yet it covers “%3”.")
                          .arg(layerName(*slow.layer), decimal(slow.speed.x()), layerName(*played->layer)),
                      survey.describe(spot->sight), Survey::tr("Put it behind, or make it faster than 1.")}),
                 slow.layer->id,
                 {},
                 spot,
                 {sortingFix(survey, slow, *played)}});
            break;
        }
    }
    return problems;
}
