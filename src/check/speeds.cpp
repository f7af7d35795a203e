// The rules that look at speeds alone.

#include "check/reordering.h"
#include "check/rules.h"
#include "motion/depth.h"
#include "motion/parallax.h"

namespace {

// Pictures that lie side by side are pieces of one backdrop.
bool overlapsAnother(const Leaf &leaf, const QList<const Leaf *> &others)
{
    const auto placed = [](const Leaf &each) {
        const auto [left, right] = spanOf(each, Axis::X);
        const auto [top, bottom] = spanOf(each, Axis::Y);
        return QRectF(QPointF(left, top), QPointF(right, bottom))
            .translated(each.offset)
            .adjusted(2, 2, -2, -2);
    };
    return std::ranges::any_of(others, [&](const Leaf *other) {
        return other != &leaf && (leaf.loops.x.repeats || placed(leaf).intersects(placed(*other)));
    });
}

// A solid layer collides at its Position, which is where it is drawn while the camera's corner is at 0.
bool slides(const FlatLayer &flat, const Reach &reach, QSize view, Axis axis)
{
    const double home = along(halfOf(view), axis);
    const bool staysHome =
        along(reach.cameras.topLeft(), axis) == home && along(reach.cameras.bottomRight(), axis) == home;
    return along(flat.layer->drift, axis) != 0 || (!qFuzzyCompare(along(flat.speed, axis), 1) && !staysHome);
}

} // namespace

Problems findFlatness(const Survey &survey)
{
    QList<const Leaf *> backdrops;
    for (const Leaf &leaf : survey.leaves) {
        if (!survey.isBehindPlayfield(leaf))
            break;
        if (leaf.speed != QPointF(1, 1))
            return {};
        if (survey.isBackdrop(leaf))
            backdrops << &leaf;
    }
    const Reach &reach = survey.reaches.first();
    if (reach.cameras.isNull() || std::ranges::none_of(backdrops, [&](const Leaf *leaf) {
            return overlapsAnother(*leaf, backdrops);
        }))
        return {};
    QList<LayerId> ids;
    for (const Leaf *leaf : std::as_const(backdrops))
        ids << leaf->layer->id;
    return {
        {Survey::tr("The backdrops from “%1” to “%2” all move at speed 1, so the scene has no depth. Make "
                    "the far ones slower.")
             .arg(layerName(*backdrops.first()->layer), layerName(*backdrops.last()->layer)),
         ids.first(),
         {},
         {},
         {{Survey::tr("Spread the Speeds"),
           [ids](Level &level) { despiteLocks(level, [&] { spreadSpeeds(level, ids); }); }}}}};
}

Problems findSlidingSolids(const Survey &survey)
{
    const Reach &reach = survey.reaches.first();
    const QSize view = gameView(survey.level);
    Problems problems;
    for (const FlatLayer &flat : flatten(survey.level)) {
        const Layer &layer = *flat.layer;
        if (!layer.solid || (!slides(flat, reach, view, Axis::X) && !slides(flat, reach, view, Axis::Y)))
            continue;
        const QString message =
            layer.drift.isNull()
                ? Survey::tr("“%1” is solid but has speed %2 across and %3 down, so the hero collides where "
                             "it is not drawn. Give it speed 1.")
                      .arg(layerName(layer), decimal(flat.speed.x()), decimal(flat.speed.y()))
                : Survey::tr("“%1” is solid but drifts, so the hero collides where it is not drawn. Give it "
                             "speed 1 and no drift.")
                      .arg(layerName(layer));
        const auto pin = [id = layer.id](Level &level) {
            setSpeeds(level, {{id, {1, 1}}});
            findLayer(level, id)->drift = {};
        };
        problems.append({message, layer.id, {}, {}, {{Survey::tr("Set Speed 1"), pin}}});
    }
    return problems;
}

Problems findOrigin(const Survey &survey)
{
    const QPointF origin = survey.level.parallaxOrigin;
    double apart = 0;
    for (const Leaf &leaf : survey.leaves) {
        const QPointF shift = 2 * times(QPointF(1, 1) - leaf.speed, origin);
        apart = std::max({apart, std::abs(shift.x()), std::abs(shift.y())});
    }
    if (apart < 1)
        return {};
    const auto fold = [](Level &level) { keepingPositions(level, [&] { level.parallaxOrigin = {}; }); };
    return {{Survey::tr("The parallax origin is at x = %1 and y = %2. Tiled 1.11 and later read it with the "
                        "opposite sign, and draw layers up to %3 px away from where they are here. An origin "
                        "of 0 looks alike everywhere.")
                 .arg(decimal(origin.x()), decimal(origin.y()), pixelCount(apart)),
             0,
             {},
             {},
             {{Survey::tr("Fold into Offsets"), fold}}}};
}
