#include "level/sheetfit.h"

#include "level/renumber.h"
#include "level/terrainedits.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace {

// On a tileset: its earlier widths, and the name of the property in which its users note theirs.
constexpr QStringView earlierWidthsKey = u"diorama.columns.before";
constexpr QStringView noteNameKey = u"diorama.columns.note";

QString valueNamed(const Properties &properties, QStringView name)
{
    const auto found =
        std::ranges::find_if(properties, [&](const Property &each) { return each.name == name; });
    return found == properties.end() ? QString() : found->value;
}

void setNamed(Properties &properties, QStringView name, const QString &type, const QString &value)
{
    if (valueNamed(properties, name) == value)
        return;
    properties.removeIf([&](const Property &each) { return each.name == name; });
    properties.append({name.toString(), type, {}, value, {}, {}});
}

QString noteName(const Tileset &tileset)
{
    return tileset.path.isEmpty() ? QString() : valueNamed(tileset.properties, noteNameKey);
}

QList<int> earlierWidths(const Tileset &tileset)
{
    QList<int> widths;
    for (const QString &width : valueNamed(tileset.properties, earlierWidthsKey).split(',')) {
        if (width.toInt() > 0 && !widths.contains(width.toInt()))
            widths << width.toInt();
    }
    return widths;
}

void recordEarlierWidth(Tileset &tileset, int columns)
{
    const QString known = valueNamed(tileset.properties, earlierWidthsKey);
    if (!earlierWidths(tileset).contains(columns))
        setNamed(tileset.properties, earlierWidthsKey, "string",
                 (known.isEmpty() ? known : known + ',') + QString::number(columns));
    // Two tileset files may have one name.
    const QByteArray hash = QCryptographicHash::hash(tileset.path.toUtf8(), QCryptographicHash::Sha256);
    if (noteName(tileset).isEmpty())
        setNamed(tileset.properties, noteNameKey, "string",
                 QString("diorama.columns.%1-%2")
                     .arg(QFileInfo(tileset.path).completeBaseName(), hash.first(2).toHex()));
}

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

// The columns that a user's tiles are numbered for, given those of the tileset's own data; 0 if in doubt.
int columnsOfUser(const Properties &properties, const Tileset &tileset, int ownColumns)
{
    const QString name = noteName(tileset);
    if (name.isEmpty())
        return ownColumns;
    // If the tileset knows nothing of that width, another program has changed it, and perhaps the level too.
    const int noted = valueNamed(properties, name).toInt();
    return noted == ownColumns || earlierWidths(tileset).contains(noted) ? noted : 0;
}

bool isInDoubt(const Properties &properties, const Tileset &tileset)
{
    return hasReadableSheet(tileset) && columnsOfUser(properties, tileset, tileset.sheetCells().width()) == 0;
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
            if (differs(old.placed) && &user.tilesets == &level.tilesets) {
                editTerrainTiles(level.layers, [&](const QString &name, int *tile) {
                    if (tile && name == tileset.name)
                        *tile = int(std::max<qint64>(0, idAfterResize(*tile, old.placed, cells.width())));
                });
            }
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
            const int noted = valueNamed(user.properties, noteName(tileset)).toInt();
            doubt = {tileset.path, noted > 0 ? QList{noted} : earlierWidths(tileset)};
            doubt->oldColumns.removeAll(tileset.sheetCells().width());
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

void noteSheetWidth(Properties &properties, const Tileset &tileset)
{
    if (const QString name = noteName(tileset); !name.isEmpty())
        setNamed(properties, name, "int", QString::number(tileset.sheetCells().width()));
}
