#pragma once

#include "level/terrainheight.h"
#include "level/wangrules.h"

#include <QRectF>

// The cells of endless terrain that is filled with tiles. The land must outlive it.
class TerrainCells
{
public:
    static std::optional<TerrainCells> of(const Level &level, const Land &land); // Nothing for another fill.

    Gid deepTile() const; // One from far inside the wall.

    // Visits those that touch the area, each with its box. Each cell looked at costs one of the budget.
    void forEachIn(const QRectF &area, int &budget,
                   const std::function<void(const QRectF &, Gid)> &visit) const;

private:
    TerrainCells(const Land &land, const TerrainTiles &tiles);

    const Land *m_land;
    WangRules m_rules;
    int m_color;
};
