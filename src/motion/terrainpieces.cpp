#include "motion/terrainpieces.h"

#include "motion/outlines.h"

TerrainPieces::TerrainPieces(const LayerPieces::Setting &setting, const FlatLayer &flat, bool solid)
    : m_setting(setting), m_layer(flat.layer->id), m_solid(solid), m_land(*setting.level, *flat.layer),
      m_cells(TerrainCells::of(*setting.level, m_land)),
      m_scatterers{Scatterer(*setting.level, m_land, ScatterKind::Coins),
                   Scatterer(*setting.level, m_land, ScatterKind::Hazards)},
      m_grid(Grid::of(*setting.level)),
      m_toLevel(LayerSpace(flat, {}, setting.level->parallaxOrigin, halfOf(setting.view), 0).toSeen({}))
{}

void TerrainPieces::collect(const QRectF &area, Pieces &pieces, int &budget) const
{
    const QRectF inLayer = m_toLevel.inverted().mapRect(area);
    Pieces own;
    if (m_solid)
        m_cells ? collectCells(inLayer, own, budget) : collectCurve(inLayer, own, budget);
    for (const Scatterer &scatterer : m_scatterers) {
        if (m_land.terrain().scatter(scatterer.kind()).spacing * m_toLevel.m11() < finestTerrainDetail)
            continue;
        const Role role = scatterer.kind() == ScatterKind::Coins ? Role::Coin : Role::Hazard;
        for (const Scattered &item : scatterer.touching(inLayer, budget)) {
            for (Piece &piece : objectPieces(*m_setting.level, *m_grid, scatterer.objectOf(item), role)) {
                piece.origin = {m_layer, 0, {}, item.slot};
                own.push_back(std::move(piece));
            }
        }
    }
    for (Piece &piece : own) {
        piece.outline = m_toLevel.map(piece.outline);
        pieces.push_back(std::move(piece));
    }
}

// One polygon, whose other sides lie outside the area. It is made of fixed stretches, so that its surface is
// the same whatever area is asked for.
void TerrainPieces::collectCurve(const QRectF &area, Pieces &pieces, int &budget) const
{
    const auto [top, bottom] = m_land.range();
    if (side() == Side::Floor ? area.bottom() < top : area.top() > bottom)
        return;
    const double levelPixel = 1 / m_toLevel.m11();
    const double stretch = 32 * levelPixel;
    const double first = std::floor((area.left() - levelPixel) / stretch);
    QPolygonF outline;
    for (int i = 0; outline.isEmpty() || (outline.last().x() < area.right() + levelPixel && budget > 0);
         ++i) {
        const QList<QPointF> part =
            m_land.outline((first + i) * stretch, (first + i + 1) * stretch, levelPixel / 5);
        outline << part.sliced(i > 0);
        budget -= int(part.size());
    }
    const double deep = side() == Side::Floor ? std::max(bottom, area.bottom()) + stretch
                                              : std::min(top, area.top()) - stretch;
    outline << QPointF(outline.last().x(), deep) << QPointF(outline.first().x(), deep);
    pieces.push_back({.outline = outline, .isTerrain = true});
}

void TerrainPieces::collectCells(const QRectF &area, Pieces &pieces, int &budget) const
{
    m_cells->forEachIn(grown(area, m_setting.overhang), budget, [&](const QRectF &box, Gid gid) {
        for (Piece &piece : cellPieces(*m_setting.level, *m_grid, gid, true)) {
            piece.outline.translate(box.bottomLeft());
            piece.isTerrain = true;
            if (piece.role != Role::Coin)
                pieces.push_back(std::move(piece));
        }
    });
}

double TerrainPieces::surfaceAt(double x) const
{
    x = m_toLevel.inverted().map(QPointF(x, 0)).x();
    const double edge = m_land.edge(x);
    const double inward = m_land.terrain().inward();
    std::optional<double> depth;
    if (m_cells) { // Their collision shapes may not fill their cells.
        Pieces pieces;
        int budget = 1 << 12;
        const double cell = m_land.own().cell.height();
        const auto [top, bottom] = m_land.range();
        collectCells({QPointF(x, std::max(top - 2 * cell, edge - 64 * cell)),
                      QPointF(x, std::min(bottom + 2 * cell, edge + 64 * cell))},
                     pieces, budget);
        for (const Piece &piece : pieces) {
            for (qsizetype i = 0; i < piece.outline.size() - !piece.closed; ++i) {
                const QPointF from = piece.outline[i];
                const QPointF to = piece.outline[(i + 1) % piece.outline.size()];
                if ((from.x() <= x) == (to.x() <= x))
                    continue;
                const double met = inward * std::lerp(from.y(), to.y(), (x - from.x()) / (to.x() - from.x()));
                depth = std::min(met, depth.value_or(met));
            }
        }
    }
    return m_toLevel.map(QPointF(0, depth ? inward * *depth : edge)).y();
}
