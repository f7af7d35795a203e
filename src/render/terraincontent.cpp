#include "render/terraincontent.h"

TerrainContent::TerrainContent(const Level &level, const Layer &layer, const Land &land)
    : ObjectContent(level, layer), m_land(land), m_cells(TerrainCells::of(level, land))
{
    for (const ScatterKind kind : scatterKinds)
        m_scatterers.emplace_back(level, land, kind);
}

void TerrainContent::setStyle(const Style &style)
{
    ObjectContent::setStyle(style);
    m_wall.emplace(m_land, layer().picture, style.ink);
}

QRectF TerrainContent::extent() const
{
    constexpr double far = 1e14;
    auto [top, bottom] = m_land.range();
    for (const Scatterer &scatterer : m_scatterers) {
        top = std::min(top, scatterer.range().first - markerReach());
        bottom = std::max(bottom, scatterer.range().second + markerReach());
    }
    const bool isFloor = m_land.terrain().side == Side::Floor;
    return QRectF(QPointF(-far, isFloor ? top - 1 : -far), QPointF(far, isFloor ? far : bottom + 1))
           | ObjectContent::extent();
}

void TerrainContent::draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    drawScatter(ScatterKind::Decorations, canvas, mapping, time, span);
    drawWall(canvas, mapping, time, span);
    drawScatter(ScatterKind::Coins, canvas, mapping, time, span);
    drawScatter(ScatterKind::Hazards, canvas, mapping, time, span);
    ObjectContent::draw(canvas, mapping, time, span);
}

void TerrainContent::drawScatter(ScatterKind kind, Canvas &canvas, const Mapping &mapping, qint64 time,
                                 Span &span)
{
    const Scatterer &scatterer = m_scatterers[size_t(kind)];
    if (m_land.terrain().scatter(kind).spacing * mapping.scale.x() < finestTerrainDetail)
        return;
    const double reach = markerReach();
    for (const Scattered &item :
         scatterer.touching(mapping.unmap(canvas.rect()).adjusted(-reach, -reach, reach, reach)))
        drawObject(canvas, mapping, scatterer.objectOf(item), time, span);
}

void TerrainContent::drawWall(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    if (!m_cells) {
        m_wall->paint(canvas, mapping);
        return;
    }
    TileBook &book = bookFor({});
    const TileLook &deep = book.look(level().tilesets, m_cells->deepTile());
    const QSizeF cell = level().tileSize;
    if (std::min(cell.width(), cell.height()) * mapping.scale.x() < finestTerrainDetail) {
        Sprite *sprite = deep.spriteAt(time, span);
        m_wall->paint(canvas, mapping,
                      sprite ? std::optional(sprite->copy({1, 1}, 0, true).pixels[0]) : std::nullopt);
        return;
    }
    // Tiles that are larger than their cells stand out of them.
    const QSizeF larger = (deep.size - cell).expandedTo({0, 0});
    const double over = std::max(larger.width(), larger.height())
                        + (deep.tileset ? deep.tileset->tileOffset.manhattanLength() : 0);
    int budget = 1 << 16;
    m_cells->forEachIn(
        mapping.unmap(canvas.rect()).adjusted(-over, -over, over, over), budget,
        [&](const QRectF &box, Gid gid) {
            const TileLook &look = book.look(level().tilesets, gid);
            if (Sprite *sprite = look.spriteAt(time, span)) {
                const QRectF standing(box.bottomLeft() - QPointF(0, look.size.height()), look.size);
                canvas.draw(*sprite, look.placed(standing, sprite->size()), gid & gid::flags, mapping);
            }
        });
    if (m_land.terrain().edgeColor.isValid())
        m_wall->paint(canvas, mapping, 0);
}
