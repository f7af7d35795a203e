#pragma once

#include "level/terraincells.h"
#include "level/terrainscatter.h"
#include "render/objectcontent.h"
#include "render/terrainwall.h"

// Endless terrain: its decorations, its wall, its coins and hazards, and then any objects on its layer.
class TerrainContent : public ObjectContent
{
public:
    TerrainContent(const Level &level, const Layer &layer, const Land &land);

    void setStyle(const Style &style) override;
    QRectF extent() const override;
    void draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span) override;
    void drawWall(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span);

private:
    void drawScatter(ScatterKind kind, Canvas &canvas, const Mapping &mapping, qint64 time, Span &span);

    const Land &m_land;
    std::optional<TerrainCells> m_cells;
    std::vector<Scatterer> m_scatterers; // By kind.
    std::optional<WallPainter> m_wall;
};
