#include "check/edges.h"

#include "motion/parallax.h"

namespace {

constexpr int halfOpaque = 127;
constexpr int faintestEdge = 12;  // Of 255, between the colours on its two sides.
constexpr int longestEdge = 8192; // Screen px that are looked at.

// The pixels on both sides of an edge, in one layer.
struct Border
{
    QImage pixels;
    Edge edge;

    QRgb at(int index, bool isInside) const
    {
        const int side = isInside != edge.isFar;
        return pixels.isNull()        ? 0
               : edge.axis == Axis::X ? pixels.pixel(side, index)
                                      : pixels.pixel(index, side);
    }
    QRgb inside(int index) const { return at(index, true); }
    QRgb outside(int index) const { return at(index, false); }
};

QRgb laidOver(QRgb top, QRgb bottom)
{
    return top + faded(bottom, 255 - qAlpha(top));
}

// Pictures end where they are cut, and so do tiles at the map's border. Elsewhere tiles and objects have
// straight sides as a matter of course.
bool isCutOff(const Survey &survey, const Leaf &leaf, const Edge &edge)
{
    const double border =
        along(edge.isFar ? survey.bounds.bottomRight() : survey.bounds.topLeft(), edge.axis);
    return edge.isJoin || leaf.layer->kind == LayerKind::Image
           || (leaf.layer->kind == LayerKind::Tiles && edge.place == border * leaf.layer->scale);
}

// Keeps the pixels of an edge that stand out against what is behind the layer. A level top does not: it is a
// horizon, if there is a sky behind it or if the layer is a low strip before the background colour.
void dropWhatBlendsIn(QList<int> &showing, const Survey &survey, const Leaf &leaf, bool isLevelTop,
                      const std::function<Border(const Leaf &)> &borderOf)
{
    const QColor &background = survey.level.background;
    std::vector<QRgb> beyond(showing.last() + 1, background.isValid() ? qPremultiply(background.rgba()) : 0);
    for (const Leaf &back : std::span(survey.leaves).first(leaf.index)) {
        const Border under = borderOf(back);
        for (const int i : std::as_const(showing))
            beyond[i] = laidOver(under.outside(i), beyond[i]);
        const bool mayCarryOn =
            back.speed == leaf.speed && back.layer->drift == leaf.layer->drift; // As its next piece.
        showing.removeIf([&](int i) {
            return qAlpha(under.outside(i)) >= halfOpaque
                   && (isLevelTop || (mayCarryOn && qAlpha(under.inside(i)) < halfOpaque));
        });
    }
    const Border own = borderOf(leaf);
    showing.removeIf(
        [&](int i) { return colorDistance(laidOver(own.inside(i), beyond[i]), beyond[i]) < faintestEdge; });
    if (isLevelTop && background.isValid()
        && leaf.content.height() < 0.6 * survey.reaches.first().view.height())
        showing.clear();
}

std::optional<Sighting> exposureAt(const Survey &survey, const Leaf &leaf, const Edge &edge,
                                   const Sight &sight)
{
    const Axis lengthwise = across(edge.axis);
    const QPointF origin = survey.originOnScreen(leaf, sight);
    const QSizeF screen = sight.view;
    const double line = snapped(along(origin, edge.axis)) + snapped(edge.place);
    const auto [low, high] = spanOf(leaf, lengthwise);
    const double from = std::max(0.0, snapped(along(origin, lengthwise)) + snapped(low));
    const double to = std::min(
        {along(screen, lengthwise), snapped(along(origin, lengthwise)) + snapped(high), from + longestEdge});
    if (line < 1 || line > along(screen, edge.axis) - 1 || !(from < to))
        return {};
    const QRect area = QRectF(pointOn(edge.axis, line - 1, from), pointOn(edge.axis, line + 1, to)).toRect();
    const auto borderOf = [&](const Leaf &each) { return Border{survey.look(each, sight, area), edge}; };

    const int length = int(to - from);
    const double screenLength = along(screen, lengthwise);
    const double least = edge.isJoin ? 2
                         : isCutOff(survey, leaf, edge)
                             ? std::min<double>(length, std::max(4.0, screenLength / 50))
                             : screenLength / 4;
    const Border own = borderOf(leaf);
    QList<int> showing;
    for (int i = 0; i < length; ++i) {
        if (edge.isJoin ? colorDistance(own.inside(i), own.outside(i)) >= faintestEdge / 2
                        : qAlpha(own.inside(i)) >= halfOpaque && qAlpha(own.outside(i)) < halfOpaque)
            showing << i;
    }
    const auto isTooLittle = [&] { return double(showing.size()) < least; };
    const bool isLevelTop = edge.axis == Axis::Y && !edge.isFar && showing.size() == length;

    for (const Leaf &front : std::span(survey.leaves).subspan(leaf.index + 1)) {
        if (isTooLittle())
            return {};
        const Border cover = front.canHide() ? borderOf(front) : Border{{}, edge};
        showing.removeIf([&](int i) { return qAlpha(cover.outside(i)) > halfOpaque; });
    }
    if (!isTooLittle() && !edge.isJoin)
        dropWhatBlendsIn(showing, survey, leaf, isLevelTop, borderOf);
    if (isTooLittle())
        return {};
    const double start = from - along(origin, lengthwise);
    return Sighting{sight,
                    {pointOn(edge.axis, edge.place, start + showing.first()),
                     pointOn(edge.axis, edge.place, start + showing.last() + 1)}};
}

// 0 and, for a layer that drifts across it, when the edge will be in the middle of the first screen.
QList<double> momentsFor(const Survey &survey, const Leaf &leaf, const Reach &reach, const Edge &edge)
{
    const double distance =
        along(halfOf(reach.view) - survey.originOnScreen(leaf, {reach.view, reach.start}), edge.axis)
        - edge.place;
    const double drift = along(leaf.layer->drift, edge.axis);
    return distance * drift > 0 ? QList{0.0, distance / drift} : QList{0.0};
}

} // namespace

std::optional<Sighting> findExposure(const Survey &survey, const Leaf &leaf, const Reach &reach,
                                     const Edge &edge)
{
    if (edge.axis == Axis::Y && !edge.isFar && !isCutOff(survey, leaf, edge))
        return {};
    constexpr int mostAcross = 12;
    constexpr int mostInAll = 400;
    const auto [low, high] = spanOf(leaf, across(edge.axis));
    for (const double seconds : momentsFor(survey, leaf, reach, edge)) {
        QList<double> crossing =
            survey.camerasShowing(leaf, reach, edge.axis, seconds, edge.place, edge.place, mostAcross);
        // It is plainest in the middle of the screen.
        std::ranges::stable_sort(crossing, {}, [&](double camera) {
            const Sight sight{reach.view, {camera, camera}, seconds};
            return std::abs(along(survey.originOnScreen(leaf, sight) - halfOf(reach.view), edge.axis)
                            + edge.place);
        });
        for (const double first : std::as_const(crossing)) {
            const int most = mostInAll / int(crossing.size());
            for (const double second :
                 survey.camerasShowing(leaf, reach, across(edge.axis), seconds, low, high, most)) {
                if (const auto spot = exposureAt(survey, leaf, edge,
                                                 {reach.view, pointOn(edge.axis, first, second), seconds}))
                    return spot;
            }
        }
    }
    return {};
}
