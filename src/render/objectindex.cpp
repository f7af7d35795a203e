#include "render/objectindex.h"

#include "level/grid.h"
#include "render/tilebook.h"

namespace {

QRectF drawnBounds(const Level &level, const Grid &grid, const Object &object)
{
    ObjectFrame frame = drawnFrameOf(level, grid, object);
    if (object.gid & gid::flipDiagonal) {
        const double side = std::abs(frame.box.width()) + std::abs(frame.box.height());
        frame.box.adjust(-side, -side, side, side);
    }
    return frame.bounds();
}

} // namespace

ObjectFrame drawnFrameOf(const Level &level, const Grid &grid, const Object &object)
{
    ObjectFrame frame = frameOf(level, grid, object);
    const TileRef tile = object.gid ? findTile(tilesetsOf(level, object), object.gid) : TileRef();
    if (tile.tileset && !tile.tileset->tileOffset.isNull()) {
        TileLook look;
        look.tileset = tile.tileset;
        const auto pixels = tile.tileset->pixels(tile.id);
        frame.box = look.placed(frame.box, pixels ? pixels->area.size().expandedTo({1, 1}) : level.tileSize);
    }
    return frame;
}

void ObjectIndex::follow(const Level &level, const Layer &layer)
{
    if (std::exchange(m_layer, layer) == layer)
        return;
    m_drawn.clear();
    for (int i = 0; i < layer.objects.size(); ++i) {
        if (layer.objects[i].visible)
            m_drawn.push_back(i);
    }
    if (layer.drawOrder == DrawOrder::TopDown)
        std::ranges::stable_sort(m_drawn, {}, [&](int i) { return layer.objects[i].position.y(); });
    const auto grid = Grid::of(level);
    std::vector<QRectF> boxes;
    for (const int i : m_drawn)
        boxes.push_back(drawnBounds(level, *grid, layer.objects[i]));
    m_boxes = BoxIndex(boxes);
}

std::vector<int> ObjectIndex::touching(const QRectF &area) const
{
    std::vector<int> found = m_boxes.touching(area);
    for (int &index : found)
        index = m_drawn[index];
    return found;
}
