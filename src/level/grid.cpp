#include "level/grid.h"

#include "level/level.h"

namespace {

// Orthogonal, isometric and oblique grids: squares, seen through one transform.
class AffineGrid : public Grid
{
public:
    AffineGrid(const QTransform &toPixels, QPointF anchorInCell, QSizeF objectUnit)
        : m_toPixels(toPixels), m_toCells(toPixels.inverted()), m_anchorInCell(anchorInCell),
          m_objectUnit(objectUnit)
    {}

    QPointF anchor(QPoint cell) const override { return m_toPixels.map(cell + m_anchorInCell); }

    QPolygonF outline(QPoint cell) const override
    {
        return m_toPixels.map(QPolygonF(QRectF(cell, QSizeF(1, 1))));
    }

    QPoint cellAt(QPointF point) const override
    {
        constexpr double inversionError = 1e-9;
        const QPointF cell = m_toCells.map(point);
        return {floorToInt(cell.x() + inversionError), floorToInt(cell.y() + inversionError)};
    }

    QRectF bounds(const QRect &cells) const override { return m_toPixels.mapRect(QRectF(cells)); }

    QTransform objectSpace() const override
    {
        const QTransform &t = m_toPixels;
        const auto [w, h] = m_objectUnit;
        return {t.m11() / w, t.m12() / w, t.m21() / h, t.m22() / h, t.dx(), t.dy()};
    }

private:
    QTransform m_toPixels;
    QTransform m_toCells;
    QPointF m_anchorInCell;
    QSizeF m_objectUnit; // A cell, in objects' coordinates.
};

// Hexagons in rows, every other row shifted by half a cell. Diamonds are hexagons whose side is 0,
// and shifted columns are shifted rows with x and y swapped.
class StaggeredGrid : public Grid
{
public:
    StaggeredGrid(const Level &level, QSize tile, int side)
        : m_swapped(level.staggerAxis == Axis::X), m_shiftedParity(level.staggerIndex == StaggerIndex::Odd),
          m_halfWidth(std::max(1, (m_swapped ? tile.height() : tile.width()) / 2)), m_side(side),
          m_slope(std::max(0, ((m_swapped ? tile.width() : tile.height()) - side) / 2)),
          m_rowHeight(std::max(1.0, m_side + m_slope))
    {}

    QPointF anchor(QPoint cell) const override
    {
        return swapped(corner(swapped(cell)))
               + QPointF(0, m_swapped ? 2 * m_halfWidth : m_rowHeight + m_slope);
    }

    QPolygonF outline(QPoint cell) const override
    {
        QPolygonF points({{m_halfWidth, 0},
                          {2 * m_halfWidth, m_slope},
                          {2 * m_halfWidth, m_rowHeight},
                          {m_halfWidth, m_rowHeight + m_slope},
                          {0, m_rowHeight},
                          {0, m_slope},
                          {m_halfWidth, 0}});
        for (QPointF &point : points)
            point = swapped(point + corner(swapped(cell)));
        return points;
    }

    QPoint cellAt(QPointF point) const override
    {
        point = swapped(point);
        const auto cellInRow = [&](int row) {
            return QPoint(floorToInt((point.x() - corner({0, row}).x()) / (2 * m_halfWidth)), row);
        };
        const QPoint cell = cellInRow(floorToInt(point.y() / m_rowHeight));
        const QPointF inCell = point - corner(cell);
        const bool aboveItsRoof = inCell.y() * m_halfWidth < std::abs(inCell.x() - m_halfWidth) * m_slope;
        return swapped(aboveItsRoof ? cellInRow(cell.y() - 1) : cell);
    }

    QRectF bounds(const QRect &cells) const override
    {
        const QRect area(swapped(cells.topLeft()), swapped(cells.bottomRight()));
        const bool bothKindsOfRow = area.height() > 1;
        const QPointF first(bothKindsOfRow ? area.x() * 2 * m_halfWidth : corner(area.topLeft()).x(),
                            area.y() * m_rowHeight);
        const QPointF extent((2.0 * area.width() + bothKindsOfRow) * m_halfWidth,
                             area.height() * m_rowHeight + m_slope);
        return {swapped(first), swapped(first + extent)};
    }

    QTransform objectSpace() const override { return {}; }

private:
    template<typename Point>
    Point swapped(Point point) const
    {
        return m_swapped ? point.transposed() : point;
    }

    QPointF corner(QPoint cell) const
    {
        const bool shifted = (cell.y() & 1) == m_shiftedParity;
        return {(2.0 * cell.x() + shifted) * m_halfWidth, cell.y() * m_rowHeight};
    }

    bool m_swapped;
    int m_shiftedParity;
    double m_halfWidth;
    double m_side;
    double m_slope; // The height of a hexagon's roof.
    double m_rowHeight;
};

} // namespace

std::unique_ptr<const Grid> Grid::of(const Level &level)
{
    const QSize tile = level.tileSize.expandedTo({1, 1});
    const double w = tile.width();
    const double h = tile.height();
    switch (level.orientation) {
    case Orientation::Isometric: {
        const QTransform diamonds(w / 2, h / 2, -w / 2, h / 2, std::floor(level.size.height() * w / 2), 0);
        return std::make_unique<AffineGrid>(diamonds, QPointF(0.5, 1.5), QSizeF(h, h));
    }
    case Orientation::Oblique:
        return std::make_unique<AffineGrid>(QTransform(w, level.skew.y(), level.skew.x(), h, 0, 0),
                                            QPointF(0, 1), tile);
    case Orientation::Staggered:
        return std::make_unique<StaggeredGrid>(level, tile, 0);
    case Orientation::Hexagonal:
        return std::make_unique<StaggeredGrid>(level, tile, level.hexSide);
    case Orientation::Orthogonal:
        break;
    }
    return std::make_unique<AffineGrid>(QTransform::fromScale(w, h), QPointF(0, 1), tile);
}

QRect Grid::cellsNear(const QRectF &area) const
{
    QRect cells;
    for (const QPointF corner : {area.topLeft(), area.topRight(), area.bottomLeft(), area.bottomRight()})
        cells |= QRect(cellAt(corner), QSize(1, 1));
    return cells.adjusted(-1, -1, 1, 1);
}
