#include "formats/ldtkstack.h"

namespace ldtk {

// Tiled hangs a tile from its cell's bottom and LDtk from its top, so tiles of another size need an offset.
Stack::Stack(Draft &draft, QString name, int tileSide, QPointF corner)
    : m_draft(draft), m_name(std::move(name)), m_tileSide(tileSide), m_corner(corner),
      m_cellOffset(corner + QPointF(0, tileSide - draft.grid()))
{}

void Stack::add(Gid gid, const QRectF &box, double opacity)
{
    const QRectF span((box.topLeft() - m_corner) / m_tileSide, box.size() / m_tileSide);
    constexpr double touching = 1e-6; // Tiles that share only an edge do not overlap.
    QVarLengthArray<QPoint, 4> squares;
    Depth behind{0, -1, -1};
    for (int y = floorToInt(span.top() + touching); y <= floorToInt(span.bottom() - touching); ++y) {
        for (int x = floorToInt(span.left() + touching); x <= floorToInt(span.right() - touching); ++x) {
            squares << QPoint(x, y);
            behind = std::max(behind, m_front.value({x, y}, behind));
        }
    }

    constexpr int deepestCells = 32; // Objects overlap in any order, so one layer of them takes the rest.
    const int last = std::get<0>(behind);
    Depth depth;
    if (const std::optional<QPoint> cell = cellFor(box); cell && last < deepestCells) {
        const bool isDrawnLater = Depth{last, cell->y(), cell->x()} > behind;
        const int index = layerFrom(isDrawnLater ? last : last + 1, LayerKind::Tiles, opacity);
        m_layers[index].cells.set(*cell, gid);
        depth = {index, cell->y(), cell->x()};
    } else {
        const int index = layerFrom(last, LayerKind::Objects, opacity);
        m_layers[index].objects << m_draft.newTileObject(gid, box);
        depth = {index, 0, 0};
    }
    for (const QPoint square : squares)
        m_front.insert(square, depth);
}

std::optional<QPoint> Stack::cellFor(const QRectF &box) const
{
    const QPointF exact = (box.bottomLeft() - m_cellOffset) / m_draft.grid() - QPointF(0, 1);
    const QPoint cell(floorToInt(exact.x() + 0.5), floorToInt(exact.y() + 0.5));
    const bool isOnGrid = (exact - cell).manhattanLength() < 1e-9;
    if (!isOnGrid || !QRect(QPoint(), m_draft.level().size).contains(cell))
        return {};
    return cell;
}

int Stack::layerFrom(int first, LayerKind kind, double opacity)
{
    for (int index = first; index < m_layers.size(); ++index) {
        if (m_layers.at(index).kind == kind && m_layers.at(index).opacity == opacity)
            return index;
    }
    Layer layer = m_draft.newLayer(kind, m_name + ' ' + QString::number(m_layers.size() + 1));
    layer.opacity = opacity;
    if (kind == LayerKind::Tiles)
        layer.offset = m_cellOffset;
    m_layers << std::move(layer);
    return int(m_layers.size() - 1);
}

} // namespace ldtk
