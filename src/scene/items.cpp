#include "scene/items.h"

void PatchItem::paint(QPainter *, const QStyleOptionGraphicsItem *, QWidget *)
{
    for (const Patch &patch : m_patches)
        m_batch.add(patch, m_blend);
}

void PatchItem::moveOver(std::span<const Patch> patches)
{
    QRect area;
    for (const Patch &patch : patches)
        area |= patch.area;
    setPos(area.topLeft() - (parentItem() ? parentItem()->pos() : QPointF()));
    if (m_bounds.size() != area.size()) {
        prepareGeometryChange();
        m_bounds.setSize(area.size());
    }
}

void PatchItem::setPatches(std::span<const Patch> patches, Blend blend)
{
    m_patches = patches;
    m_blend = blend;
}

void LayerItem::present(LayerFrame frame)
{
    m_frame = std::move(frame);
    std::span<const Patch> rest = m_frame.patches;
    moveOver(rest);
    size_t bands = 0;
    for (; m_frame.kind == LayerKind::Tiles && !rest.empty(); ++bands) {
        if (bands == m_tiles.size())
            m_tiles.push_back(new TileItem(batch(), this));
        const auto end = std::ranges::find_if(
            rest, [&](const Patch &patch) { return patch.area.y() != rest[0].area.y(); });
        m_tiles[bands]->moveOver({rest.begin(), end});
        m_tiles[bands]->setPatches({rest.begin(), end}, m_frame.blend);
        rest = {end, rest.end()};
    }
    for (size_t i = 0; i < m_tiles.size(); ++i)
        m_tiles[i]->setVisible(i < bands);
    setPatches(rest, m_frame.blend);
}

void LayerItem::release()
{
    setPatches({}, {});
    for (TileItem *tile : m_tiles)
        tile->setPatches({}, {});
    m_frame = {};
}
