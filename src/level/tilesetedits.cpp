#include "level/tilesetedits.h"

#include "level/error.h"
#include "level/layertree.h"
#include "level/objects.h"
#include "level/renumber.h"
#include "level/sharedfiles.h"
#include "level/sheetfit.h"
#include "level/terrainedits.h"

#include <QFileInfo>

namespace {

bool isSameTileset(const Tileset &a, const Tileset &b)
{
    if (!a.path.isEmpty() || !b.path.isEmpty())
        return a.path == b.path;
    if (a.sheet.isSet())
        return a.sheet == b.sheet && a.tileSize == b.tileSize && a.margin == b.margin
               && a.spacing == b.spacing;
    return a.name == b.name && std::ranges::equal(a.tiles, b.tiles, {}, &Tile::picture, &Tile::picture);
}

int highestNumberUsed(Level level)
{
    int highest = 0;
    asTileUser(level).rewrite([&](Gid gid) {
        highest = std::max(highest, gid::number(gid));
        return gid;
    });
    return highest;
}

void appendPictures(Tileset &collection, const QList<Picture> &pictures)
{
    for (const Picture &picture : pictures) {
        collection.describe(collection.gidSpan()).picture = picture;
        collection.tileSize = collection.tileSize.expandedTo(picture.size());
    }
    collection.statedCount = int(collection.tiles.size());
}

} // namespace

int addTileset(Level &level, Tileset tileset)
{
    tileset.firstGid = highestNumberUsed(level) + 1;
    for (const Tileset &other : std::as_const(level.tilesets))
        tileset.firstGid = std::max(tileset.firstGid, other.firstGid + std::max(1, other.gidSpan()));
    if (tileset.firstGid + tileset.gidSpan() > gid::lastNumber)
        throw Error(Error::tr("the level has no tile numbers left"));
    level.tilesets << tileset;
    noteSheetWidth(level.properties, tileset);
    return tileset.firstGid;
}

Tileset sheetTileset(const Picture &sheet, QSize tileSize, int margin, int spacing)
{
    Tileset tileset;
    tileset.name = QFileInfo(sheet.path).completeBaseName();
    tileset.sheet = sheet;
    tileset.tileSize = tileSize;
    tileset.margin = margin;
    tileset.spacing = spacing;
    tileset.stateCounts();
    return tileset;
}

Tileset collectionTileset(const QString &name, const QList<Picture> &pictures)
{
    Tileset tileset;
    tileset.name = name;
    appendPictures(tileset, pictures);
    return tileset;
}

Stamp adoptStamp(Level &level, Stamp stamp, const QList<Tileset> &from)
{
    QHash<const Tileset *, int> firstGids;
    const auto firstGidOf = [&](const Tileset &tileset) {
        if (!firstGids.contains(&tileset)) {
            const auto &own = std::as_const(level.tilesets);
            const auto same =
                std::ranges::find_if(own, [&](const Tileset &each) { return isSameTileset(each, tileset); });
            firstGids[&tileset] = same != own.end() ? same->firstGid : addTileset(level, tileset);
        }
        return firstGids[&tileset];
    };
    for (Stamp::Part &part : stamp.parts) {
        rewrite(part.cells, filledRegion(part.cells), [&](QPoint, Gid gid) {
            const TileRef tile = findTile(from, gid);
            return tile.tileset ? (gid & gid::flags) | Gid(firstGidOf(*tile.tileset) + tile.id) : 0;
        });
    }
    return stamp;
}

void editTileset(Level &level, int index, const std::function<void(Tileset &)> &change)
{
    const QString oldName = level.tilesets.at(index).name;
    change(level.tilesets[index]);
    const Tileset changed = level.tilesets.at(index);
    editTerrainTiles(level.layers, [&](QString &name, int *) {
        if (!name.isEmpty() && name == oldName)
            name = changed.name;
    });
    if (!changed.path.isEmpty())
        takeUp(level, {{}, {}, {{changed.path, changed}}});
}

void editTiles(Level &level, int tilesetIndex, const QList<int> &ids,
               const std::function<void(Tile &)> &change)
{
    editTileset(level, tilesetIndex, [&](Tileset &tileset) {
        const bool wasSorted = std::ranges::is_sorted(std::as_const(tileset.tileOrder));
        for (const int id : ids) {
            Tile blank;
            blank.id = id;
            change(tileset.describe(id));
            if (*tileset.tile(id) == blank)
                tileset.tiles.remove(id);
        }
        tileset.tileOrder.removeIf([&](int id) { return !tileset.tiles.contains(id); });
        if (wasSorted)
            std::ranges::sort(tileset.tileOrder);
    });
}

void addPicturesToCollection(Level &level, int index, const QList<Picture> &pictures)
{
    editTileset(level, index, [&](Tileset &tileset) { appendPictures(tileset, pictures); });
    forEachTileUser(level, [](const TileUser &user) { renumberPlacedTiles(user); });
}

qint64 countPlacedTiles(Level level, int tilesetIndex)
{
    const QList<Tileset> tilesets = level.tilesets;
    qint64 count = 0;
    asTileUser(level).rewrite([&](Gid gid) {
        count += findTile(tilesets, gid).tileset == &tilesets[tilesetIndex];
        return gid;
    });
    return count;
}

void removeTileset(Level &level, int index)
{
    const auto isDoomed = [&](const QList<Tileset> &tilesets, Gid gid) {
        return &tilesets == &level.tilesets && findTile(tilesets, gid).tileset == &tilesets[index];
    };
    forEachLayer(level.layers, [&](Layer &layer) {
        QList<int> doomed;
        for (int i = 0; i < layer.objects.size(); ++i) {
            if (const Object &object = layer.objects.at(i); isDoomed(tilesetsOf(level, object), object.gid))
                doomed << i;
        }
        layer.objects.remove(doomed);
    });
    asTileUser(level).rewrite([&](Gid gid) { return isDoomed(level.tilesets, gid) ? 0 : gid; });
    level.tilesets.removeAt(index);
}
