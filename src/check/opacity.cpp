#include "check/opacity.h"

namespace {

// A pixel of the area that is not opaque or lies outside the picture, if there is one.
std::optional<QPoint> holeIn(const QImage &pixels, const QRect &area)
{
    if (!pixels.rect().contains(area))
        return pixels.rect().contains(area.topLeft()) ? area.bottomRight() : area.topLeft();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        const QRgb *end = row + area.right() + 1;
        const QRgb *hole = std::find_if(row + area.x(), end, [](QRgb pixel) { return qAlpha(pixel) < 255; });
        if (hole != end)
            return QPoint(int(hole - row), y);
    }
    return {};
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
    if (layer.kind == LayerKind::Image) {
        const QRect part = unitsUnder({low, high}, {1, 1});
        if (!m_lastHole || !part.contains(*m_lastHole))
            m_lastHole = holeIn(layer.picture.pixels, part);
        return !m_lastHole;
    }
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
    const TileRef ref = findTile(m_survey.level.tilesets, number);
    const Tileset *tileset = ref.tileset;
    const auto isFull = [&](int shown) {
        const std::optional<TilePixels> tile = tileset->pixels(shown);
        return tile && tile->area.size() == m_survey.level.tileSize
               && !holeIn(tile->picture->pixels, tile->area);
    };
    const Tile *described = ref.tile();
    return m_fillsCell[number] =
               number != 0 && tileset && tileset->tileOffset.isNull() && isFull(ref.id)
               && (!described || std::ranges::all_of(described->animation, isFull, &AnimationFrame::tile));
}
