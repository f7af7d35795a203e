#include "check/opacity.h"

namespace {

bool isOpaqueIn(const QImage &pixels, const QRect &area)
{
    if (!pixels.rect().contains(area))
        return false;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y)) + area.x();
        if (!std::all_of(row, row + area.width(), [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            return false;
    }
    return true;
}

// The whole units that an area touches, forgiving the noise of arithmetic.
QRect unitsUnder(const QRectF &area, QSizeF unit)
{
    constexpr double noise = 1e-6;
    return {QPoint(floorToInt(area.left() / unit.width() + noise),
                   floorToInt(area.top() / unit.height() + noise)),
            QPoint(floorToInt(area.right() / unit.width() - noise),
                   floorToInt(area.bottom() / unit.height() - noise))};
}

} // namespace

bool Opacity::isPossible() const
{
    const Layer &layer = *m_leaf.layer;
    return m_leaf.canHide() && m_leaf.opacity >= 1 && m_leaf.tint.alpha() == 255
           && (!layer.picture.pixels.isNull()
               || (!layer.cells.isEmpty() && m_survey.level.orientation == Orientation::Orthogonal));
}

bool Opacity::covers(const QRectF &area)
{
    const Layer &layer = *m_leaf.layer;
    QPointF low = area.topLeft() / layer.scale;
    QPointF high = area.bottomRight() / layer.scale;
    for (const Axis axis : bothAxes) {
        const Loop &loop = m_leaf.loops[axis];
        if (loop.repeats && (along(low, axis) < loop.start || along(high, axis) > loop.start + loop.period)) {
            along(low, axis) = loop.start;
            along(high, axis) = loop.start + loop.period;
        }
    }
    if (layer.kind == LayerKind::Image)
        return isOpaqueIn(layer.picture.pixels, unitsUnder({low, high}, {1, 1}));
    return coversCells(unitsUnder({low, high}, m_survey.level.tileSize).translated(-layer.firstCell));
}

bool Opacity::coversCells(const QRect &cells)
{
    constexpr int piece = 256;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); x += piece) {
            m_row.resize(std::min(piece, cells.right() + 1 - x));
            m_leaf.layer->cells.readRow({x, y}, m_row);
            if (!std::ranges::all_of(m_row, [&](Gid gid) { return fillsCell(gid::number(gid)); }))
                return false;
        }
    }
    return true;
}

bool Opacity::fillsCell(int number)
{
    if (const auto known = m_fillsCell.constFind(number); known != m_fillsCell.cend())
        return *known;
    const auto [tileset, id] = findTile(m_survey.level.tilesets, number);
    const auto isFull = [&, tileset = tileset](int shown) {
        const std::optional<TilePixels> tile = tileset->pixels(shown);
        return tile && tile->area.size() == m_survey.level.tileSize
               && isOpaqueIn(tile->picture->pixels, tile->area);
    };
    const Tile *described = tileset ? tileset->tile(id) : nullptr;
    return m_fillsCell[number] =
               number != 0 && tileset && tileset->tileOffset.isNull() && isFull(id)
               && (!described || std::ranges::all_of(described->animation, isFull, &AnimationFrame::tile));
}

QRectF sweptArea(const Survey &survey, const Leaf &leaf)
{
    QRectF area;
    for (const Reach &reach : survey.reaches) {
        const auto [left, right] = survey.travel(leaf, reach, Axis::X);
        const auto [top, bottom] = survey.travel(leaf, reach, Axis::Y);
        area |= QRectF(QPointF(-right - reach.trimmed, -bottom),
                       QPointF(reach.view.width() + reach.trimmed - left, reach.view.height() - top));
    }
    return area;
}
