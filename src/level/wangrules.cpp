#include "level/wangrules.h"

namespace {

// Each flip in the order of drawing, with the sum of any two points that it swaps.
constexpr std::array<std::pair<Gid, int>, 3> wangMirrors{
    {{gid::flipDiagonal, 14}, {gid::flipX, 8}, {gid::flipY, 12}}};

int pointAfterFlips(int point, Gid flips)
{
    for (const auto &[flip, sum] : wangMirrors)
        point = flips & flip ? (sum - point) % 8 : point;
    return point;
}

Gid flipsOf(const WangTile &tile)
{
    return (tile.flipX ? gid::flipX : 0) | (tile.flipY ? gid::flipY : 0)
           | (tile.flipDiagonal ? gid::flipDiagonal : 0);
}

QList<Gid> allowedFlips(const Tileset::Transformations &allowed)
{
    using namespace gid;
    const bool bothWays = allowed.rotate && (allowed.flipX || allowed.flipY);
    QList<Gid> flips;
    if (allowed.flipX || bothWays)
        flips << flipX;
    if (allowed.flipY || bothWays)
        flips << flipY;
    if (allowed.rotate || (allowed.flipX && allowed.flipY))
        flips << (flipX | flipY);
    if (allowed.rotate)
        flips << (flipDiagonal | flipX) << (flipDiagonal | flipY);
    if (bothWays)
        flips << flipDiagonal << (flipDiagonal | flipX | flipY);
    return flips;
}

} // namespace

WangRules::WangRules(const Tileset &tileset, const WangSet &set)
    : m_kind(kindOf(set)), m_firstGid(tileset.firstGid)
{
    std::set<std::pair<int, Gid>> listed;
    for (const WangTile &tile : set.tiles) {
        const WangMarks shown = marksOf(set, tile);
        Look look{std::ranges::max(shown), {}};
        if (look.owner == 0 || tile.tile < 0 || tile.tile >= tileset.gidSpan())
            continue;
        for (int point = 0; point < 8; ++point) {
            look.marks[point] = shown[pointAfterFlips(point, flipsOf(tile))];
            for (int other = 0; other < 8; ++other) {
                if (usesPoint(m_kind, point) && usesPoint(m_kind, other))
                    m_meets[shown[point]].insert(shown[other]);
            }
        }
        m_looks.insert(tile.tile, look);
        listed.emplace(tile.tile, flipsOf(tile));
    }
    // A tile that joins no neighbour has no mark to show its colour, so the colour names it as its picture.
    for (int color = 1; m_kind != WangKind::Corner && color <= set.colors.size(); ++color) {
        const int tile = set.colors[color - 1].tile;
        if (tileset.pixels(tile) && m_looks.value(tile).owner < color) {
            m_looks[tile].owner = color;
            listed.emplace(tile, 0);
        }
    }

    for (const auto &[tile, flips] : listed)
        addVariant(tileset, tile, flips);
    for (const Gid flips : allowedFlips(tileset.transformations)) {
        for (const auto &entry : listed) {
            const auto known = m_variants.find(lookOf((m_firstGid + entry.first) | flips));
            const bool hasPlain = known != m_variants.end() && !(known->second.first & gid::flags);
            if (!hasPlain || !tileset.transformations.preferPlain)
                addVariant(tileset, entry.first, flips);
        }
    }
}

Gid WangRules::tileFor(QPoint cell, int color, const std::function<bool(QPoint)> &isInside) const
{
    const bool isOwn = isInside(cell);
    WangMarks around{};
    for (int point = 0; point < 8; ++point)
        around[point] = isInside(cell + wangWays[point]) ? color : 0;
    if (m_kind != WangKind::Corner)
        return isOwn ? bestTile(lookAmong(color, around), cell) : 0;
    if (!isOwn && std::ranges::max(around) == 0)
        return 0;
    const int background = backgroundOf(color);
    Look wanted{color, {}};
    for (int corner = 1; corner < 8; corner += 2) {
        const bool isTouched = isOwn || around[corner - 1] || around[corner] || around[(corner + 1) % 8];
        wanted.marks[corner] = isTouched ? color : background;
    }
    return !isOwn && color == background ? 0 : bestTile(wanted, cell);
}

bool WangRules::hasTiles(int color) const
{
    return m_kind == WangKind::Corner ? m_meets.contains(color)
                                      : std::ranges::count(m_looks, color, &Look::owner) > 0;
}

WangRules::Look WangRules::lookOf(Gid gid) const
{
    const Look plain = m_looks.value(gid::number(gid) - m_firstGid);
    Look look = plain;
    for (int point = 0; point < 8; ++point)
        look.marks[pointAfterFlips(point, gid)] = plain.marks[point];
    return look;
}

WangRules::Look WangRules::lookAmong(int owner, const WangMarks &neighbours) const
{
    const auto met = m_meets.find(owner);
    // A later colour draws its own border with this one, if it has tiles for that.
    const auto seen = [&](int point) {
        const int other = neighbours[point % 8];
        return other <= owner ? other : met != m_meets.end() && met->second.contains(other) ? owner : 0;
    };
    Look look{owner, {}};
    for (int point = 0; point < 8; ++point) {
        if (usesPoint(m_kind, point))
            look.marks[point] =
                point % 2 ? std::min({seen(point - 1), seen(point), seen(point + 1)}) : seen(point);
    }
    return look;
}

Gid WangRules::bestTile(const Look &wanted, QPoint cell) const
{
    const bool byCorners = m_kind == WangKind::Corner;
    if (byCorners ? std::ranges::max(wanted.marks) == 0 : wanted.owner == 0)
        return 0;
    auto best = m_variants.find({byCorners ? std::ranges::max(wanted.marks) : wanted.owner, wanted.marks});
    int least = best == m_variants.end() ? INT_MAX : 0;
    for (auto each = m_variants.begin(); least > 0 && each != m_variants.end(); ++each) {
        // A cell must keep its colour, as nothing else records the shape.
        if (!byCorners && each->first.owner != wanted.owner)
            continue;
        if (const int far = distance(wanted, each->first); far < least) {
            least = far;
            best = each;
        }
    }
    return best == m_variants.end() ? 0 : best->second.lottery.draw(cell, 1, best->second.first);
}

int WangRules::backgroundOf(int color) const
{
    const QHash<int, QList<int>> ways = waysFrom(color);
    if (ways.contains(0))
        return 0;
    std::pair<size_t, int> best{0, color};
    for (const auto &[each, met] : m_meets) {
        if (ways.contains(each) && met.size() > best.first)
            best = {met.size(), each};
    }
    return best.second;
}

QHash<int, QList<int>> WangRules::waysFrom(int color) const
{
    QHash<int, QList<int>> ways{{color, {}}};
    for (QList<int> queue{color}; !queue.isEmpty(); queue.removeFirst()) {
        const auto met = m_meets.find(queue.first());
        if (met == m_meets.end())
            continue;
        for (const int next : met->second) {
            if (!ways.contains(next)) {
                ways.insert(next, ways.value(met->first) << next);
                queue << next;
            }
        }
    }
    return ways;
}

void WangRules::addVariant(const Tileset &tileset, int tile, Gid flips)
{
    const Gid gid = (m_firstGid + tile) | flips;
    const auto entry = m_variants.try_emplace(lookOf(gid), Variants{gid, {}}).first;
    entry->second.lottery.add(gid, tileset.tile(tile));
}

// A wrong edge shows more than all corners, and the top most: a thin ledge keeps its grass.
// A border against the wrong colour is still a border, and too much terrain is better than a hole.
int WangRules::distance(const Look &wanted, const Look &offered) const
{
    int sum = 0;
    for (int point = 0; point < 8; ++point) {
        const int want = wanted.marks[point];
        const int have = offered.marks[point];
        if (want == have)
            continue;
        const int harm = want != wanted.owner && have != wanted.owner ? 1 : 4;
        const bool isHole = m_kind == WangKind::Corner && have == 0;
        sum += harm * (point % 2 ? 2 : point == 0 ? 11 : 10) + int(isHole);
    }
    return sum;
}
