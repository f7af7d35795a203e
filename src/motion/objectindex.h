#pragma once

#include "level/boxindex.h"
#include "level/grid.h"
#include "motion/piece.h"

// The objects of one layer that a hero can meet.
class ObjectIndex
{
public:
    struct Entry
    {
        int index = 0; // Into the layer's objects.
        Role role = Role::None;
    };

    // Takes over what it can from `earlier`, which is null or was made with the same grid and tilesets.
    ObjectIndex(const Level &level, const Grid &grid, const Layer &layer, const ObjectIndex *earlier);

    std::vector<Entry> touching(const QRectF &area) const;
    double bottom() const { return m_bottom; }
    const QList<int> &zones() const { return m_zones; } // Indexes into the layer's objects.

private:
    // A run of the list's pages, indexed by itself so that an edit costs only its own run. Its indexes count
    // from its first object.
    struct Batch
    {
        QList<ObjectList::Page> pages;
        int size = 0;
        std::vector<Entry> entries;
        BoxIndex boxes; // Of the entries.
        QList<int> zones;
    };

    Batch batchOf(const Level &level, const Grid &grid, const QList<ObjectList::Page> &pages) const;

    bool m_solid;
    std::vector<std::shared_ptr<const Batch>> m_batches;
    QList<int> m_zones;
    double m_bottom = 0;
};
