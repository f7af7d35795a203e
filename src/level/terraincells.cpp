#include "level/terraincells.h"

std::optional<TerrainCells> TerrainCells::of(const Level &level, const Land &land)
{
    const std::optional<TerrainTiles> tiles = terrainTilesOf(level, land.terrain());
    return tiles ? std::optional(TerrainCells(land, *tiles)) : std::nullopt;
}

TerrainCells::TerrainCells(const Land &land, const TerrainTiles &tiles)
    : m_land(&land), m_rules(*tiles.tileset, tiles.set), m_color(tiles.color)
{}

Gid TerrainCells::deepTile() const
{
    return m_rules.tileFor({}, m_color, [](QPoint) { return true; });
}

void TerrainCells::forEachIn(const QRectF &area, int &budget,
                             const std::function<void(const QRectF &, Gid)> &visit) const
{
    const QSizeF size = m_land->own().cell;
    const bool isFloor = m_land->terrain().side == Side::Floor;
    const int top = floorToInt(area.top() / size.height());
    const int bottom = floorToInt(area.bottom() / size.height());
    const double first = std::floor(area.left() / size.width());
    std::array depths{0.0, m_land->shapeDepth(first - 1), m_land->shapeDepth(first)};
    for (int i = 0; i <= area.right() / size.width() - first && budget > 0; ++i) {
        const double column = first + i;
        depths = {depths[1], depths[2], m_land->shapeDepth(column + 1)};
        const int x = int(std::fmod(column, 1 << 29)); // It only picks among variants, which may repeat.
        const std::function isInside = [&](QPoint cell) {
            return (isFloor ? cell.y() : -cell.y() - 1) >= depths[cell.x() - x + 1];
        };
        for (int y = top; y <= bottom && budget-- > 0; ++y) {
            if (const Gid gid = m_rules.tileFor({x, y}, m_color, isInside))
                visit({{column * size.width(), y * size.height()}, size}, gid);
        }
    }
}
