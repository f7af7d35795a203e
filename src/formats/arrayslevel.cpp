#include "formats/arrays.h"
#include "formats/link.h"
#include "formats/paths.h"
#include "level/capacity.h"
#include "level/error.h"
#include "level/layertree.h"

#include <QFileInfo>

namespace arrays {
namespace {

QSize sizeOf(const NumberArray &array)
{
    qsizetype width = 0;
    for (const QList<int> &row : array.rows)
        width = std::max(width, row.size());
    return {floorToInt(double(width)), floorToInt(double(array.rows.size()))};
}

void fill(Cells &cells, const NumberArray &array, int firstGid, Numbering numbering)
{
    const int firstNumber = numbering == Numbering::FromOne ? 1 : 0;
    std::vector<Gid> gids;
    for (int y = 0; y < array.rows.size(); ++y) {
        gids.clear();
        for (const int number : array.rows[y]) {
            const qint64 tile = number < firstNumber ? 0 : qint64(firstGid) + number - firstNumber;
            if (tile > gid::lastNumber)
                throw Error(array.name, Error::tr("%1 is too large for a tile number").arg(number));
            gids.push_back(Gid(tile));
        }
        cells.writeRow({0, y}, gids);
    }
}

} // namespace
} // namespace arrays

Layer layerFromArray(const Level &level, const NumberArray &array, int firstGid, Numbering numbering)
{
    Layer layer = newLayer(level, LayerKind::Tiles, array.name);
    layer.size = level.size.expandedTo(arrays::sizeOf(array));
    Level grown = level;
    grown.size = layer.size;
    grown.layers << layer;
    requireWithinCapacity(grown);
    arrays::fill(layer.cells, array, firstGid, numbering);
    return layer;
}

Level levelFromArrays(const QList<NumberArray> &arrays, const QString &sheetPath, QSize tileSize,
                      Numbering numbering, Progress &progress)
{
    Level level;
    level.size = {1, 1};
    level.tileSize = tileSize;
    for (const NumberArray &array : arrays)
        level.size = level.size.expandedTo(arrays::sizeOf(array));
    for (const NumberArray &array : arrays) {
        Layer layer;
        layer.id = level.nextLayerId++;
        layer.name = array.name;
        layer.size = level.size;
        level.layers << layer;
    }
    requireWithinCapacity(level);

    Tileset &tileset = level.tilesets.emplace_back();
    tileset.name = sheetPath.isEmpty() ? Error::tr("Tiles") : QFileInfo(sheetPath).completeBaseName();
    tileset.tileSize = tileSize;
    tileset.sheet.path = sheetPath.isEmpty() ? QString() : absolutePath(sheetPath);
    progress.expect(arrays.size());
    for (qsizetype i = 0; i < arrays.size(); ++i) {
        arrays::fill(level.layers[i].cells, arrays[i], tileset.firstGid, numbering);
        progress.advance();
    }
    loadReferences(level, progress);

    Tileset &loaded = level.tilesets.first();
    loaded.sheet.statedSize = loaded.sheet.size();
    loaded.stateCounts();
    return level;
}
