#include "level/renumber.h"

#include "level/error.h"
#include "level/layertree.h"
#include "level/objectgeometry.h"
#include "level/objects.h"
#include "level/playfields.h"
#include "level/playproperties.h"
#include "level/references.h"
#include "level/region.h"

#include <numeric>

namespace {

// Chunks in which nothing changes stay shared.
void rewriteCells(Cells &cells, const TileUser::GidMap &map)
{
    forEachRow(cells, [&](QPoint start, const ChunkRow &before) {
        ChunkRow row = before;
        for (Gid &gid : row)
            gid = gid == 0 ? 0 : map(gid);
        if (row != before)
            cells.writeRow(start, row);
    });
}

void rewriteObjects(const Level &level, ObjectList &objects, const TileUser::GidMap &map)
{
    // NOLINTNEXTLINE(modernize-loop-convert): by index, a list in which nothing changes stays shared.
    for (qsizetype i = 0; i < objects.size(); ++i) {
        const Object &object = objects.at(i);
        if (object.gid == 0 || &tilesetsOf(level, object) != &level.tilesets)
            continue;
        if (const Gid gid = map(object.gid); gid == 0)
            dropTile(level, objects[i]);
        else if (gid != object.gid)
            objects[i].gid = gid;
    }
}

// The first gids at which each tileset has room for `spans` numbers. None moves without need.
QList<int> spreadOut(const QList<Tileset> &tilesets, const QList<qint64> &spans)
{
    QList<int> order(tilesets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return tilesets[index].firstGid; });
    QList<int> firstGids(tilesets.size());
    qint64 free = 1;
    for (const int index : order) {
        const qint64 first = std::max<qint64>(free, tilesets[index].firstGid);
        free = first + spans[index];
        if (free - 1 > gid::lastNumber)
            throw Error(Error::tr("the level has no tile numbers left"));
        firstGids[index] = int(first);
    }
    return firstGids;
}

} // namespace

TileUser asTileUser(Level &level)
{
    return {level.tilesets, level.properties, [&level](const TileUser::GidMap &map) {
                forEachLayer(level.layers, [&](Layer &layer) {
                    rewriteCells(layer.cells, map);
                    rewriteObjects(level, layer.objects, map);
                });
            }};
}

void forEachTileUser(Level &level, const std::function<void(TileUser)> &visit)
{
    visit(asTileUser(level));
    editTemplates(level, [&](Template &prototype) {
        visit(
            {prototype.tilesets, prototype.object.properties,
             [&gid = prototype.object.gid](const TileUser::GidMap &map) { gid = gid == 0 ? 0 : map(gid); }});
    });
}

qint64 idAfterResize(int id, int oldColumns, int columns)
{
    if (id < 0 || oldColumns <= 0)
        return id;
    return id % oldColumns < columns ? qint64(id / oldColumns) * columns + id % oldColumns : -1;
}

qint64 renumberPlacedTiles(const TileUser &user, const QList<int> &oldColumns)
{
    const QList<Tileset> before = user.tilesets;
    QList<qint64> spans;
    QList<int> columns;
    bool isResized = false;
    for (const Tileset &tileset : before) {
        const int old = oldColumns.value(columns.size());
        spans << tileset.gidSpan();
        columns << tileset.sheetCells().width();
        isResized |= old > 0 && old != columns.last();
    }
    if (!isResized && std::ranges::equal(spreadOut(before, spans), before, {}, {}, &Tileset::firstGid))
        return 0;

    // `place` is given a tileset's index and the tile's new id in it.
    const auto forEachPlaced = [&](const auto &place) {
        user.rewrite([&](Gid gid) {
            const TileRef tile = findTile(before, gid);
            if (!tile.tileset)
                return gid;
            const qsizetype index = tile.tileset - before.constData();
            return Gid(place(gid, index, idAfterResize(tile.id, oldColumns.value(index), columns.at(index))));
        });
    };
    // A number past a tileset's end must not turn into a tile of the next.
    forEachPlaced([&](Gid gid, qsizetype index, qint64 id) {
        spans[index] = std::max(spans[index], id + 1);
        return gid;
    });
    const QList<int> firstGids = spreadOut(before, spans);
    qint64 lost = 0;
    forEachPlaced([&](Gid gid, qsizetype index, qint64 id) {
        lost += id < 0;
        return id < 0 ? 0 : (gid & gid::flags) | Gid(firstGids[index] + id);
    });
    for (qsizetype i = 0; i < before.size(); ++i)
        user.tilesets[i].firstGid = firstGids[i];
    return lost;
}

void renumberPoses(Properties &properties, int oldColumns, int columns)
{
    HeroSettings hero = readSettings(properties, heroFields());
    for (int *id : {&hero.idleTile, &hero.runTile, &hero.jumpTile})
        *id = floorToInt(double(idAfterResize(*id, oldColumns, columns)));
    writeSettings(properties, heroFields(), hero);
}

void renumberTileData(Tileset &tileset, int oldColumns)
{
    const int columns = tileset.sheetCells().width();
    const auto survives = [&](int &id) {
        const qint64 moved = idAfterResize(id, oldColumns, columns);
        id = moved > gid::lastNumber ? -1 : int(moved);
        return id >= 0;
    };
    const auto renumberList = [&]<typename Entry>(QList<Entry> &entries) {
        for (Entry &entry : entries)
            survives(entry.tile);
    };
    const auto isGone = [](const auto &entry) { return entry.tile < 0; };

    const QMap<int, Tile> tiles = std::exchange(tileset.tiles, {});
    for (const int id : std::exchange(tileset.tileOrder, {})) {
        Tile tile = tiles[id];
        renumberPoses(tile.properties, oldColumns, columns);
        renumberList(tile.animation);
        tile.animation.removeIf(isGone);
        if (survives(tile.id))
            tileset.describe(tile.id) = tile;
    }
    renumberList(tileset.terrains);
    renumberList(tileset.wangSets);
    for (WangSet &set : tileset.wangSets) {
        for (QList<WangColor> *colors : {&set.colors, &set.cornerColors, &set.edgeColors})
            renumberList(*colors);
        renumberList(set.tiles);
        set.tiles.removeIf(isGone);
    }
}
