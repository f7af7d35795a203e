#include "formats/writetileset.h"

#include "formats/writenode.h"
#include "formats/writeobjects.h"

namespace {

void writeTile(Sink &sink, const Tile &tile, const char *classKey)
{
    writeFields(sink, tile, tileFields(), FieldChoice{classKey});
    if (!tile.terrainCorners.isEmpty())
        sink.integers("terrain", tile.terrainCorners);
    writeProperties(sink, tile.properties, tile.unknowns);
    writePicture(sink, tile.picture, tile.unknowns);
    if (tile.collision)
        sink.child("objectgroup", {&tile.collision->unknowns},
                   [&] { writeObjectLayer(sink, *tile.collision, classKey); });
    writeList(sink, lists::frames, tile.animation, tile.unknowns,
              [&](const AnimationFrame &frame) { writeFields(sink, frame, frameFields()); });
}

void writeColors(Sink &sink, const ListName &name, const QList<WangColor> &colors, Fields<WangColor> fields,
                 const Unknowns &unknowns)
{
    writeList(sink, name, colors, unknowns, [&](const WangColor &color) {
        writeProperties(sink, writeFields(sink, color, fields), color.unknowns);
    });
}

void writeWangSet(Sink &sink, const WangSet &set)
{
    writeProperties(sink, writeFields(sink, set, wangSetFields()), set.unknowns);
    writeColors(sink, lists::wangColors, set.colors, wangColorFields(), {});
    writeColors(sink, lists::edgeColors, set.edgeColors, wangColorFields(), {});
    writeColors(sink, lists::cornerColors, set.cornerColors, wangColorFields(), {});
    const bool packsColors = sink.isXml() && !(set.edgeColors.isEmpty() && set.cornerColors.isEmpty());
    writeList(sink, lists::wangTiles, set.tiles, {}, [&](const WangTile &tile) {
        writeFields(sink, tile, wangTileFields());
        quint32 packed = 0;
        for (int i = 0; i < 8; ++i)
            packed |= (quint32(tile.colors.value(i)) & 15) << 4 * i;
        if (packsColors)
            sink.literal("wangid", "0x" + QByteArray::number(packed, 16));
        else
            sink.integers("wangid", tile.colors);
    });
}

void writeTileset(Sink &sink, const Tileset &tileset, const char *classKey)
{
    const Unknowns &unknowns = tileset.unknowns;
    writeVersion(sink, tileset.version);
    writeFields(sink, tileset, tilesetFields());
    const Unknowns writable = sink.writable(unknowns);
    if (holds(writable, "editorsettings")
        || needsPart("export", tileset.exportTarget, exportFields(), writable)) {
        sink.child("editorsettings", {&unknowns, "editorsettings"},
                   [&] { writePart(sink, "export", tileset.exportTarget, exportFields(), unknowns); });
    }
    writePart(sink, "tileoffset", tileset, tileOffsetFields(), unknowns);
    writePart(sink, "grid", tileset, editingGridFields(), unknowns);
    writePart(sink, "transformations", tileset, transformationFields(), unknowns);
    writeProperties(sink, tileset.properties, unknowns);
    writePicture(sink, tileset.sheet, unknowns);
    writeColors(sink, lists::terrains, tileset.terrains, terrainFields(), unknowns);
    QList<Tile> tiles;
    for (const int id : tileset.tileOrder)
        tiles << tileset.tiles[id];
    writeList(sink, lists::tiles, tiles, unknowns,
              [&](const Tile &tile) { writeTile(sink, tile, classKey); });
    writeList(sink, lists::wangSets, tileset.wangSets, unknowns,
              [&](const WangSet &set) { writeWangSet(sink, set); });
}

} // namespace

void writeTilesetEntry(Sink &sink, const Tileset &tileset, const QString &version)
{
    const bool embedded = tileset.path.isEmpty();
    sink.child("tileset", {embedded ? &tileset.unknowns : &tileset.referenceUnknowns}, [&] {
        sink.number("firstgid", tileset.firstGid);
        if (embedded)
            writeTileset(sink, tileset, classKeyOf(version));
        else
            sink.path("source", tileset.path);
    });
}

QByteArrayList writeTilesetFile(Sink &sink, const Tileset &tileset)
{
    return sink.document("tileset", tileset.unknowns,
                         [&] { writeTileset(sink, tileset, classKeyOf(tileset.version)); });
}

QByteArrayList writeTemplateFile(Sink &sink, const Template &prototype)
{
    return sink.document("template", prototype.unknowns, [&] {
        for (const Tileset &tileset : prototype.tilesets)
            writeTilesetEntry(sink, tileset, {});
        sink.child("object", {&prototype.object.unknowns},
                   [&] { writeObject(sink, prototype.object, classKeyOf({})); });
    });
}
