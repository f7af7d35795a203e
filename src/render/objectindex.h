#pragma once

#include "level/objects.h"
#include "render/boxindex.h"

// The object's frame, with its box where the tileset's offset and fit put its picture.
ObjectFrame drawnFrameOf(const Level &level, const Grid &grid, const Object &object);

// Finds a layer's visible objects by where they are drawn.
class ObjectIndex
{
public:
    void follow(const Level &level, const Layer &layer);

    bool isEmpty() const { return m_drawn.empty(); }
    QRectF bounds() const { return m_boxes.bounds(); }
    std::vector<int> touching(const QRectF &area) const; // Places in the layer, back to front.

private:
    Layer m_layer;
    std::vector<int> m_drawn;
    BoxIndex m_boxes;
};
