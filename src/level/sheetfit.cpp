#include "level/sheetfit.h"

#include "level/objects.h"
#include "level/renumber.h"
#include "level/terrainedits.h"

namespace {

bool hasReadableSheet(const Tileset &tileset)
{
    return !tileset.sheet.pixels.isNull() && !tileset.sheetCells().isEmpty();
}

// The columns that the tileset was saved with, if its picture has another grid now; else 0. A file that
// gives no size, or contradicts itself, is no evidence of a change.
int outdatedColumns(Tileset tileset)
{
    const QSize now = tileset.sheetCells();
    tileset.sheet.pixels = {};
    const QSize stated = tileset.sheetCells();
    const bool agrees = tileset.statedColumns == 0 || tileset.statedColumns == stated.width();
    return agrees && !stated.isEmpty() && stated != now ? stated.width() : 0;
}

bool isInDoubt(const Properties &properties, const Tileset &tileset)
{
    return hasReadableSheet(tileset) && columnsOfUser(properties, tileset, tileset.sheetCells().width()) == 0;
}

void renumberScatteredTiles(Level &level, const Tileset &tileset, int oldColumns)
{
    editTerrainTiles(level.layers, [&](const QString &name, int *tile) {
        if (tile && name == tileset.name)
            *tile = int(std::max<qint64>(0, idAfterResize(*tile, oldColumns, tileset.sheetCells().width())));
    });
}

void renumberObjectPoses(Level &level, const Tileset &tileset, int oldColumns)
{
    const auto usesIt = [&](const Object &object) {
        const Tileset *own = findTile(tilesetsOf(level, object), object.gid).tileset;
        return own == &tileset || (own && !own->path.isEmpty() && own->path == tileset.path);
    };
    forEachLayer(level.layers, [&](Layer &layer) {
        // NOLINTNEXTLINE(modernize-loop-convert): by index, a list in which nothing changes stays shared.
        for (qsizetype i = 0; i < layer.objects.size(); ++i) {
            if (const Object &object = layer.objects.at(i); !object.properties.isEmpty() && usesIt(object))
                renumberPoses(layer.objects[i].properties, oldColumns, tileset.sheetCells().width());
        }
    });
}

// The columns that things are numbered for. 0 leaves them alone.
struct OldColumns
{
    int tileData = 0;
    int placed = 0;
};

SheetFit refit(Level &level, const std::function<OldColumns(Tileset &, const Properties &)> &decide)
{
    SheetFit fit;
    QSet<QString> met;
    forEachTileUser(level, [&](const TileUser &user) {
        QList<int> placed;
        for (Tileset &tileset : user.tilesets) {
            const OldColumns old = decide(tileset, user.properties);
            const QSize cells = tileset.sheetCells();
            const auto differs = [&](int columns) { return columns > 0 && columns != cells.width(); };
            if (differs(old.tileData))
                renumberTileData(tileset, old.tileData);
            if (differs(old.tileData) && !tileset.path.isEmpty())
                recordEarlierWidth(tileset, old.tileData);
            if (old.tileData > 0) {
                tileset.sheet.statedSize = tileset.sheet.size();
                tileset.statedColumns = cells.width();
                tileset.statedCount = cells.width() * cells.height();
            }
            if (old.placed > 0)
                noteSheetWidth(user.properties, tileset);
            if (differs(old.placed))
                fit.renumbered << tileset.name;
            // Of several users of one file, the level or else the first template speaks for the objects.
            const bool isFirst = tileset.path.isEmpty() || !met.contains(tileset.path);
            met << tileset.path;
            if (differs(old.placed) && isFirst)
                renumberObjectPoses(level, tileset, old.placed);
            if (differs(old.placed) && &user.tilesets == &level.tilesets)
                renumberScatteredTiles(level, tileset, old.placed);
            else if (differs(old.placed))
                renumberPoses(user.properties, old.placed, cells.width());
            placed << old.placed;
        }
        fit.lost += renumberPlacedTiles(user, placed);
    });
    fit.renumbered.removeDuplicates();
    return fit;
}

} // namespace

SheetFit fitToSheets(Level &level)
{
    return refit(level, [](const Tileset &tileset, const Properties &properties) {
        if (!hasReadableSheet(tileset))
            return OldColumns();
        const int outdated = outdatedColumns(tileset);
        return OldColumns{outdated, columnsOfUser(properties, tileset,
                                                  outdated > 0 ? outdated : tileset.sheetCells().width())};
    });
}

void followSheets(Level &level, const QList<Tileset> &before)
{
    refit(level, [&](const Tileset &tileset, const Properties &properties) {
        const auto old = std::ranges::find(before, tileset.path, &Tileset::path);
        if (tileset.path.isEmpty() || old == before.end() || !hasReadableSheet(tileset)
            || outdatedColumns(tileset) > 0 || old->statedColumns == tileset.statedColumns)
            return OldColumns();
        const int outdated = outdatedColumns(*old);
        return OldColumns{
            0, columnsOfUser(properties, *old, outdated > 0 ? outdated : old->sheetCells().width())};
    });
}

void keepTileNumbers(Level &level)
{
    refit(level, [](const Tileset &tileset, const Properties &) {
        const int now = hasReadableSheet(tileset) ? tileset.sheetCells().width() : 0;
        return OldColumns{outdatedColumns(tileset) > 0 ? now : 0, now};
    });
}

SheetFit changeSheet(Level &level, int tilesetIndex, const Tileset &cut)
{
    const Tileset *chosen = &level.tilesets[tilesetIndex];
    return refit(level, [&, path = chosen->path](Tileset &tileset, const Properties &properties) {
        if (path.isEmpty() ? &tileset != chosen : tileset.path != path)
            return OldColumns();
        const int shown = tileset.sheetCells().width();
        tileset.sheet = cut.sheet;
        tileset.tileSize = cut.tileSize;
        tileset.margin = cut.margin;
        tileset.spacing = cut.spacing;
        const int old = shown > 0                   ? shown
                        : tileset.statedColumns > 0 ? tileset.statedColumns
                                                    : cut.sheetCells().width();
        return OldColumns{old, columnsOfUser(properties, tileset, old)};
    });
}

std::optional<SheetDoubt> firstSheetDoubt(Level level)
{
    std::optional<SheetDoubt> doubt;
    forEachTileUser(level, [&](const TileUser &user) {
        for (const Tileset &tileset : std::as_const(user.tilesets)) {
            if (doubt || !isInDoubt(user.properties, tileset))
                continue;
            doubt = {tileset.path, possibleColumnsOfUser(user.properties, tileset)};
        }
    });
    return doubt;
}

SheetFit settleSheetDoubt(Level &level, const QString &path, int oldColumns)
{
    return refit(level, [&](const Tileset &tileset, const Properties &properties) {
        if (tileset.path != path || !isInDoubt(properties, tileset))
            return OldColumns();
        return OldColumns{0, oldColumns > 0 ? oldColumns : tileset.sheetCells().width()};
    });
}
