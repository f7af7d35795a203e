#include "level/tileset.h"

namespace {

// The margin counts once: a sheet needs none after its last tile.
int tilesAcross(qint64 pixels, qint64 tile, qint64 margin, qint64 spacing)
{
    if (tile <= 0 || tile + spacing <= 0)
        return 0;
    return int(std::clamp<qint64>((pixels - margin + spacing) / (tile + spacing), 0, 1 << 28));
}

} // namespace

QSize Tileset::sheetCells() const
{
    return {tilesAcross(sheet.size().width(), tileSize.width(), margin, spacing),
            tilesAcross(sheet.size().height(), tileSize.height(), margin, spacing)};
}

int Tileset::gidSpan() const
{
    const QSize cells = sheetCells();
    const qint64 described = tiles.isEmpty() ? 0 : qint64(tiles.lastKey()) + 1;
    return int(std::min<qint64>(std::max(qint64(cells.width()) * cells.height(), described), 1 << 28));
}

const Tile *Tileset::tile(int id) const
{
    const auto found = tiles.constFind(id);
    return found == tiles.cend() ? nullptr : &*found;
}

Tile &Tileset::describe(int id)
{
    if (!tiles.contains(id))
        tileOrder << id;
    Tile &entry = tiles[id];
    entry.id = id;
    return entry;
}

std::optional<TilePixels> Tileset::pixels(int id) const
{
    if (const Tile *own = tile(id); own && own->picture.isSet()) {
        const QSize size = own->cropSize.isEmpty() ? own->picture.size() : own->cropSize;
        return TilePixels{&own->picture, {own->cropCorner, size}};
    }
    const QSize cells = sheetCells();
    if (id < 0 || cells.isEmpty() || id / cells.width() >= cells.height())
        return {};
    const QPoint corner(margin + id % cells.width() * (tileSize.width() + spacing),
                        margin + id / cells.width() * (tileSize.height() + spacing));
    return TilePixels{&sheet, {corner, tileSize}};
}

void Tileset::stateCounts()
{
    statedColumns = sheetCells().width();
    statedCount = gidSpan();
}

void Tileset::takeContent(const Tileset &file)
{
    Tileset entry = std::exchange(*this, file);
    firstGid = entry.firstGid;
    path = std::move(entry.path);
    referenceUnknowns = std::move(entry.referenceUnknowns);
}

TileRef findTile(const QList<Tileset> &tilesets, Gid gid)
{
    const int number = gid::number(gid);
    const Tileset *owner = nullptr;
    for (const Tileset &tileset : tilesets) {
        if (tileset.firstGid <= number && (!owner || tileset.firstGid >= owner->firstGid))
            owner = &tileset;
    }
    return {owner, owner ? number - owner->firstGid : 0};
}
