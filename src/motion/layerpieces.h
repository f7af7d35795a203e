#pragma once

#include "level/grid.h"
#include "motion/layerspace.h"
#include "motion/piece.h"

// The objects of one layer that a hero can meet, ordered along the level.
class ObjectIndex
{
public:
    struct Entry
    {
        QRectF bounds;
        double reach = 0; // The furthest right of this entry and all before it.
        int index = 0;
        Role role = Role::None;
    };

    ObjectIndex(const Level &level, const Grid &grid, const Layer &layer);

    bool describes(const Layer &layer) const;
    std::span<const Entry> between(double left, double right) const; // And perhaps some others.
    double bottom() const { return m_bottom; }
    const QList<int> &zones() const { return m_zones; } // Indexes into the layer's objects.

private:
    ObjectList m_objects;
    bool m_solid;
    std::vector<Entry> m_entries;
    QList<int> m_zones;
    double m_bottom = 0;
};

// A tile or object layer, with its scale and its repeats. It works out pieces only when asked for them.
class LayerPieces : public PieceSource
{
public:
    struct Setting
    {
        std::shared_ptr<const Level> level; // Holds the layer.
        QRectF bounds;
        QSize view;
        double overhang = 0; // cellOverhang()
    };

    // `objects` is null for a tile layer.
    LayerPieces(const Setting &setting, const FlatLayer &flat, bool solid,
                std::shared_ptr<const ObjectIndex> objects);

    void collect(const QRectF &area, Pieces &pieces, int &budget) const override;
    double bottom() const; // Level px, below which it has nothing.

private:
    void collectCells(const QRectF &area, Pieces &pieces, int &budget) const;
    void collectObjects(const QRectF &area, Pieces &pieces, int &budget) const;

    Setting m_setting;
    const Layer &m_layer;
    bool m_solid;
    std::shared_ptr<const ObjectIndex> m_objects;
    std::unique_ptr<const Grid> m_grid;
    PerAxis<Loop> m_loops;
    LayerSpace m_space;
};
