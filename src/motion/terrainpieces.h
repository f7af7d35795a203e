#pragma once

#include "level/grid.h"
#include "level/terraincells.h"
#include "level/terrainscatter.h"
#include "motion/layerpieces.h"

// Endless terrain's wall, coins and hazards.
class TerrainPieces : public PieceSource
{
public:
    TerrainPieces(const LayerPieces::Setting &setting, const FlatLayer &flat, bool solid);

    void collect(const QRectF &area, Pieces &pieces, int &budget) const override;

    // In level px.
    Side side() const { return m_land.terrain().side; }
    double surfaceAt(double x) const;
    double bottom() const { return m_toLevel.map(QPointF(0, m_land.range().second)).y(); }

private:
    void collectCurve(const QRectF &area, Pieces &pieces, int &budget) const;
    void collectCells(const QRectF &area, Pieces &pieces, int &budget) const;

    LayerPieces::Setting m_setting;
    LayerId m_layer;
    bool m_solid;
    Land m_land;
    std::optional<TerrainCells> m_cells;
    std::array<Scatterer, 2> m_scatterers;
    std::unique_ptr<const Grid> m_grid;
    QTransform m_toLevel;
};
