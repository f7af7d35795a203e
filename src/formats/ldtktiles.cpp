#include "formats/ldtktiles.h"

#include "formats/ldtkstack.h"
#include "formats/scalars.h"
#include "level/capacity.h"

namespace ldtk {
namespace {

struct Value
{
    QPoint cell;
    int number = 0;
};

// The cells that are not empty.
std::vector<Value> valuesOf(Element &layer)
{
    const int width = integerIn(layer, "__cWid", 1, capacity::cellsPerSide);
    const qint64 count = qint64(width) * integerIn(layer, "__cHei", 1, capacity::cellsPerSide);
    std::vector<Value> values;
    const auto add = [&](qint64 index, int number) {
        if (number != 0)
            values.push_back({{int(index % width), int(index / width)}, number});
    };
    const Json *list = layer.member("intGridCsv");
    if (!list) { // Before LDtk 0.8.
        forEachIn(layer, "intGrid", [&](Element &each) {
            add(integerIn(each, "coordId", 0, int(std::min(count, capacity::cells)) - 1),
                each.integer("v") + 1);
        });
        return values;
    }

    qint64 index = 0;
    const auto read = [&](std::string_view text) {
        const std::optional<double> number = parseNumber(text);
        if (!number || *number != floorToInt(*number))
            layer.failOn("intGridCsv", Error::tr("a list of whole numbers was expected"));
        add(index++, int(*number));
    };
    for (const Json &item : list->items)
        read(item.text);
    for (size_t start = 0; list->kind == Json::Kind::Cells && start <= list->text.size();) {
        const size_t end = std::min(list->text.find(',', start), list->text.size());
        read(list->text.substr(start, end - start));
        start = end + 1;
    }
    if (index != count)
        layer.failOn("intGridCsv", Error::tr("there are %1 values for %2 cells").arg(index).arg(count));
    return values;
}

// Where the part of a tile that its picture has is drawn, from the whole tile's corner.
QRectF partOfTile(const QRect &whole, const QRect &part, int flips)
{
    return {QPointF(flips & 1 ? whole.right() - part.right() : part.left() - whole.left(),
                    flips & 2 ? whole.bottom() - part.bottom() : part.top() - whole.top()),
            part.size()};
}

} // namespace

int gridOf(Element &layer)
{
    return integerIn(layer, "__gridSize", 1, largestGrid);
}

QPointF offsetOf(Element &layer)
{
    return QPoint(layer.integer("__pxTotalOffsetX"), layer.integer("__pxTotalOffsetY"));
}

QList<Layer> tileLayers(Element &layer, Element &definition, Draft &draft, Tilesets &tilesets,
                        Progress &progress)
{
    const bool byHand = layer.text("__type") == u"Tiles";
    const char *key = byHand ? "gridTiles" : "autoLayerTiles";
    const QString name = layer.text("__identifier");
    if (!layer.member("__tilesetDefUid")) {
        if (hasItems(layer, key))
            draft.note(Error::tr("The layer “%1” has no tileset, so its tiles are left out.").arg(name));
        return {};
    }
    if (!hasItems(layer, key))
        return {};
    const Element source = definitionFor(layer, "__tilesetDefUid", tilesets.definitions());
    const int side = tilesets.sheet(source).tileSize.width();
    const QRect picture(QPoint(), tilesets.sheet(source).sheet.size());
    const int grid = gridOf(layer);
    const QPointF pivot(shareIn(definition, "tilePivotX", 0), shareIn(definition, "tilePivotY", 0));
    const QPointF corner = pivot * (byHand ? grid - side : grid);
    // A flipped tile is mirrored about its cell's centre.
    const QPointF flipShift = (byHand ? QPointF(1, 1) - 2 * pivot : QPointF(1, 1)) * (grid - side);
    const QRectF shown(-offsetOf(layer), draft.pixels());

    Stack stack(draft, name, side, corner);
    int hidden = 0;
    bool overhangs = false;
    forEachIn(layer, key, [&](Element &tile) {
        progress.advance(0);
        const int flips = integerIn(tile, "f", 0, 3, 0);
        const QRect whole(pointIn(tile, "src").toPoint(), QSize(side, side));
        const QRect part = whole & picture;
        const QPointF place = pointIn(tile, "px") + corner + times(flipShift, QPoint(flips & 1, flips >> 1));
        const QRectF box = partOfTile(whole, part, flips).translated(place);
        if (part.isEmpty() || !shown.intersects(box)) {
            ++hidden;
            return;
        }
        overhangs = overhangs || !shown.contains(box);
        const Gid flags = (flips & 1 ? gid::flipX : 0) | (flips & 2 ? gid::flipY : 0);
        stack.add(tilesets.tile(source, part) | flags, box, shareIn(tile, "a", 1));
    });
    if (hidden > 0)
        draft.note(Error::tr("Tiles of “%1” that lie outside the level or their picture are left out: %2.")
                       .arg(name, QString::number(hidden)));
    if (overhangs)
        draft.note(
            Error::tr("Tiles of “%1” reach past the level's edge, where LDtk cuts them off.").arg(name));
    return std::move(stack).layers();
}

Layer valueLayer(Element &layer, Element &definition, Draft &draft, Tilesets &tilesets)
{
    const int grid = gridOf(layer);
    const bool fits = grid % draft.grid() == 0;
    const std::vector<Value> values = valuesOf(layer);
    Layer result = draft.newLayer(fits || values.empty() ? LayerKind::Tiles : LayerKind::Objects,
                                  Error::tr("%1 values").arg(layer.text("__identifier")));
    QList<int> numbers;
    for (const Value &value : values)
        numbers << value.number;
    const QHash<int, Gid> gids = tilesets.addValues(definition, numbers);

    const int span = grid / draft.grid();
    for (const Value &value : values) {
        const Gid gid = gids[value.number];
        if (!fits) {
            result.objects << draft.newTileObject(gid, {QPointF(value.cell) * grid, QSizeF(grid, grid)});
            continue;
        }
        const QRect cells = QRect(value.cell * span, QSize(span, span)) & QRect(QPoint(), result.size);
        const std::vector<Gid> row(cells.width(), gid);
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            result.cells.writeRow({cells.left(), y}, row);
    }
    return result;
}

} // namespace ldtk
