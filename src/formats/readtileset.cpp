#include "formats/readtileset.h"

#include "formats/readnode.h"
#include "formats/readobjects.h"
#include "formats/scalars.h"

namespace {

Layer readCollision(Element &element)
{
    Layer layer;
    layer.kind = LayerKind::Objects;
    if (!element.isXml())
        element.scalar("type");
    readNode(element, layer, layerFields());
    element.forEach(lists::objects, [&](Element &object) { layer.objects << readObject(object); });
    element.keepRest(layer.unknowns);
    return layer;
}

void readTile(Element &element, Tile &tile)
{
    readNode(element, tile, tileFields());
    readClassSpelling(element, tile);
    readPicture(element, tile.picture, tile.unknowns, false); // Tiled ignores a colour key here.
    tile.terrainCorners = element.integers("terrain");
    if (std::optional<Element> shapes = element.child("objectgroup"))
        tile.collision = Shared(readCollision(*shapes));
    const auto readFrame = [&](Element &each) {
        AnimationFrame &frame = tile.animation.emplace_back();
        readFields(each, frame, frameFields());
        each.keepRest(frame.unknowns);
    };
    element.forEach(lists::frames, readFrame, &tile.unknowns);
    element.keepRest(tile.unknowns);
}

Tile &tileKeyedBy(const Element &owner, Tileset &tileset, const Json &entry)
{
    const double id = parseNumber(entry.key).value_or(-1);
    if (id < 0 || id != floorToInt(id))
        owner.file().fail(entry.offset,
                          Error::tr("“%1” is not a tile number").arg(owner.decoded(entry.key).left(20)));
    return tileset.describe(int(id));
}

void readTiles(Element &element, Tileset &tileset)
{
    // Before Tiled 1.2, JSON kept tiles and their properties in objects keyed by id.
    const Json *keyed = element.isXml() ? nullptr : element.member("tiles");
    if (keyed && keyed->kind == Json::Kind::Object) {
        for (const Json &entry : keyed->items) {
            Element each(element.file(), entry);
            Tile &tile = tileKeyedBy(element, tileset, entry);
            const int id = tile.id;
            readTile(each, tile);
            tile.id = id;
        }
    } else {
        element.forEach(lists::tiles,
                        [&](Element &each) { readTile(each, tileset.describe(each.integer("id"))); });
    }
    if (const Json *properties = element.isXml() ? nullptr : element.member("tileproperties")) {
        const Json *types = element.member("tilepropertytypes");
        for (const Json &entry : properties->items) {
            tileKeyedBy(element, tileset, entry).properties =
                readOldProperties(element, entry, types ? types->find(entry.key) : nullptr);
        }
    }
}

Element::Visitor colorReader(QList<WangColor> &colors, Fields<WangColor> fields)
{
    return [&colors, fields](Element &element) {
        WangColor &color = colors.emplace_back();
        readNode(element, color, fields);
        element.keepRest(color.unknowns);
    };
}

WangTile readWangTile(Element &element)
{
    WangTile tile;
    readFields(element, tile, wangTileFields());
    // Before Tiled 1.5, TMX packed the colours into one number, the first in its lowest digit.
    const QString packed = element.isXml() ? element.text("wangid") : QString();
    if (packed.startsWith("0x")) {
        for (int i = 0; i < 8; ++i)
            tile.colors << int(packed.toUInt(nullptr, 16) >> 4 * i & 15);
    } else {
        tile.colors = element.integers("wangid");
    }
    element.keepRest(tile.unknowns);
    return tile;
}

WangSet readWangSet(Element &element)
{
    WangSet set;
    readNode(element, set, wangSetFields());
    element.forEach(lists::wangColors, colorReader(set.colors, wangColorFields()));
    element.forEach(lists::cornerColors, colorReader(set.cornerColors, wangColorFields()));
    element.forEach(lists::edgeColors, colorReader(set.edgeColors, wangColorFields()));
    element.forEach(lists::wangTiles, [&](Element &tile) { set.tiles << readWangTile(tile); });
    element.keepRest(set.unknowns);
    return set;
}

} // namespace

Tileset readTilesetEntry(Element &element)
{
    const int firstGid = element.integer("firstgid", 1);
    if (firstGid < 1)
        element.failOn("firstgid", Error::tr("tiles are numbered from 1"));
    Tileset tileset = readTileset(element);
    tileset.firstGid = firstGid;
    return tileset;
}

Tileset readTileset(Element &element)
{
    Tileset tileset;
    tileset.path = element.path("source");
    if (!tileset.path.isEmpty()) {
        tileset.loaded = false;
        element.keepRest(tileset.referenceUnknowns);
        return tileset;
    }
    if (!element.isXml())
        element.scalar("type");
    tileset.version = element.text("version");
    readNode(element, tileset, tilesetFields());
    readPicture(element, tileset.sheet, tileset.unknowns);
    if (tileset.sheet.isSet() && tileset.tileSize.isEmpty())
        element.fail(Error::tr("the tileset has a picture but no tile size"));
    readPart(element, "tileoffset", tileset, tileOffsetFields(), tileset.unknowns);
    readPart(element, "grid", tileset, editingGridFields(), tileset.unknowns);
    readPart(element, "transformations", tileset, transformationFields(), tileset.unknowns);
    if (std::optional<Element> settings = element.child("editorsettings")) {
        readPart(*settings, "export", tileset.exportTarget, exportFields(), tileset.unknowns);
        settings->keepRest(tileset.unknowns, "editorsettings");
    }
    readTiles(element, tileset);
    element.forEach(lists::terrains, colorReader(tileset.terrains, terrainFields()), &tileset.unknowns);
    element.forEach(
        lists::wangSets, [&](Element &set) { tileset.wangSets << readWangSet(set); }, &tileset.unknowns);
    element.keepRest(tileset.unknowns);
    return tileset;
}
