#include "level/terrainheight.h"

#include "level/layertree.h"
#include "level/terrainedits.h"
#include "level/wangsets.h"

namespace {

// Of the vertices of one octave, `place` steps from x = 0.
double octaveAt(const Terrain &terrain, int octave, double place)
{
    const double index = std::floor(place);
    const double t = place - index;
    const auto vertex = [&](int next) { return terrainChance(terrain.seed, octave, index + next); };
    const double from = vertex(0);
    const double to = vertex(1);
    const double rise = to - from;
    if (terrain.shape == TerrainShape::Straight)
        return from + rise * t;
    // The harmonic mean is never steep enough to carry the curve past either vertex.
    const auto slope = [&](double beside) {
        return beside * rise > 0 ? 2 * beside * rise / (beside + rise) : 0;
    };
    const double first = slope(from - vertex(-1));
    const double last = slope(vertex(2) - to);
    return from + t * (first + t * (3 * rise - 2 * first - last + t * (first + last - 2 * rise)));
}

Land::Wall wallOf(const Level &level, const Layer &layer)
{
    Land::Wall wall{*layer.terrain, layer.id};
    if (const std::optional<TerrainTiles> tiles = terrainTilesOf(level, wall.terrain)) {
        wall.cell = level.tileSize;
        wall.byCorners = kindOf(tiles->set) == WangKind::Corner;
    }
    return wall;
}

bool makeCorridor(const FlatLayer &floor, const FlatLayer &ceiling)
{
    const Layer &low = *floor.layer;
    const Layer &high = *ceiling.layer;
    return low.terrain && low.terrain->side == Side::Floor && low.terrain->ceiling == high.id && high.terrain
           && high.terrain->side == Side::Ceiling && floor.speed == ceiling.speed && low.drift == high.drift
           && low.scale == high.scale;
}

} // namespace

quint32 terrainHash(int seed, int stream, double index)
{
    const auto whole = quint64(qint64(std::min(0x1p62, std::max(-0x1p62, index))));
    quint32 hash = 0;
    for (const quint32 word : {quint32(seed), quint32(stream), quint32(whole >> 32), quint32(whole)}) {
        hash += word + 0x9e3779b9;
        hash = (hash ^ hash >> 16) * 0x7feb352d;
        hash = (hash ^ hash >> 15) * 0x846ca68b;
        hash ^= hash >> 16;
    }
    return hash;
}

double terrainChance(int seed, int stream, double index)
{
    return terrainHash(seed, stream, index) / 0x1p32;
}

double terrainHeight(const Terrain &terrain, double x)
{
    double sum = 0;
    double total = 0;
    double weight = 1;
    double step = terrain.step;
    for (int octave = 0; octave < terrain.octaves; ++octave) {
        sum += weight * octaveAt(terrain, octave, x / step);
        total += weight;
        weight *= terrain.roughness;
        step /= 2;
    }
    const double span = terrain.bottom() - terrain.top();
    const double lost = span * terrain.ramp * std::clamp(x / terrain.rampLength, 0.0, 1.0);
    const double y =
        terrain.top() + (terrain.side == Side::Ceiling ? lost : 0) + (span - lost) * (sum / total);
    return std::clamp(y, terrain.top(), terrain.bottom());
}

Level reseeded(Level level, int number, int run)
{
    const Level stored = level;
    forEachLayer(stored.layers, [&](const Layer &layer) {
        if (!layer.terrain || !layer.terrain->reseeds)
            return;
        editTerrain(*findLayer(level, layer.id),
                    [&](Terrain &terrain) { terrain.seed = int(terrainHash(terrain.seed, number, run)); });
    });
    return level;
}

std::optional<TerrainTiles> terrainTilesOf(const Level &level, const Terrain &terrain)
{
    if (terrain.fill != TerrainFill::Tiles || level.orientation != Orientation::Orthogonal)
        return {};
    for (const Tileset &tileset : level.tilesets) {
        if (!terrain.tileset.isEmpty() && tileset.name != terrain.tileset)
            continue;
        for (const WangSet &set : wangSetsOf(tileset)) {
            if ((terrain.wangSet.isEmpty() || set.name == terrain.wangSet)
                && terrain.wangColor <= set.colors.size())
                return TerrainTiles{&tileset, set, terrain.wangColor};
        }
    }
    return {};
}

Land::Land(const Level &level, const Layer &layer) : m_own(wallOf(level, layer))
{
    const QList<FlatLayer> all = flatten(level);
    const LayerId ceilingId = terrain().side == Side::Floor ? terrain().ceiling : layer.id;
    const auto ceiling =
        std::ranges::find(all, ceilingId, [](const FlatLayer &flat) { return flat.layer->id; });
    if (ceiling == all.end())
        return;
    const auto floor =
        std::ranges::find_if(all, [&](const FlatLayer &flat) { return makeCorridor(flat, *ceiling); });
    if (floor == all.end() || (terrain().side == Side::Floor && floor->layer->id != layer.id))
        return;
    const auto [own, other] =
        terrain().side == Side::Floor ? std::pair(floor, ceiling) : std::pair(ceiling, floor);
    m_other = wallOf(level, *other->layer);
    m_other->origin = (other->offset - own->offset) / layer.scale;
    m_other->terrain.taken = {};
}

std::pair<double, double> Land::rangeOf(const Wall &wall) const
{
    double top = wall.origin.y() + wall.terrain.top();
    if (m_other && wall.terrain.side == Side::Ceiling) {
        const Wall &floor = &wall == &m_own ? *m_other : m_own;
        top = std::min(top, floor.origin.y() + floor.terrain.bottom() - floor.terrain.gap);
    }
    return {top - wall.cell.height(), wall.origin.y() + wall.terrain.bottom() + wall.cell.height()};
}

double Land::curveOf(const Wall &wall, double x) const
{
    const auto alone = [x](const Wall &each) {
        return each.origin.y() + terrainHeight(each.terrain, x - each.origin.x());
    };
    if (!m_other)
        return alone(wall);
    const Wall &floor = terrain().side == Side::Floor ? m_own : *m_other;
    const Wall &ceiling = terrain().side == Side::Floor ? *m_other : m_own;
    const double gap = floor.terrain.gap;
    const double above = std::min(alone(ceiling), floor.origin.y() + floor.terrain.bottom() - gap);
    return &wall == &ceiling ? above : std::max(alone(floor), above + gap);
}

// Rounds into the wall, which keeps the least gap. A corner set's tiles reach a cell beyond its shape.
double Land::shapeDepthOf(const Wall &wall, double column) const
{
    const int more = wall.byCorners;
    double depth = -std::numeric_limits<double>::infinity();
    for (int side = -more; side <= 1 + more; ++side) {
        const double y =
            curveOf(wall, wall.origin.x() + (column + side) * wall.cell.width()) - wall.origin.y();
        depth = std::max(depth, std::ceil(wall.terrain.inward() * y / wall.cell.height()));
    }
    return depth + more;
}

double Land::edgeOf(const Wall &wall, double x) const
{
    if (wall.cell.isEmpty())
        return curveOf(wall, x);
    const double column = std::floor((x - wall.origin.x()) / wall.cell.width());
    double depth = shapeDepthOf(wall, column);
    if (wall.byCorners)
        depth = std::min({depth, shapeDepthOf(wall, column - 1), shapeDepthOf(wall, column + 1)}) - 1;
    return wall.origin.y() + wall.terrain.inward() * depth * wall.cell.height();
}

QList<QPointF> Land::outline(double from, double to, double tolerance) const
{
    // Between multiples of the finest step the curve is simple enough to be judged by a few points.
    const auto finest = [](const Terrain &terrain) { return std::ldexp(terrain.step, 1 - terrain.octaves); };
    double stride = finest(terrain());
    while (m_other && stride > finest(m_other->terrain))
        stride /= 2;
    while (stride < tolerance)
        stride *= 2;
    stride = m_own.cell.isEmpty() ? stride : m_own.cell.width();
    QList<QPointF> line{{from, edge(from)}};
    const double first = std::floor(from / stride);
    for (int i = 1; i <= floorToInt(to / stride - first) + 1 && line.last().x() < to; ++i) {
        const double x = std::min(to, (first + i) * stride);
        if (m_own.cell.isEmpty())
            refine(line, {x, edge(x)}, tolerance, 24);
        else if (const double y = edge(x - 1e-3); y == line.last().y())
            line << QPointF(x, y);
        else
            line << QPointF(line.last().x(), y) << QPointF(x, y);
    }
    return line;
}

void Land::refine(QList<QPointF> &line, QPointF to, double tolerance, int halvings) const
{
    const QPointF from = line.last();
    const auto strays = [&](double share) {
        const QPointF point = from + (to - from) * share;
        return std::abs(edge(point.x()) - point.y()) > tolerance / 2;
    };
    if (halvings == 0 || to.x() - from.x() < tolerance / 8
        || std::ranges::none_of(std::array{0.5, 0.2, 0.8}, strays)) {
        line << to;
        return;
    }
    const double middle = (from.x() + to.x()) / 2;
    refine(line, {middle, edge(middle)}, tolerance, halvings - 1);
    refine(line, to, tolerance, halvings - 1);
}
