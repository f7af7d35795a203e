#include "scene/items.h"

#include "render/block.h"

void TileItem::present(Patch patch, Blend blend)
{
    setPos(patch.area.topLeft() - parentItem()->pos());
    m_patch = std::move(patch);
    m_blend = blend;
    setVisible(true);
}

QRectF TileItem::boundingRect() const
{
    return {0, 0, Block::side, Block::side};
}

void TileItem::paint(QPainter *, const QStyleOptionGraphicsItem *, QWidget *)
{
    m_batch.add(m_patch, scenePos().toPoint(), m_blend);
}

void LayerItem::present(LayerFrame frame)
{
    QRect area;
    for (const Patch &patch : frame.patches)
        area |= patch.area;
    setPos(area.topLeft());
    if (m_bounds.size() != area.size()) {
        prepareGeometryChange();
        m_bounds.setSize(area.size());
    }

    const size_t blocks = frame.kind == LayerKind::Tiles ? frame.patches.size() : 0;
    while (m_tiles.size() < blocks)
        m_tiles.push_back(new TileItem(m_batch, this));
    for (size_t i = 0; i < m_tiles.size(); ++i) {
        if (i < blocks)
            m_tiles[i]->present(std::move(frame.patches[i]), frame.blend);
        else
            m_tiles[i]->setVisible(false);
    }
    if (blocks > 0)
        frame.patches.clear();
    m_frame = std::move(frame);
}

void LayerItem::release()
{
    m_frame = {};
    for (TileItem *tile : m_tiles)
        tile->release();
}

void LayerItem::paint(QPainter *, const QStyleOptionGraphicsItem *, QWidget *)
{
    for (const Patch &patch : m_frame.patches)
        m_batch.add(patch, patch.area.topLeft(), m_frame.blend);
}
