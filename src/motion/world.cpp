#include "motion/world.h"

#include "level/playfields.h"
#include "level/playproperties.h"
#include "motion/layerpieces.h"
#include "motion/outlines.h"
#include "motion/parallax.h"
#include "motion/terrainpieces.h"

namespace {

bool movesWithLevel(const FlatLayer &flat)
{
    return flat.speed == QPointF(1, 1) && flat.layer->drift.isNull();
}

qint64 tileCount(const Cells &cells)
{
    qint64 count = 0;
    std::vector<Gid> row;
    const QList<QRect> chunks = cells.chunks();
    for (qsizetype i = 0; i < chunks.size();) {
        QRect run = chunks[i]; // Neighbours are read together, which spares most lookups.
        while (++i < chunks.size() && chunks[i].topLeft() == run.topRight() + QPoint(1, 0))
            run |= chunks[i];
        row.resize(run.width());
        for (int y = run.top(); y <= run.bottom(); ++y) {
            cells.readRow({run.left(), y}, row);
            count += std::ssize(row) - std::count(row.begin(), row.end(), 0U);
        }
    }
    return count;
}

LayerId guessSolid(const QList<FlatLayer> &layers, LayerId previous)
{
    QList<const Layer *> candidates;
    for (const FlatLayer &flat : layers) {
        if (flat.layer->solid)
            return 0;
        if (movesWithLevel(flat) && !flat.layer->cells.isEmpty())
            candidates << flat.layer;
    }
    if (std::ranges::find(candidates, previous, &Layer::id) != candidates.end())
        return previous;
    std::pair<qint64, LayerId> fullest{0, 0};
    for (const Layer *layer : std::as_const(candidates)) {
        if (const qint64 count = candidates.size() == 1 ? 1 : tileCount(layer->cells); count >= fullest.first)
            fullest = {count, layer->id};
    }
    return fullest.second;
}

bool hasCoinOrHazardTiles(const Level &level)
{
    return std::ranges::any_of(level.tilesets, [](const Tileset &tileset) {
        return std::ranges::any_of(tileset.tiles, [](const Tile &tile) {
            return isClass(tile.className, "coin") || isClass(tile.className, "hazard");
        });
    });
}

QRectF boxInLevel(const Level &level, const Grid &grid, QSize view, const FlatLayer &flat,
                  const Object &object)
{
    const QRectF box = frameOf(level, grid, object).bounds().normalized();
    return {box.topLeft() * flat.layer->scale + positionOf(flat, level.parallaxOrigin, view),
            box.size() * flat.layer->scale};
}

} // namespace

std::optional<HeroStart> findHero(const Level &level)
{
    for (const FlatLayer &flat : flatten(level)) {
        int index = 0;
        for (const Object &object : flat.layer->objects) {
            if (isClass(effectiveClass(level, object), "hero")) {
                return HeroStart{&object, originOf(*flat.layer, index),
                                 boxInLevel(level, *Grid::of(level), gameView(level), flat, object)};
            }
            ++index;
        }
    }
    return {};
}

ObjectSelection selectionOf(const Level &level, const Origin &origin)
{
    const Layer *layer = findLayer(level, origin.layer);
    for (int index = 0; layer && index < layer->objects.size(); ++index) {
        if (originOf(*layer, index) == origin)
            return {{origin.layer, {index}}};
    }
    return {};
}

void World::setLevel(const Level &level)
{
    const bool sameTiles =
        m_level && m_level->tilesets.isSharedWith(level.tilesets) && m_level->tileSize == level.tileSize;
    const auto oldIndexes = std::exchange(m_indexes, {});
    m_level = std::make_shared<const Level>(level);
    m_bounds = pixelBounds(level);
    m_bottom = m_bounds.bottom();
    m_sources.clear();
    m_walls.clear();
    m_zones.clear();
    m_nearArea.reset();
    const QList<FlatLayer> layers =
        level.orientation == Orientation::Orthogonal ? flatten(*m_level) : QList<FlatLayer>();
    m_guessedSolid = guessSolid(layers, m_guessedSolid);

    const auto grid = Grid::of(level);
    if (!sameTiles)
        m_overhang = cellOverhang(level, *grid);
    const LayerPieces::Setting setting{m_level, m_bounds, gameView(level), m_overhang};
    m_anyIsMarked = std::ranges::any_of(layers, [](const FlatLayer &flat) { return flat.layer->solid; });
    const bool tilesHaveRoles = hasCoinOrHazardTiles(level);
    for (const FlatLayer &flat : layers) {
        const Layer &layer = *flat.layer;
        std::shared_ptr<const ObjectIndex> index;
        if (!layer.objects.isEmpty()) {
            index = std::make_shared<const ObjectIndex>(
                level, *grid, layer, sameTiles ? oldIndexes.value(layer.id).get() : nullptr);
            m_indexes.insert(layer.id, index);
            for (const int zone : index->zones()) {
                const Object &object = layer.objects[zone];
                if (const QRectF area = boxInLevel(level, *grid, setting.view, flat, object); !area.isEmpty())
                    m_zones.append({originOf(layer, zone), area, settingsOf(level, object, zoneFields())});
            }
        }
        if (!takesPart(flat))
            continue;
        const bool solid = isSolid(layer);
        if (layer.terrain) {
            const auto source = std::make_shared<const TerrainPieces>(setting, flat, hasSolidWall(flat));
            m_sources.push_back(source);
            if (hasSolidWall(flat)) {
                m_walls.push_back(source);
                m_bottom = std::max(m_bottom, source->bottom());
            }
        }
        if (index || (!layer.cells.isEmpty() && (solid || tilesHaveRoles))) {
            const auto source = std::make_shared<const LayerPieces>(setting, flat, solid, index);
            m_sources.push_back(source);
            if (solid && !level.bounded)
                m_bottom = std::max(m_bottom, source->bottom());
        }
    }
}

bool World::isSolid(const Layer &layer) const
{
    return layer.solid || (m_guessedSolid != 0 && layer.id == m_guessedSolid);
}

bool World::takesPart(const FlatLayer &flat) const
{
    return isSolid(*flat.layer) || movesWithLevel(flat);
}

bool World::hasSolidWall(const FlatLayer &flat) const
{
    return isSolid(*flat.layer) || (movesWithLevel(flat) && !m_anyIsMarked);
}

std::optional<double> World::surfaceAt(Side side, double x) const
{
    std::optional<double> innermost;
    for (const auto &wall : m_walls) {
        if (wall->side() != side)
            continue;
        const double y = wall->surfaceAt(x);
        if (!innermost || (y < *innermost) == (side == Side::Floor))
            innermost = y;
    }
    return innermost;
}

Pieces World::piecesIn(const QRectF &area, int budget) const
{
    Pieces pieces;
    for (const auto &source : m_sources) {
        int left = budget;
        source->collect(area, pieces, left);
    }
    for (Piece &piece : pieces)
        piece.bounds = piece.outline.boundingRect();
    std::erase_if(pieces, [&](const Piece &piece) { return !meets(piece.bounds, area); });
    return pieces;
}

const Pieces &World::near(const QRectF &area) const
{
    if (!m_nearArea || area.left() < m_nearArea->left() || area.right() > m_nearArea->right()
        || area.top() < m_nearArea->top() || area.bottom() > m_nearArea->bottom()) {
        m_nearArea = grown(area, 2.0 * m_level->tileSize.height());
        m_near = piecesIn(*m_nearArea, 1 << 16);
    }
    return m_near;
}
