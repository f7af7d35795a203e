#include "formats/writeobjects.h"

#include "formats/scalars.h"
#include "formats/writenode.h"
#include "level/objects.h"
#include "level/playproperties.h"
#include "level/terrainfields.h"

namespace {

void writeJsonPoints(Sink &sink, const char *name, const Object &object)
{
    sink.list({name, name}, [&] {
        for (qsizetype i = 0; i < object.points.size(); ++i) {
            sink.child(name, {&object.unknowns, pointPlace(i)}, [&] {
                sink.number("x", object.points[i].x());
                sink.number("y", object.points[i].y());
            });
        }
    });
}

void writeText(Sink &sink, const Text &text)
{
    writeFields(sink, text, textFields());
    if (sink.isXml())
        sink.bodyText(text.words);
    else
        sink.text("text", text.words);
}

void writeShape(Sink &sink, const Object &object)
{
    const char *name = shapeNames[size_t(object.shape)];
    if (!sink.isXml() && hasPoints(object)) {
        writeJsonPoints(sink, name, object);
    } else if (!sink.isXml() && !object.text) {
        sink.flag(name, true);
    } else {
        sink.child(name, {&object.unknowns, name}, [&] {
            QByteArrayList pairs;
            for (const QPointF point : object.points)
                pairs << numberText(point.x()) + ',' + numberText(point.y());
            if (hasPoints(object))
                sink.literal("points", pairs.join(' '));
            if (object.text)
                writeText(sink, *object.text);
        });
    }
}

void storeTerrain(Properties &properties, const Layer &layer)
{
    for (const Field<Terrain> &field : endlessTerrainFields()) {
        const bool marksLayer = &field == &endlessTerrainFields().front();
        QVariant value = field.get(*layer.terrain);
        if (!marksLayer && value == field.get({}) && !storesField(properties, field))
            continue;
        if (field.type == FieldType::Color && !value.value<QColor>().isValid())
            value = QColor(Qt::transparent);
        storeField(properties, field, value);
    }
    if (!layer.picture.path.isEmpty()) {
        properties.removeIf(
            [](const Property &each) { return each.name == QLatin1String(terrainPictureKey); });
        insertByName(properties, {terrainPictureKey, "file", {}, layer.picture.path, {}, {}});
    }
}

} // namespace

const char *classKeyOf(const QString &version)
{
    return version == u"1.9" ? "class" : "type";
}

void writeObject(Sink &sink, const Object &object, const char *classKey)
{
    if (object.prototype) {
        const Object &base = object.prototype->object;
        // One side alone is no override.
        static const quint32 sides = fieldBit(objectFields(), "width") | fieldBit(objectFields(), "height");
        const bool resized = !object.size.isEmpty() && object.size != base.size;
        const quint32 stated = object.ownFields | (resized ? sides : 0);
        // The id comes first, as in Tiled, so that saving leaves an instance's line as it was.
        writeFields(sink, object, objectFields().first(1), base, {classKey, stated});
        sink.path("template", object.prototype->path);
        writeFields(sink, object, objectFields().subspan(1), base, {classKey, stated >> 1});
    } else {
        writeFields(sink, object, objectFields(), FieldChoice{classKey});
    }
    writeProperties(sink, object.properties, object.unknowns);
    if (object.shape != Shape::Rectangle && (!object.prototype || object.ownShape))
        writeShape(sink, object);
}

void writeObjectLayer(Sink &sink, const Layer &layer, const char *classKey)
{
    writeLayerHeader(sink, layer);
    sink.list(lists::objects, [&] {
        for (const Object &object : layer.objects)
            sink.child(lists::objects.xml, {&object.unknowns}, [&] { writeObject(sink, object, classKey); });
    });
}

void writeLayerHeader(Sink &sink, const Layer &layer)
{
    if (!sink.isXml())
        sink.text("type", layerTypes[size_t(layer.kind)]);
    Properties properties = writeFields(sink, layer, layerFields());
    if (layer.terrain)
        storeTerrain(properties, layer);
    const bool hasOffset = layer.offset.x() != 0 || layer.offset.y() != 0;
    if (sink.isXml() && layer.kind == LayerKind::Image && !layer.firstCell.isNull() && !hasOffset)
        sink.number("offsetx", 0); // Or x and y would be read as the offset.
    writeProperties(sink, properties, layer.unknowns);
}
