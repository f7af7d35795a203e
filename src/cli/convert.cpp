#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/arrays.h"
#include "formats/ldtk.h"
#include "formats/levelfile.h"
#include "formats/paths.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

int highestNumberIn(const QList<NumberArray> &arrays)
{
    int highest = -1;
    for (const NumberArray &array : arrays) {
        for (const QList<int> &row : array.rows)
            highest = row.isEmpty() ? highest : std::max(highest, std::ranges::max(row));
    }
    return highest;
}

Imported importArrayFile(const Arguments &arguments, Progress &progress)
{
    constexpr int largestTile = 1 << 16;
    const QSize tileSize = arguments.size("tile").value_or(QSize(32, 32));
    if (arguments.has("tileset") && !arguments.has("tile"))
        throw UsageError{Arguments::tr("--tileset needs --tile, the size of one tile.")};
    if (std::max(tileSize.width(), tileSize.height()) > largestTile)
        throw UsageError{Arguments::tr("--tile takes sides up to %1.").arg(largestTile)};

    const bool fromOne = arguments.has("zero-empty");
    const QList<NumberArray> arrays = readArrays(arguments.operand(0));
    Imported imported{levelFromArrays(arrays, arguments.text("tileset"), tileSize,
                                      fromOne ? Numbering::FromOne : Numbering::FromZero, progress),
                      {}};
    const Tileset &tileset = imported.level.tilesets.first();
    const int highest = highestNumberIn(arrays);
    if (!tileset.sheet.isSet())
        imported.notes << Arguments::tr(
            "The tiles have no pictures; name a sheet with --tileset and --tile.");
    else if (!tileset.sheet.isMissing() && highest - int(fromOne) >= tileset.gidSpan())
        imported.notes << Arguments::tr("The numbers go up to %1, but the sheet has %2 tiles of that size.")
                              .arg(highest)
                              .arg(tileset.gidSpan());
    return imported;
}

Imported readInput(const Arguments &arguments, Progress &progress)
{
    const QString input = arguments.operand(0);
    const bool isLdtk = suffixOf(input) == u"ldtk" || suffixOf(input) == u"ldtkl";
    const bool isArrays = suffixOf(input) == u"js" || suffixOf(input) == u"csv";
    if (!isLdtk && arguments.has("level"))
        throw UsageError{Arguments::tr("--level goes only with an .ldtk file.")};
    for (const char *option : {"tileset", "tile", "zero-empty"}) {
        if (!isArrays && arguments.has(option))
            throw UsageError{Arguments::tr("--%1 goes only with a .js or .csv file.").arg(option)};
    }
    if (isLdtk)
        return importLdtk(input, arguments.text("level"), progress);
    if (isArrays)
        return importArrayFile(arguments, progress);
    return {loadLevelToConvert(input, progress), {}};
}

} // namespace

void convertCommand(const QStringList &words)
{
    const Arguments arguments(
        words,
        {Arguments::tr("convert IN OUT [options]"),
         Arguments::tr("Saves a Tiled map, a level of an LDtk project (.ldtk) or arrays of tile numbers "
                       "(.js, .csv) as a Tiled map: .tmx, .tmj or .json."),
         {{"level", Arguments::tr("The LDtk level; by default the first."), "NAME"},
          {"tileset", Arguments::tr("The sheet that the arrays' numbers count in."), "IMAGE"},
          {"tile", Arguments::tr("The size of one tile, in pixels."), "WxH"},
          {"zero-empty", Arguments::tr("0 means empty, tiles count from 1.")}},
         2,
         2});
    const QString output = arguments.operand(1);
    if (!isTiledMap(output))
        throw UsageError{Arguments::tr("%1: the result must end in .tmx, .tmj or .json.").arg(output)};

#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // Or the buffers of reading stay with the process while it writes.
#endif
    Progress progress;
    const auto [level, notes] = readInput(arguments, progress);
    std::ranges::for_each(notes + describeMissingFiles(level), warn);
    const EncodedLevel encoded = encodeLevel(level, output, progress);
    for (const QString &loss : encoded.losses)
        warn(Arguments::tr("%1 cannot hold %2").arg(output, loss));
    writeFiles(encoded.files);
}
