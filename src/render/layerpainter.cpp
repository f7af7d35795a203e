#include "render/layerpainter.h"

#include "render/scaling.h"

namespace {

// Two layers with the same content look alike wherever they are placed.
bool drawsAlike(const Layer &a, const Layer &b)
{
    return a.kind == b.kind && a.scale == b.scale && a.blend == b.blend && a.firstCell == b.firstCell
           && a.color == b.color
           && a.picture.pixels.cacheKey() == b.picture.pixels.cacheKey() // Blocks may point into them.
           && a.picture == b.picture;
}

std::optional<Land> landOf(const Level &level, const Layer &layer)
{
    return layer.terrain ? std::optional(Land(level, layer)) : std::nullopt;
}

Level withoutLayers(Level level)
{
    level.layers = {};
    return level;
}

} // namespace

bool drawsAlike(const Level &a, const Level &b)
{
    return a.orientation == b.orientation && a.renderOrder == b.renderOrder && a.size == b.size
           && a.tileSize == b.tileSize && a.hexSide == b.hexSide && a.staggerAxis == b.staggerAxis
           && a.staggerIndex == b.staggerIndex && a.skew == b.skew && a.tilesets == b.tilesets;
}

LayerPainter::LayerPainter(const Level &level, const Layer &layer, const QRectF &levelBounds,
                           const Style &style)
    : m_level(withoutLayers(level)), m_layer(layer), m_land(landOf(level, layer)),
      m_loops(loopsOf(layer, levelBounds)), m_style(style),
      m_content(Content::of(m_level, m_layer, m_loops, style, m_land ? &*m_land : nullptr))
{}

void LayerPainter::setStyle(const Style &style)
{
    m_style = style;
    m_content->setStyle(style);
}

std::optional<QList<QRectF>> LayerPainter::follow(const Level &level, const Layer &layer,
                                                  const QRectF &levelBounds)
{
    if (!drawsAlike(m_layer, layer) || !drawsAlike(m_level, level) || m_loops != loopsOf(layer, levelBounds)
        || m_land != landOf(level, layer))
        return {};
    std::optional<QList<QRectF>> areas = m_content->changedSince(std::exchange(m_layer, layer));
    constexpr double far = 1e300;
    if (!areas || (!areas->isEmpty() && (m_loops.x.repeats || m_loops.y.repeats)))
        return QList{QRectF(-far, -far, 2 * far, 2 * far)};
    for (QRectF &area : *areas)
        area = Mapping{scale(), {}}.transform().mapRect(area).adjusted(-1, -1, 1, 1);
    return areas;
}

double LayerPainter::recurrence(Axis axis) const
{
    const Loop &loop = m_loops[axis];
    if (!loop.repeats)
        return 0;
    // Short loops are taken several at a time, so that a frame is never made of slivers.
    constexpr double shortest = 128;
    const double cycle = loop.period * along(scale(), axis) * (loop.mirrors ? 2 : 1);
    return cycle * std::ceil(shortest / cycle);
}

bool LayerPainter::mayShowIn(const QRectF &area) const
{
    return !m_content->extent().isEmpty() && std::ranges::all_of(bothAxes, [&](Axis axis) {
        const auto [first, last] = repeatsIn(axis, area);
        return first <= last;
    });
}

QImage LayerPainter::unchangedPixels(const QRectF &area) const
{
    const QImage &source = m_layer.picture.pixels;
    if (source.isNull() || m_land || scale() != QPointF(1, 1) || !m_style.ink.isPlain()
        || !m_content->extent().contains(area) || m_content->extent() != QRectF(m_content->extent().toRect()))
        return {};
    const QRect part = area.toRect();
    return {source.constScanLine(part.y()) + part.x() * sizeof(QRgb), part.width(), part.height(),
            source.bytesPerLine(), source.format()};
}

bool LayerPainter::paint(QImage &target, QPointF corner, qint64 time, Span &span)
{
    const int factor = oversampling();
    if (factor == 1)
        return paintRepeats(target, corner, 1, time, span);
    if (Canvas canvas(target, m_layer.blend, true);
        !m_loops.x.repeats && !m_loops.y.repeats
        && m_content->drawAveraged(canvas, {scale(), -corner}, time, span))
        return canvas.isTouched();
    QImage large(target.size() * factor, target.format());
    if (!paintRepeats(large, corner, factor, time, span))
        return false;
    if (factor == 4)
        halvePixels(sourceIn(large), targetIn(large), large.size());
    halvePixels(sourceIn(large), targetIn(target), target.size() * 2);
    return true;
}

QPointF LayerPainter::scale() const
{
    QPointF scale = QPointF(1, 1) * m_style.zoom * m_layer.scale;
    for (const Axis axis : bothAxes) {
        // Repeats narrower than a pixel would all average to the colour of one.
        if (m_loops[axis].repeats)
            along(scale, axis) = std::max(along(scale, axis), 1 / m_loops[axis].period);
    }
    return scale;
}

// Tiles smaller than a pixel are painted larger and then shrunk, so that each counts toward the average.
int LayerPainter::oversampling() const
{
    if (m_land || m_layer.kind == LayerKind::Image || m_style.zoom >= 1)
        return 1;
    const double cell =
        std::min(m_level.tileSize.width(), m_level.tileSize.height()) * m_style.zoom * m_layer.scale;
    return cell >= 1 ? 1 : cell >= 0.5 ? 2 : 4;
}

std::pair<double, double> LayerPainter::repeatsIn(Axis axis, const QRectF &area) const
{
    const Loop &loop = m_loops[axis];
    const double from = (along(area.topLeft(), axis) - 1) / along(scale(), axis);
    const double to = (along(area.bottomRight(), axis) + 1) / along(scale(), axis);
    double low = along(m_content->extent().topLeft(), axis);
    double high = along(m_content->extent().bottomRight(), axis);
    if (!loop.repeats)
        return {0, low <= to && high >= from ? 0 : -1};
    if (loop.mirrors) {
        const double sum = 2 * loop.start + loop.length;
        std::tie(low, high) = std::pair(std::min(low, sum - high), std::max(high, sum - low));
    }
    // Objects far outside a short period wrap into it only up to a point, which bounds the work.
    const double reach = loop.period * (m_loops.x.repeats && m_loops.y.repeats ? 16 : 1024);
    low = std::max(low, loop.start - reach);
    high = std::min(high, loop.start + reach);
    return {std::ceil((from - high) / loop.period), std::floor((to - low) / loop.period)};
}

bool LayerPainter::paintRepeats(QImage &target, QPointF corner, int magnified, qint64 time, Span &span)
{
    const bool shrinks = m_style.zoom * m_layer.scale < 1;
    Canvas canvas(target, m_layer.blend, shrinks && (m_style.zoom < 1 || m_layer.kind == LayerKind::Image));
    const QRectF area(corner, QSizeF(target.size()) / magnified);
    const auto [left, right] = repeatsIn(Axis::X, area);
    const auto [top, bottom] = repeatsIn(Axis::Y, area);
    for (int row = 0; row <= bottom - top; ++row) {
        for (int column = 0; column <= right - left; ++column) {
            const QPointF repeat(left + column, top + row);
            Mapping mapping{scale() * magnified, -corner * magnified};
            for (const Axis axis : bothAxes) {
                along(mapping.shift, axis) +=
                    m_loops[axis].shift(along(repeat, axis)) * along(mapping.scale, axis);
                if (m_loops[axis].isFlipped(along(repeat, axis)))
                    along(mapping.scale, axis) *= -1;
            }
            m_content->draw(canvas, mapping, time, span);
        }
    }
    return canvas.isTouched();
}
