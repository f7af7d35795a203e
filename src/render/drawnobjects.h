#pragma once

#include "level/boxindex.h"
#include "level/objects.h"

// The object's frame, with its box where the tileset's offset and fit put its picture.
ObjectFrame drawnFrameOf(const Level &level, const Grid &grid, const Object &object);

// Finds a layer's visible objects by where they are drawn. It is built once, and the pages of objects that
// edits have touched since are searched one by one, until there are too many.
class DrawnObjects
{
public:
    // The level's grid and tilesets must stay the same. Returns the areas that have changed, or nothing if
    // any may have.
    std::optional<QList<QRectF>> follow(const Level &level, const Layer &layer);

    std::optional<QRectF> bounds() const;                // May be larger than it need be.
    std::vector<int> touching(const QRectF &area) const; // Places in the layer, back to front.

private:
    struct Entry
    {
        int page;
        int place;
    };

    void rebuild(const Level &level);
    bool catchUp(const Level &level);

    ObjectList m_objects;
    DrawOrder m_order = DrawOrder::TopDown;

    ObjectList m_built;
    std::vector<Entry> m_entries; // In m_built, back to front.
    BoxIndex m_boxes;
    std::vector<int> m_pageStarts; // Where each of its pages begins now; -1 if it has changed.
    std::vector<std::pair<QRectF, int>> m_loose;
};
