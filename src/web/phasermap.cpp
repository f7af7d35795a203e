#include "web/phasermap.h"

#include "level/error.h"
#include "level/grid.h"
#include "motion/parallax.h"
#include "web/leveldata.h"

#include <QLocale>

namespace {

void requireLoadable(qint64 cells)
{
    constexpr qint64 mostCells = 1 << 26; // A browser reads the map as one string.
    if (cells > mostCells)
        throw Error(WebLevel::tr("the tile layers span over %1 cells, which is more than Phaser can load")
                        .arg(QLocale().toString(mostCells)));
}

js::Member propertyList(const Properties &properties)
{
    QByteArrayList items;
    for (const Property &property : properties) {
        items << js::object({{"name", js::text(property.name)},
                             {"type", js::text(property.type)},
                             {"value", js::valueOf(property)}});
    }
    return {"properties", items.isEmpty() ? "" : js::list(items)};
}

QByteArray phaserTileset(const Atlas &atlas, const Atlas::Sheet &sheet)
{
    const int firstGid = sheet.tiles.first();
    const WebTile &first = atlas.tiles().at(firstGid);
    QByteArrayList tiles;
    for (const int id : sheet.tiles) {
        const Node &node = atlas.tiles().at(id).described;
        if (node != Node())
            tiles << js::object({{"id", js::number(id - firstGid)},
                                 {"type", js::optionalText(node.className)},
                                 propertyList(node.properties)});
    }
    return js::object({{"name", js::text(sheet.file)},
                       {"firstgid", js::number(firstGid)},
                       {"image", js::text(sheet.file)},
                       {"imagewidth", js::number(sheet.size.width())},
                       {"imageheight", js::number(sheet.size.height())},
                       {"tilewidth", js::number(first.pixels.width())},
                       {"tileheight", js::number(first.pixels.height())},
                       {"margin", js::number(Atlas::border)},
                       {"spacing", js::number(2 * Atlas::border)},
                       {"columns", js::number(std::min(sheet.columns, int(sheet.tiles.size())))},
                       {"tilecount", js::number(double(sheet.tiles.size()))},
                       // Phaser hangs a tile from its cell's top-left corner, and subtracts this.
                       {"tileoffset", js::object({{"x", js::number(-first.offset.x())},
                                                  {"y", js::number(-first.offset.y())}})},
                       {"tiles", js::list(tiles, 4)}},
                      3);
}

QByteArray phaserLayer(const WebLevel &web, const WebLayer &layer)
{
    const Level &level = web.level;
    const Layer &source = *layer.flat.layer;
    QPointF offset = positionOf(layer.flat, level.parallaxOrigin, web.play.director().view());
    js::Members own;
    if (layer.grid) {
        const QRect area = layer.grid->area;
        offset += times(area.topLeft(), 2 * halfOf(layer.grid->cell)) * layer.scale;
        own = {{"type", js::text("tilelayer")},
               {"width", js::number(area.width())},
               {"height", js::number(area.height())},
               {"data", layer.grid->rowsLiteral("", "", web.progress, [](std::vector<int> &) {})}};
    } else {
        const auto grid = Grid::of(level);
        QByteArrayList objects;
        for (const Object &object : source.objects)
            objects << js::object(objectMembers(level, *grid, object)
                                  << propertyList(propertiesOf(level, object)));
        own = {{"type", js::text("objectgroup")}, {"objects", js::list(objects, 4)}};
    }
    const js::Members common{{"id", js::number(source.id)},
                             {"name", js::text(source.name)},
                             {"x", "0"},
                             {"y", "0"},
                             {"offsetx", js::number(offset.x())},
                             {"offsety", js::number(offset.y())},
                             {"opacity", js::number(layer.flat.opacity)},
                             {"visible", js::flag(layer.flat.visible)},
                             propertyList(source.properties)};
    return js::object(common + own, 3);
}

} // namespace

void refuseWhatPhaserCannotLoad(const Level &level)
{
    qint64 cells = 0;
    forEachLayer(level.layers, [&](const Layer &layer) {
        // A period may cut cells off, and on other grids they become sprites.
        if (const QRect held = layer.cells.bounds();
            layer.period.isNull() && level.orientation == Orientation::Orthogonal)
            cells += qint64(held.width()) * held.height();
    });
    requireLoadable(cells);
}

QByteArray phaserMap(WebLevel &web)
{

    constexpr qint64 mostAsTiles = 1 << 18; // As in scenery.js.
    qint64 cells = 0;
    QByteArrayList layers;
    for (const WebLayer &layer : std::as_const(web.layers)) {
        const qint64 count = layer.grid ? qint64(layer.grid->area.width()) * layer.grid->area.height() : 0;
        requireLoadable(cells += count);
        if (count > mostAsTiles)
            web.note(layer, WebLevel::tr("it is too large for Phaser's Tile objects. It shows and plays, but "
                                         "getTileAt finds nothing in it."));
        if (layer.grid || layer.flat.layer->kind == LayerKind::Objects)
            layers << phaserLayer(web, layer);
    }

    QByteArrayList tilesets;
    for (const Atlas::Sheet &sheet : web.atlas.sheets()) {
        if (sheet.columns > 0)
            tilesets << phaserTileset(web.atlas, sheet);
        if (std::max(sheet.size.width(), sheet.size.height()) > Atlas::largestSide)
            web.notes << WebLevel::tr("%1 is over %2 px a side, which some graphics cards cannot show.")
                             .arg(sheet.file)
                             .arg(Atlas::largestSide);
    }
    const QRect area = cellBounds(web.level);
    return js::object({{"type", js::text("map")},
                       {"version", js::text("1.10")},
                       {"orientation", js::text("orthogonal")},
                       {"renderorder", js::text("right-down")},
                       {"infinite", js::flag(false)},
                       {"width", js::number(area.width())},
                       {"height", js::number(area.height())},
                       {"tilewidth", js::number(web.level.tileSize.width())},
                       {"tileheight", js::number(web.level.tileSize.height())},
                       propertyList(web.level.properties),
                       {"tilesets", js::list(tilesets, 2)},
                       {"layers", js::list(layers, 2)}},
                      1)
           + '\n';
}
