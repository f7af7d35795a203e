#pragma once

#include "level/grid.h"
#include "motion/layerspace.h"
#include "motion/objectindex.h"
#include "motion/piece.h"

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
