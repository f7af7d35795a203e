#include "level/wangsets.h"

namespace {

constexpr std::array<QStringView, 3> wangKindNames{u"corner", u"edge", u"mixed"};

QColor nthWangTint(qsizetype index)
{
    constexpr int goldenAngle = 137; // Degrees: each hue lies far from those before it.
    return QColor::fromHsv(int((325 + index * goldenAngle) % 360), 215, 255).rgb();
}

WangKind kindInUse(const WangSet &set)
{
    std::array<bool, 2> used{}; // Edges, corners.
    for (const WangTile &tile : set.tiles) {
        for (int point = 0; point < 8; ++point)
            used[point % 2] |= tile.colors.value(point) > 0;
    }
    return used[0] == used[1] ? WangKind::Mixed : used[0] ? WangKind::Edge : WangKind::Corner;
}

WangSet withOneColorList(WangSet set)
{
    if (!set.edgeColors.isEmpty() || !set.cornerColors.isEmpty()) {
        for (WangTile &tile : set.tiles) {
            for (qsizetype corner = 1; corner < tile.colors.size(); corner += 2) {
                int &color = tile.colors[corner];
                color =
                    color > 0 && color <= set.cornerColors.size() ? color + int(set.edgeColors.size()) : 0;
            }
        }
        set.colors = std::exchange(set.edgeColors, {}) + std::exchange(set.cornerColors, {});
    }
    if (set.type.isEmpty())
        setKind(set, kindInUse(set));
    return set;
}

WangSet setOfOldTerrains(const Tileset &tileset)
{
    WangSet set;
    set.name = tileset.name;
    setKind(set, WangKind::Corner);
    for (WangColor color : tileset.terrains) {
        color.color = nthWangTint(set.colors.size());
        set.colors << color;
    }
    for (const Tile &tile : tileset.tiles) {
        const auto at = [&](int corner) { // They are listed row by row, and counted from 0.
            const int terrain = tile.terrainCorners.value(corner, -1);
            return terrain >= 0 && terrain < set.colors.size() ? terrain + 1 : 0;
        };
        if (!tile.terrainCorners.isEmpty())
            set.tiles.append(
                {.tile = tile.id, .colors = {0, at(1), 0, at(3), 0, at(2), 0, at(0)}, .unknowns{}});
    }
    return set;
}

void dropOldTerrains(Tileset &tileset)
{
    tileset.terrains.clear();
    for (Tile &tile : tileset.tiles)
        tile.terrainCorners.clear();
}

void dropUnmarkedTiles(WangSet &set)
{
    set.tiles.removeIf([](const WangTile &tile) { return tile.colors.count(0) == tile.colors.size(); });
}

} // namespace

WangKind kindOf(const WangSet &set)
{
    const auto index = std::ranges::find(wangKindNames, set.type) - wangKindNames.begin();
    return index < std::ssize(wangKindNames) ? WangKind(index) : WangKind::Mixed;
}

void setKind(WangSet &set, WangKind kind)
{
    set.type = wangKindNames[size_t(kind)].toString();
}

bool usesPoint(WangKind kind, int point)
{
    return kind != (point % 2 ? WangKind::Edge : WangKind::Corner);
}

WangMarks marksOf(const WangSet &set, const WangTile &tile)
{
    const WangKind kind = kindOf(set);
    WangMarks marks{};
    for (int point = 0; point < 8; ++point) {
        const int color = tile.colors.value(point);
        marks[point] = usesPoint(kind, point) && color > 0 && color <= set.colors.size() ? color : 0;
    }
    return marks;
}

QList<WangSet> wangSetsOf(const Tileset &tileset)
{
    QList<WangSet> sets;
    for (const WangSet &set : tileset.wangSets)
        sets << withOneColorList(set);
    if (!tileset.terrains.isEmpty())
        sets << setOfOldTerrains(tileset);
    return sets;
}

void putWangSet(Tileset &tileset, int index, const WangSet &set)
{
    if (index >= 0 && wangSetsOf(tileset).at(index) == set)
        return;
    if (index == tileset.wangSets.size())
        dropOldTerrains(tileset);
    if (index < 0 || index == tileset.wangSets.size())
        tileset.wangSets << set;
    else
        tileset.wangSets[index] = set;
}

void removeWangSet(Tileset &tileset, int index)
{
    if (index == tileset.wangSets.size())
        dropOldTerrains(tileset);
    else
        tileset.wangSets.removeAt(index);
}

int addWangColor(WangSet &set, const QString &name)
{
    WangColor color;
    color.name = name;
    color.color = nthWangTint(set.colors.size());
    set.colors << color;
    return int(set.colors.size());
}

void removeWangColor(WangSet &set, int color)
{
    set.colors.removeAt(color - 1);
    for (WangTile &tile : set.tiles) {
        for (int &mark : tile.colors)
            mark = mark == color ? 0 : mark - int(mark > color);
    }
    dropUnmarkedTiles(set);
}

void setMarks(WangSet &set, int tile, const WangMarks &marks)
{
    for (int point = 0; point < 8; ++point)
        setMark(set, tile, point, usesPoint(kindOf(set), point) ? marks[point] : 0);
}

void setMark(WangSet &set, int tile, int point, int color)
{
    auto entry = std::ranges::find_if(set.tiles, [&](const WangTile &each) {
        return each.tile == tile && !each.flipX && !each.flipY && !each.flipDiagonal;
    });
    if (entry == set.tiles.end()) {
        const auto later =
            std::ranges::find_if(set.tiles, [&](const WangTile &each) { return each.tile > tile; });
        entry = set.tiles.insert(later, {.tile = tile, .colors{}, .unknowns{}});
    }
    entry->colors.resize(8);
    entry->colors[point] = color;
    dropUnmarkedTiles(set);
}
