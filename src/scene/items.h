#pragma once

#include "render/batch.h"

#include <QGraphicsItem>

// Shows patches of the scene's frame. It paints by adding them to the scene's batch, which the scene draws
// once all items have.
class PatchItem : public QGraphicsItem
{
public:
    explicit PatchItem(Batch &batch, QGraphicsItem *parent = nullptr) : QGraphicsItem(parent), m_batch(batch)
    {}

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

    void moveOver(std::span<const Patch> patches);
    void setPatches(std::span<const Patch> patches, Blend blend);

protected:
    Batch &batch() const { return m_batch; }

private:
    Batch &m_batch;
    std::span<const Patch> m_patches;
    Blend m_blend = Blend::Normal;
    QRectF m_bounds;
};

// One band of a tile layer's cells, a block high.
class TileItem : public PatchItem
{
public:
    enum { Type = UserType + 1 };

    using PatchItem::PatchItem;
    int type() const override { return Type; }
};

// One leaf layer, placed where the camera puts it. A tile layer's bands are items of their own under it.
class LayerItem : public PatchItem
{
public:
    enum { Type = UserType + 2 };

    using PatchItem::PatchItem;
    int type() const override { return Type; }

    void present(LayerFrame frame);
    void release(); // Lets go of the pixels, so that the cache can reuse them.

private:
    LayerFrame m_frame;
    std::vector<TileItem *> m_tiles; // Owned as children; the unused ones are hidden.
};
