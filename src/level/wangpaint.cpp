#include "level/wangpaint.h"

#include "level/layertree.h"
#include "level/wangrules.h"

namespace {

using WangChanges = QHash<QPoint, Gid>;

// A layer before the stroke, as a terrain sees it.
class WangField
{
public:
    WangField(const Level &level, const Paint &paint, const WangRules &rules)
        : m_level(level), m_layer(*findLayer(level, paint.current)), m_paint(paint), m_rules(rules),
          m_inside(paintableCells(level, m_layer))
    {}

    bool contains(QPoint cell) const { return m_inside.contains(cell); }

    WangRules::Look lookAt(QPoint cell) const
    {
        return m_rules.lookOf(m_layer.cells.at(cell - m_layer.firstCell));
    }

    // None beyond the level's edge or a mirrored seam, where terrain simply goes on.
    std::optional<QPoint> beside(QPoint cell, QPoint way) const
    {
        const QPoint other = walked(cell, way);
        return contains(other) && walked(other, -way) == cell ? std::optional(other) : std::nullopt;
    }

private:
    QPoint walked(QPoint cell, QPoint way) const
    {
        const QPoint place = isStaggered(m_level) ? staggeredStep(cell, way) : cell + way;
        return m_paint.sourceOf ? m_paint.sourceOf(place) : place;
    }

    // Tiles lie as on an isometric grid: their top edge faces up and to the right.
    QPoint staggeredStep(QPoint cell, QPoint way) const
    {
        const auto inRows = [&](QPoint point) {
            return m_level.staggerAxis == Axis::X ? point.transposed() : point;
        };
        const auto shift = [&](int row) {
            return int((row & 1) == (m_level.staggerIndex == StaggerIndex::Odd));
        };
        const QPoint from = inRows(cell);
        const QPoint halves = inRows({way.x() - way.y(), way.x() + way.y()});
        const int row = from.y() + halves.y();
        return inRows({from.x() + (shift(from.y()) + halves.x() - shift(row)) / 2, row});
    }

    const Level &m_level;
    const Layer &m_layer;
    const Paint &m_paint;
    const WangRules &m_rules;
    QRect m_inside;
};

WangChanges wangCellChanges(const WangField &field, const WangRules &rules, const QSet<QPoint> &painted,
                            int color)
{
    const auto before = [&](QPoint cell) { return field.lookAt(cell).owner; };
    const auto after = [&](QPoint cell) { return painted.contains(cell) ? color : before(cell); };
    const auto wanted = [&](QPoint cell, const auto &ownerOf) {
        WangMarks neighbours{};
        for (int point = 0; point < 8; ++point)
            neighbours[point] = ownerOf(field.beside(cell, wangWays[point]).value_or(cell));
        return rules.lookAmong(ownerOf(cell), neighbours);
    };
    QSet<QPoint> near = painted;
    for (const QPoint cell : painted) {
        for (const QPoint way : wangWays)
            near << field.beside(cell, way).value_or(cell);
    }
    WangChanges changes;
    for (const QPoint cell : std::as_const(near)) {
        if (before(cell) == 0 && after(cell) == 0)
            continue;
        if (const auto look = wanted(cell, after); painted.contains(cell) || look != wanted(cell, before))
            changes.insert(cell, rules.bestTile(look, cell));
    }
    return changes;
}

// What most of the tiles at a corner show there, as one of them may be only the nearest match.
int wangCornerColor(const WangField &field, QPoint cell, int corner, int background)
{
    QList<int> votes;
    for (int turn = 0; turn < 4; ++turn) {
        const QPoint way = turn == 0 ? QPoint() : wangWays[(corner + turn + 6) % 8];
        const std::optional<QPoint> other = field.beside(cell, way);
        if (const auto look = other ? field.lookAt(*other) : WangRules::Look();
            other && (look.owner || background == 0))
            votes << look.marks[(corner + 2 * turn) % 8];
    }
    return votes.isEmpty()
               ? background
               : std::ranges::max(votes, {}, [&](int vote) { return std::ranges::count(votes, vote); });
}

// For each corner of each cell within reach, how many cells it lies from a painted corner.
QHash<QPoint, WangMarks> wangCornerDistances(const WangField &field, const QSet<QPoint> &painted, int reach)
{
    QHash<QPoint, WangMarks> distances;
    WangMarks far{};
    far.fill(INT_MAX);
    for (const QPoint cell : painted) {
        for (int i = 0, side = 2 * reach + 1; i < side * side; ++i) {
            const QPoint way(i % side - reach, i / side - reach);
            const std::optional<QPoint> other = field.beside(cell, way);
            if (!other)
                continue;
            WangMarks known = distances.value(*other, far);
            for (int corner = 1; corner < 8; corner += 2) {
                const QPoint halves = 2 * way + wangWays[corner];
                known[corner] =
                    std::min(known[corner], std::max(std::abs(halves.x()), std::abs(halves.y())) / 2);
            }
            distances.insert(*other, known);
        }
    }
    return distances;
}

// Where no tile joins the colour to one beside it, rings of the colours between them are put in.
WangChanges wangCornerChanges(const WangField &field, const WangRules &rules, const QSet<QPoint> &painted,
                              int ink, int color)
{
    const int background = rules.backgroundOf(ink);
    WangChanges changes;
    if (color == 0 && background != 0) {
        for (const QPoint cell : painted) {
            if (field.lookAt(cell).owner)
                changes.insert(cell, 0);
        }
        return changes;
    }
    constexpr int widestReach = 4;
    const QHash<int, QList<int>> ways = rules.waysFrom(color);
    const int reach = std::clamp(int(std::ranges::max(ways, {}, &QList<int>::size).size()), 1, widestReach);
    const QHash<QPoint, WangMarks> distances = wangCornerDistances(field, painted, reach);
    for (const auto &[cell, distance] : distances.asKeyValueRange()) {
        WangMarks before{};
        WangRules::Look wanted{color ? color : ink, {}};
        for (int corner = 1; corner < 8; corner += 2) {
            const int old = before[corner] = wangCornerColor(field, cell, corner, background);
            const QList<int> way = ways.value(old);
            const int steps = distance[corner];
            wanted.marks[corner] = steps == 0                                      ? color
                                   : steps < std::min<int>(reach, int(way.size())) ? way[steps - 1]
                                                                                   : old;
        }
        const bool mayChange = color != 0 || field.lookAt(cell).owner != 0; // Erasing spares other tiles.
        if (mayChange && (painted.contains(cell) || wanted.marks != before))
            changes.insert(cell, rules.bestTile(wanted, cell));
    }
    return changes;
}

} // namespace

void paintWang(Level &level, const Paint &paint, const QList<QPoint> &cells, WangStroke stroke)
{
    if (!paint.terrain || paint.guarded.contains(paint.current))
        return;
    const WangInk ink = *paint.terrain;
    const Tileset tileset = level.tilesets.value(ink.tileset);
    const WangRules rules(tileset, wangSetsOf(tileset).value(ink.set));
    const int color = stroke == WangStroke::Erases ? 0 : ink.color;
    if (color != 0 && !rules.hasTiles(color))
        return;

    const WangField field(level, paint, rules);
    QSet<QPoint> painted;
    for (const QPoint cell : cells) {
        if (field.contains(cell) && paint.selects(cell))
            painted << cell;
    }
    const WangChanges changes = rules.kind() == WangKind::Corner
                                    ? wangCornerChanges(field, rules, painted, ink.color, color)
                                    : wangCellChanges(field, rules, painted, color);
    Layer &layer = *findLayer(level, paint.current);
    for (const auto &[cell, gid] : changes.asKeyValueRange()) {
        if (paint.selects(cell))
            layer.cells.set(cell - layer.firstCell, gid);
    }
}
