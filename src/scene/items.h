#pragma once

#include "render/batch.h"

#include <QGraphicsItem>

// Items paint by adding to their scene's batch, which the scene draws once they all have.

// One block of a tile layer's cells.
class TileItem : public QGraphicsItem
{
public:
    enum { Type = UserType + 1 };

    TileItem(Batch &batch, QGraphicsItem *layer) : QGraphicsItem(layer), m_batch(batch) {}

    void present(Patch patch, Blend blend);
    void release() { m_patch = {}; }

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    Batch &m_batch;
    Patch m_patch;
    Blend m_blend = Blend::Normal;
};

// One leaf layer, placed where the camera puts it. A tile layer's blocks are items of their own under it.
class LayerItem : public QGraphicsItem
{
public:
    enum { Type = UserType + 2 };

    explicit LayerItem(Batch &batch) : m_batch(batch) {}

    void present(LayerFrame frame);
    void release(); // Lets go of the pixels, so that the cache can reuse them.

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    Batch &m_batch;
    LayerFrame m_frame;
    QRectF m_bounds;
    std::vector<TileItem *> m_tiles; // Owned as children; the unused ones are hidden.
};
