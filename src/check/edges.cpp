#include "check/edges.h"

#include "motion/parallax.h"

namespace {

constexpr int halfOpaque = 127;
constexpr int faintestEdge = 12;  // Of 255, between the colours on its two sides.
constexpr int longestEdge = 8192; // Screen px that are looked at.

// The pixels on both sides of an edge, in one layer.
class Border
{
public:
    Border(QImage pixels, const Edge &edge) : m_pixels(std::move(pixels))
    {
        const auto *first = reinterpret_cast<const QRgb *>(m_pixels.constBits());
        const qsizetype line = m_pixels.bytesPerLine() / qsizetype(sizeof(QRgb));
        const QRgb *second = first ? first + (edge.axis == Axis::X ? 1 : line) : nullptr;
        m_inside = edge.isFar ? first : second;
        m_outside = edge.isFar ? second : first;
        m_stride = edge.axis == Axis::X ? line : 1;
    }

    bool isBlank() const { return !m_inside; }
    QRgb inside(int index) const { return m_inside[index * m_stride]; } // Not of a blank one.
    QRgb outside(int index) const { return m_outside[index * m_stride]; }

private:
    QImage m_pixels;
    const QRgb *m_inside;
    const QRgb *m_outside;
    qsizetype m_stride;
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
                      const Border &own, const std::function<Border(const Leaf &)> &borderOf)
{
    constexpr int nearlyOpaque = 254; // Rounding may keep thin layers from ever adding up to more.
    std::vector<QRgb> beyond(showing.last() + 1);
    bool seesDeeper = true;
    for (qsizetype index = leaf.index - 1; index >= 0 && !showing.isEmpty(); --index) {
        const Leaf &back = survey.leaves[index];
        const bool mayCarryOn =
            back.speed == leaf.speed && back.layer->drift == leaf.layer->drift; // As its next piece.
        if (!seesDeeper && !isLevelTop && !mayCarryOn)
            continue;
        const Border under = borderOf(back);
        if (under.isBlank())
            continue;
        seesDeeper = false;
        showing.removeIf([&](int i) {
            return qAlpha(under.outside(i)) >= halfOpaque
                   && (isLevelTop || (mayCarryOn && qAlpha(under.inside(i)) < halfOpaque));
        });
        for (const int i : std::as_const(showing)) {
            beyond[i] = laidOver(beyond[i], under.outside(i));
            seesDeeper |= qAlpha(beyond[i]) < nearlyOpaque;
        }
    }
    const QColor &background = survey.level.background;
    const QRgb farthest = background.isValid() ? qPremultiply(background.rgba()) : 0;
    showing.removeIf([&](int i) {
        const QRgb behind = laidOver(beyond[i], farthest);
        return colorDistance(laidOver(own.inside(i), behind), behind) < faintestEdge;
    });
    if (isLevelTop && background.isValid()
        && leaf.content.height() < 0.6 * survey.reaches.first().view.height())
        showing.clear();
}

// `covers` are the layers that could hide the edge. One that does is tried first the next time.
std::optional<Sighting> exposureAt(const Survey &survey, const Leaf &leaf, const Edge &edge,
                                   const Sight &sight, std::span<const Leaf *> covers)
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
    const auto borderOf = [&](const Leaf &each) { return Border(survey.look(each, sight, area), edge); };

    // Of other layers only what lies beyond the edge counts, and many backdrops end where this one does.
    const auto borderBeyond = [&, pixel = edge.isFar ? line : line - 1](const Leaf &other) {
        const auto [first, last] = spanOf(other, edge.axis);
        const double place = pixel - snapped(along(survey.originOnScreen(other, sight), edge.axis));
        const bool fallsShort =
            other.layer->kind == LayerKind::Image && (place + 1 <= first || place >= last);
        return fallsShort ? Border({}, edge) : borderOf(other);
    };
    const int length = int(to - from);
    const double screenLength = along(screen, lengthwise);
    const double least = edge.isJoin ? 2
                         : isCutOff(survey, leaf, edge)
                             ? std::min<double>(length, std::max(4.0, screenLength / 50))
                             : screenLength / 4;
    const Border own = borderOf(leaf);
    if (own.isBlank())
        return {};
    QList<int> showing;
    for (int i = 0; i < length; ++i) {
        if (edge.isJoin ? colorDistance(own.inside(i), own.outside(i)) >= faintestEdge / 2
                        : qAlpha(own.inside(i)) >= halfOpaque && qAlpha(own.outside(i)) < halfOpaque)
            showing << i;
    }
    const auto isTooLittle = [&] { return double(showing.size()) < least; };
    const bool isLevelTop = edge.axis == Axis::Y && !edge.isFar && showing.size() == length;

    for (auto front = covers.begin(); front != covers.end() && !isTooLittle(); ++front) {
        if (const Border cover = borderBeyond(**front); !cover.isBlank())
            showing.removeIf([&](int i) { return qAlpha(cover.outside(i)) > halfOpaque; });
        if (isTooLittle())
            std::rotate(covers.begin(), front, front + 1);
    }
    if (!isTooLittle() && !edge.isJoin)
        dropWhatBlendsIn(showing, survey, leaf, isLevelTop, own, borderBeyond);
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
    std::vector<const Leaf *> covers;
    for (const Leaf &front : std::span(survey.leaves).subspan(leaf.index + 1)) {
        if (front.canHide())
            covers.push_back(&front);
    }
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
                if (const auto spot = exposureAt(
                        survey, leaf, edge, {reach.view, pointOn(edge.axis, first, second), seconds}, covers))
                    return spot;
            }
        }
    }
    return {};
}
