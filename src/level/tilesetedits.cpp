#include "level/tilesetedits.h"

#include "level/error.h"
#include "level/layertree.h"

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

int highestNumberUsed(const Level &level)
{
    int highest = 0;
    forEachLayer(level.layers, [&](const Layer &layer) {
        for (const QRect &chunk : layer.cells.chunks()) {
            std::array<Gid, Cells::chunkSide> row{};
            for (int y = chunk.top(); y <= chunk.bottom(); ++y) {
                layer.cells.readRow({chunk.x(), y}, row);
                highest = std::max(highest, gid::number(std::ranges::max(row, {}, gid::number)));
            }
        }
        for (const Object &object : layer.objects)
            highest = std::max(highest, gid::number(object.gid));
    });
    return highest;
}

} // namespace

int addTileset(Level &level, Tileset tileset)
{
    tileset.firstGid = highestNumberUsed(level) + 1;
    for (const Tileset &other : std::as_const(level.tilesets))
        tileset.firstGid = std::max(tileset.firstGid, other.firstGid + std::max(1, other.gidSpan()));
    if (tileset.firstGid + tileset.gidSpan() > gid::number(~Gid()))
        throw Error(Error::tr("the level has no tile numbers left"));
    level.tilesets << tileset;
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
    tileset.statedColumns = tileset.sheetCells().width();
    tileset.statedCount = tileset.gidSpan();
    return tileset;
}

Tileset collectionTileset(const QString &name, const QList<Picture> &pictures)
{
    Tileset tileset;
    tileset.name = name;
    for (const Picture &picture : pictures) {
        tileset.describe(tileset.statedCount++).picture = picture;
        tileset.tileSize = tileset.tileSize.expandedTo(picture.size());
    }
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
