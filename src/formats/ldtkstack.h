#pragma once

#include "formats/ldtkdraft.h"

namespace ldtk {

// Spreads tiles that overlap, differ in opacity or lie off the grid over as few layers as keep their order.
class Stack
{
public:
    // No tile is larger than `tileSide`. `corner` is where the first one would have its top-left corner.
    Stack(Draft &draft, QString name, int tileSide, QPointF corner);

    void add(Gid gid, const QRectF &box, double opacity);    // In front of all before it.
    QList<Layer> layers() && { return std::move(m_layers); } // Back to front.

private:
    // Drawing order: a layer's index, then a row and a column.
    using Depth = std::tuple<int, int, int>;

    std::optional<QPoint> cellFor(const QRectF &box) const;
    int layerFrom(int first, LayerKind kind, double opacity);

    Draft &m_draft;
    QString m_name;
    int m_tileSide;
    QPointF m_corner;
    QPointF m_cellOffset;
    QList<Layer> m_layers;
    QHash<QPoint, Depth> m_front; // The foremost tile in each square of a tile's size.
};

} // namespace ldtk
