#pragma once

#include "render/frame.h"

#include <QGraphicsItem>

// One block of a tile layer's cells.
class TileItem : public QGraphicsItem
{
public:
    enum { Type = UserType + 1 };

    using QGraphicsItem::QGraphicsItem;

    void present(Patch patch, Blend blend);
    void release() { m_patch = {}; }

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    Patch m_patch;
    Blend m_blend = Blend::Normal;
};

// One leaf layer, placed where the camera puts it. A tile layer's blocks are items of their own under it.
class LayerItem : public QGraphicsItem
{
public:
    enum { Type = UserType + 2 };

    void present(LayerFrame frame);
    void release(); // Lets go of the pixels, so that the cache can reuse them.

    int type() const override { return Type; }
    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *) override;

private:
    LayerFrame m_frame;
    QRectF m_bounds;
    std::vector<TileItem *> m_tiles; // Owned as children; the unused ones are hidden.
};

// At a fractional pixel ratio a widget may begin between two device pixels. Returns the painter to whole
// ones.
void alignToDevicePixels(QPainter &painter);
