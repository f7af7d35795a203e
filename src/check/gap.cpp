#include "check/edges.h"
#include "check/rules.h"

namespace {

// Of a loop, those of the repeats around the first screen, if there is any space between repeats.
QList<Edge> edgesOf(const Survey &survey, const Leaf &leaf, const Reach &reach, Axis axis)
{
    const Loop &loop = leaf.loops[axis];
    const double scale = leaf.layer->scale;
    const double low = along(leaf.content.topLeft(), axis);
    double high = along(leaf.content.bottomRight(), axis);
    if (!loop.repeats)
        return {{axis, true, high}, {axis, false, low}};
    if (loop.cuts && leaf.layer->kind != LayerKind::Objects)
        high = std::min(high, (loop.start + loop.period) * scale);
    if (high - low >= loop.period * scale)
        return {};
    QList<Edge> edges;
    const double middle = repeatInView(survey, leaf, {reach.view, reach.start}, axis);
    for (const double repeat : {middle, middle + 1, middle - 1}) {
        const bool flipped = loop.isFlipped(repeat);
        const double shift = loop.shift(repeat) * scale;
        edges.append({axis, !flipped, shift + (flipped ? -high : high)});
        edges.append({axis, flipped, shift + (flipped ? -low : low)});
    }
    return edges;
}

// What the layer has to cover along an axis, from its point (0, 0), on all screens.
std::pair<double, double> neededSpan(const Survey &survey, const Leaf &leaf, Axis axis)
{
    double low = endless;
    double high = -endless;
    for (const Reach &reach : survey.reaches) {
        if (reach.isEndless[axis] && along(leaf.speed, axis) != 0)
            return {-endless, endless};
        const auto [least, greatest] = survey.travel(leaf, reach, axis);
        low = std::min(low, -greatest);
        high = std::max(high, along(QSizeF(reach.view), axis) - least);
    }
    return {low, high};
}

// Nothing of it reaches its top edge from side to side, as with hills: it may go down, but not repeat upward.
bool hasSkyline(const Leaf &leaf)
{
    const QImage &pixels = leaf.layer->picture.pixels;
    for (int x = 0; x < pixels.width(); ++x) {
        if (qAlpha(pixels.pixel(x, 0)) > 0)
            return false;
    }
    return !pixels.isNull();
}

// Repeats that touch. Tiles repeat from the map's border, so they can do that only if they start there.
std::optional<Fix> loopingFix(const Survey &survey, const Leaf &leaf, Axis axis, const QString &label)
{
    const Layer &layer = *leaf.layer;
    const double length = along(leaf.content.size(), axis);
    const bool startsAtBorder =
        along(leaf.content.topLeft(), axis) == along(survey.bounds.topLeft(), axis) * layer.scale;
    if (layer.kind == LayerKind::Tiles && !startsAtBorder)
        return {};
    const bool isDefault =
        layer.kind == LayerKind::Image || length == along(survey.bounds.size(), axis) * layer.scale;
    return Fix{label, [id = layer.id, axis, period = isDefault ? 0 : length](Level &level) {
                   findLayer(level, id)->loop[axis] = true;
                   along(findLayer(level, id)->period, axis) = period;
               }};
}

Fix movingFix(const Leaf &leaf, Axis axis, double distance)
{
    const QString label =
        axis == Axis::X ? (distance > 0 ? Survey::tr("Move Right %1 px") : Survey::tr("Move Left %1 px"))
                        : (distance > 0 ? Survey::tr("Move Down %1 px") : Survey::tr("Move Up %1 px"));
    return {label.arg(pixelCount(std::abs(distance))), [id = leaf.layer->id, axis, distance](Level &level) {
                along(findLayer(level, id)->offset, axis) += distance;
            }};
}

Problem spacedRepeats(const Survey &survey, const Leaf &leaf, Axis axis, const Sighting &spot)
{
    const double length = along(leaf.content.size(), axis);
    Problem problem{
        sentences({Survey::tr("“%1” is %2 px long but repeats every %3 px, which leaves a space.")
                       .arg(layerName(*leaf.layer), pixelCount(length),
                            pixelCount(leaf.loops[axis].period * leaf.layer->scale)),
                   survey.describe(spot.sight), Survey::tr("Make the period as long as the layer.")})};
    if (const std::optional<Fix> fix = loopingFix(survey, leaf, axis, Survey::tr("Close the Spaces")))
        problem.fixes << *fix;
    return problem;
}

QString runsOut(const Edge &edge)
{
    if (edge.axis == Axis::X)
        return edge.isFar ? Survey::tr("“%1” runs out at its right edge.")
                          : Survey::tr("“%1” runs out at its left edge.");
    return edge.isFar ? Survey::tr("“%1” runs out at its bottom edge.")
                      : Survey::tr("“%1” runs out at its top edge.");
}

Problem tooShort(const Survey &survey, const Leaf &leaf, const Edge &edge, const Sight &sight)
{
    const Axis axis = edge.axis;
    const auto [low, high] = spanOf(leaf, axis);
    const auto [neededLow, neededHigh] = neededSpan(survey, leaf, axis);
    const double needed = neededHigh - neededLow;
    const double distance =
        edge.isFar ? std::ceil(neededHigh - high - 1e-6) : std::floor(neededLow - low + 1e-6);
    const bool isLandscape = axis == Axis::Y && hasSkyline(leaf);
    const bool isWide = axis == Axis::X;

    Problem problem;
    QString advice;
    if (needed >= endless) {
        advice = isLandscape ? Survey::tr("Nothing limits how far it moves: keep the camera in bounds, or "
                                          "give the layer a vertical speed of 0.")
                             : Survey::tr("No size is enough, as nothing limits how far it moves: loop it.");
    } else if (needed <= high - low + 1e-6) {
        advice = Survey::tr("It is large enough, but in the wrong place.");
        const double slack = high - low - needed;
        const double exact = edge.isFar ? neededHigh - high : neededLow - low;
        problem.fixes << movingFix(leaf, axis, std::abs(distance - exact) <= slack ? distance : exact);
    } else if (isLandscape) {
        advice = Survey::tr("Move it down, or extend it downward, by %1 px.").arg(pixelCount(distance));
        problem.fixes << movingFix(leaf, axis, distance);
    } else {
        advice = (isWide ? Survey::tr("It is %1 px wide and needs %2 px: enlarge it, or loop it.")
                         : Survey::tr("It is %1 px high and needs %2 px: enlarge it, or loop it."))
                     .arg(pixelCount(high - low), pixelCount(needed));
    }
    const auto looping =
        loopingFix(survey, leaf, axis, isWide ? Survey::tr("Loop It") : Survey::tr("Loop Vertically"));
    if (looping && !isLandscape)
        problem.fixes << *looping;
    problem.message = sentences({runsOut(edge).arg(layerName(*leaf.layer)), survey.describe(sight), advice});
    return problem;
}

std::optional<Problem> gapAlong(const Survey &survey, const Leaf &leaf, Axis axis)
{
    for (const Reach &reach : survey.reaches) {
        for (const Edge &edge : edgesOf(survey, leaf, reach, axis)) {
            const std::optional<Sighting> spot = findExposure(survey, leaf, reach, edge);
            if (!spot)
                continue;
            Problem problem = leaf.loops[axis].repeats ? spacedRepeats(survey, leaf, axis, *spot)
                                                       : tooShort(survey, leaf, edge, spot->sight);
            problem.spot = spot;
            return problem;
        }
    }
    return {};
}

// A picture that misses the screen altogether shows no edge.
std::optional<Problem> missAlong(const Survey &survey, const Leaf &leaf, Axis axis)
{
    const auto [neededLow, neededHigh] = neededSpan(survey, leaf, axis);
    const double length = along(leaf.content.size(), axis);
    const double period = leaf.loops[axis].period * leaf.layer->scale;
    const double low =
        period > 0 ? std::floor(neededHigh / period) * period : 0; // Of the last repeat to come near.
    const double high = low + length;
    const double rim = axis == Axis::X ? survey.reaches.first().trimmed : 0;
    if (leaf.layer->kind != LayerKind::Image
        || (high > neededLow - rim && (low < neededHigh + rim || period > 0)))
        return {};
    const bool isBefore = high <= neededLow;
    Problem problem{Survey::tr("“%1” lies off the screen wherever the camera goes. Move it into view.")
                        .arg(layerName(*leaf.layer))};
    const Reach &reach = survey.reaches.first();
    problem.spot = {{reach.view, reach.start}, leaf.content};
    const bool alignsFarSide = axis == Axis::Y ? neededHigh < endless : neededLow <= -endless;
    const double distance = alignsFarSide ? neededHigh - high : neededLow - low;
    if ((distance > 0) == isBefore)
        problem.fixes << movingFix(leaf, axis, distance);
    return problem;
}

} // namespace

Problems findGaps(const Survey &survey)
{
    Problems problems;
    for (const Leaf &leaf : survey.leaves) {
        if (!survey.isBackdrop(leaf))
            continue;
        for (const Axis axis : bothAxes) {
            std::optional<Problem> problem = missAlong(survey, leaf, axis);
            if (problem || (problem = gapAlong(survey, leaf, axis))) {
                problem->layer = leaf.layer->id;
                problem->subject = axis == Axis::X ? "x" : "y";
                problems << *problem;
            }
        }
    }
    return problems;
}
