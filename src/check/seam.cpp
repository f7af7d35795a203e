#include "check/edges.h"
#include "check/rules.h"
#include "check/seamless.h"

namespace {

// Both sides of the place where two repeats meet, unscaled, with that place down the middle.
QImage aroundJoin(const Survey &survey, const Leaf &leaf, Axis axis)
{
    constexpr double farthest = 1024;
    constexpr double longest = 2048;
    const Loop &loop = leaf.loops[axis];
    Layer plain = *leaf.layer;
    plain.period /= plain.scale;
    plain.loop[across(axis)] = false;
    const QRectF content(leaf.content.topLeft() / plain.scale, leaf.content.size() / plain.scale);
    plain.scale = 1;

    const double half = std::min(std::floor(loop.period / 2), farthest);
    const double length = std::min(std::ceil(along(content.size(), across(axis))), longest);
    const QPointF size = pointOn(axis, 2 * half, length);
    const QPointF corner = pointOn(axis, std::round(loop.start) - half,
                                   std::floor(along(content.bottomRight(), across(axis))) - length);
    QImage pixels(int(size.x()), int(size.y()), QImage::Format_ARGB32_Premultiplied);
    Span span;
    if (pixels.isNull()
        || !LayerPainter(survey.level, plain, survey.bounds, {}).paint(pixels, corner, 0, span))
        return {};
    return pixels;
}

// A seam is a step that stands out from its neighbours, and is harder than any line in the art itself.
bool hasHardJoin(const Survey &survey, const Leaf &leaf, Axis axis)
{
    constexpr int neighbours = 8;
    constexpr double overNeighbours = 2.5;
    constexpr double overArt = 1.1;
    constexpr double faintest = 3 * 255; // A step of three pixels in an outline.
    const std::vector<double> steps = stepsAlong(aroundJoin(survey, leaf, axis), axis);
    const qsizetype join = std::ssize(steps) / 2;
    if (join < 2 || steps[join] < faintest)
        return false;
    for (qsizetype i = 0; i < std::ssize(steps); ++i) {
        if (i != join
            && steps[i] * (std::abs(i - join) <= neighbours ? overNeighbours : overArt) >= steps[join])
            return false;
    }
    return true;
}

std::optional<Sighting> joinInView(const Survey &survey, const Leaf &leaf, Axis axis)
{
    const Loop &loop = leaf.loops[axis];
    for (const Reach &reach : survey.reaches) {
        const double middle = repeatInView(survey, leaf, {reach.view, reach.start}, axis);
        for (const double repeat : {middle + 1, middle}) {
            const Edge join{axis, true, (loop.start + repeat * loop.period) * leaf.layer->scale, true};
            if (const std::optional<Sighting> spot = findExposure(survey, leaf, reach, join))
                return spot;
        }
    }
    return {};
}

} // namespace

Problems findSeams(const Survey &survey)
{
    Problems problems;
    for (const Leaf &leaf : survey.leaves) {
        const Layer &layer = *leaf.layer;
        const QImage &picture = layer.picture.pixels;
        for (const Axis axis : bothAxes) {
            const Loop &loop = leaf.loops[axis];
            if (!loop.repeats || loop.mirrors || loop.period > loop.length || !leaf.hasArt())
                continue;
            survey.yield();
            const auto measure = [&] { return hasHardJoin(survey, leaf, axis); };
            const bool isHard =
                picture.isNull() ? measure()
                                 : survey.memory.joins.get({picture.cacheKey(), axis, loop.length}, measure);
            const std::optional<Sighting> spot = isHard ? joinInView(survey, leaf, axis) : std::nullopt;
            if (!spot)
                continue;
            const QString advice = axis == Axis::X
                                       ? Survey::tr("Make its left and right edges match, or mirror it.")
                                       : Survey::tr("Make its top and bottom edges match, or mirror it.");
            Problem problem{sentences({Survey::tr("“%1” has a seam where it repeats.").arg(layerName(layer)),
                                       survey.describe(spot->sight), advice}),
                            layer.id, axis == Axis::X ? "x" : "y", spot};
            problem.fixes.append({Survey::tr("Mirror It"),
                                  [id = layer.id](Level &level) { findLayer(level, id)->mirror = true; }});
            if (!picture.isNull()) {
                problem.fixes.append({.label = Survey::tr("Make Seamless Copy"),
                                      .editWithFile = [id = layer.id, axis, length = qRound(loop.length)](
                                                          Level &level, const QString &folder) {
                                          Picture &old = findLayer(level, id)->picture;
                                          old = writeSeamlessCopy(old, axis, length, folder);
                                      }});
            }
            problems << problem;
        }
    }
    return problems;
}
