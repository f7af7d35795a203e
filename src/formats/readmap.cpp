#include "formats/readmap.h"

#include "formats/celldata.h"
#include "formats/readnode.h"
#include "formats/readobjects.h"
#include "formats/readtileset.h"
#include "formats/scalars.h"
#include "level/capacity.h"
#include "level/layertree.h"
#include "level/parallel.h"
#include "level/playfields.h"
#include "level/terrainfields.h"

#include <QSet>

namespace {

Encoding readEncoding(Element &data)
{
    const QString encoding = data.text("encoding").toLower();
    const QString compression = data.text("compression").toLower();
    if (encoding.isEmpty() || encoding == u"csv")
        return encoding.isEmpty() && data.isXml() ? Encoding::Xml : Encoding::Csv;
    if (encoding != u"base64")
        data.failOn("encoding", Error::tr("“%1” is not one that Tiled has").arg(encoding.left(40)));
    for (const Encoding each : {Encoding::Base64, Encoding::Gzip, Encoding::Zlib, Encoding::Zstd}) {
        if (compression == QLatin1String(compressionNames[size_t(each)]))
            return each;
    }
    data.failOn("compression", Error::tr("“%1” is not one that Tiled has").arg(compression.left(40)));
}

// Tiles that stand one to an element or to a JSON node are joined, to take the same path as CSV.
CellData readCellData(Element &holder, const QRect &area, Layer &layer)
{
    const Encoding encoding = layer.encoding;
    CellData data{area, encoding == Encoding::Xml ? Encoding::Csv : encoding, {}, holder.offset()};
    if (holder.isXml() && encoding == Encoding::Xml) {
        qsizetype index = 0;
        holder.forEach(lists::tiles, [&](Element &tile) {
            data.text.append(QByteArrayView(tile.scalar("gid").value_or("0"))).append(',');
            tile.keepRest(layer.unknowns, cellPlace(area, index++));
        });
    } else if (holder.isXml()) {
        data.text = holder.body();
    } else if (const Json *json = holder.member("data")) {
        data.offset = json->offset;
        data.text = QByteArray::fromRawData(json->text.data(), qsizetype(json->text.size()));
        for (const Json &item : json->items) {
            const auto number = item.isScalar() ? parseNumber(item.text) : std::nullopt; // Scripts write 7.0.
            data.text += (number ? numberText(*number) : item.markup()) + ',';
        }
    }
    return data;
}

// Gives an id to whatever lacks one, in the order that Tiled does.
void assignIds(Level &level)
{
    QSet<LayerId> used{0};
    bool complete = true;
    forEachLayer(level.layers, [&](Layer &layer) {
        if (layer.id < 0 || used.contains(layer.id))
            layer.id = 0;
        used << layer.id;
        complete &= layer.id != 0 && std::ranges::count(std::as_const(layer.objects), 0, &Object::id) == 0;
    });
    if (complete)
        return;
    skipUsedIds(level);
    forEachLayer(level.layers, [&](Layer &layer) {
        if (layer.id == 0)
            layer.id = level.nextLayerId++;
        for (Object &object : layer.objects) {
            if (object.id == 0)
                object.id = level.nextObjectId++;
        }
    });
}

// Any one of its settings makes an object layer endless terrain.
void takeTerrain(Layer &layer)
{
    std::optional<Terrain> terrain;
    for (const Field<Terrain> &field : endlessTerrainFields()) {
        if (const QVariant value = takeField(layer.properties, field); value.isValid())
            field.set(terrain ? *terrain : terrain.emplace(), value);
    }
    if (!terrain)
        return;
    layer.terrain = Shared(*terrain);
    layer.properties.removeIf([&](const Property &property) {
        const bool isPicture = property.name == QLatin1String(terrainPictureKey) && property.type == u"file"
                               && !property.value.isEmpty();
        if (isPicture)
            layer.picture.path = property.value;
        return isPicture;
    });
}

class MapReader
{
public:
    Level read(ParsedFile &file, Progress &progress)
    {
        Element map = file.root("map");
        file.keepProlog(m_level.unknowns);
        readHeader(map);
        map.forEach(lists::tilesets, [&](Element &each) { m_level.tilesets << readTilesetEntry(each); });
        m_level.layers = readLayers(map, 0);
        map.keepRest(m_level.unknowns);
        assignIds(m_level);
        if (const int next = std::max(m_level.nextLayerId, m_level.nextObjectId); next != floorToInt(next))
            map.fail(Error::tr("the ids of layers or objects are too large"));

        // Only now that every limit has been checked is memory spent on cells.
        auto pending = m_pending.begin();
        forEachLayer(m_level.layers, [&](Layer &layer) {
            if (layer.kind == LayerKind::Tiles)
                (pending++)->cells = &layer.cells;
        });
        progress.expect(m_cellCount);
        inParallel(m_pending, [&](const PendingCells &layer) {
            for (const CellData &data : layer.data)
                decodeCells(data, map.file(), *layer.cells, progress);
        });
        return std::move(m_level);
    }

private:
    struct PendingCells
    {
        QList<CellData> data;
        Cells *cells = nullptr;
    };

    void readHeader(Element &map)
    {
        if (const QString version = map.text("version"); !version.isEmpty())
            m_level.version = version;
        const quint32 stated = readNode(map, m_level, levelFields());
        for (const Field<CameraSettings> &field : cameraFields()) {
            if (const QVariant value = takeField(m_level.properties, field); value.isValid())
                field.set(m_level.camera, value);
        }
        if (!(stated & fieldBit(levelFields(), "orientation"))) {
            const QString name = map.text("orientation");
            if (!name.isEmpty())
                map.failOn("orientation", Error::tr("“%1” is not one that Tiled has").arg(name.left(40)));
            if (!map.isXml() && !map.member("layers"))
                map.fail(Error::tr("this JSON file is not a Tiled map"));
        }
        if (m_level.tileSize.isEmpty())
            map.fail(Error::tr("the map has no tilewidth or tileheight"));
        if (std::optional<Element> settings = map.child("editorsettings")) {
            readPart(*settings, "chunksize", m_level, chunkSizeFields(), m_level.unknowns);
            readPart(*settings, "export", m_level.exportTarget, exportFields(), m_level.unknowns);
            settings->keepRest(m_level.unknowns, "editorsettings");
        }
    }

    QList<Layer> readLayers(Element &parent, int depth)
    {
        if (depth > capacity::nesting)
            parent.fail(overLimit(Error::tr("levels of nesting in groups"), capacity::nesting));
        QList<Layer> layers;
        const auto add = [&](Element &element) { layers << readLayer(element, depth); };
        if (parent.isXml())
            parent.forEachTagged(layerTags, add);
        else
            parent.forEach(lists::layers, add);
        return layers;
    }

    Layer readLayer(Element &element, int depth)
    {
        if (++m_layerCount > capacity::layers)
            element.fail(overLimit(Error::tr("layers"), capacity::layers));
        const auto &names = element.isXml() ? layerTags : layerTypes;
        const std::string_view name = element.isXml() ? element.tag() : element.scalar("type").value_or("");
        const auto kind = std::ranges::find(names, name) - names.begin();
        if (kind == std::ssize(names))
            element.failOn("type",
                           Error::tr("“%1” is not a kind of layer").arg(element.decoded(name).left(40)));

        Layer layer;
        layer.kind = LayerKind(kind);
        readProperties(element, layer);
        if (layer.kind == LayerKind::Objects)
            takeTerrain(layer);
        const quint32 stated = readFields(element, layer, layerFields());
        switch (layer.kind) {
        case LayerKind::Tiles:
            readTiles(element, layer);
            break;
        case LayerKind::Objects:
            element.forEach(lists::objects, [&](Element &object) { layer.objects << readObject(object); });
            break;
        case LayerKind::Image:
            readPicture(element, layer.picture, layer.unknowns);
            if (element.isXml() && !(stated & fieldBit(layerFields(), "offsetx"))
                && !layer.firstCell.isNull())
                layer.offset = std::exchange(layer.firstCell, {}); // As Tiled spelled it before 0.15.
            break;
        case LayerKind::Group:
            layer.children = readLayers(element, depth + 1);
            break;
        }
        element.keepRest(layer.unknowns);
        return layer;
    }

    void readTiles(Element &element, Layer &layer)
    {
        if (m_level.infinite || layer.size.isNull())
            layer.size = m_level.size;
        QList<CellData> &pending = m_pending.emplace_back().data;
        std::optional<Element> child = element.isXml() ? element.child("data") : std::nullopt;
        Element &data = child ? *child : element;
        const QPoint start =
            element.isXml() ? QPoint() : QPoint(element.integer("startx"), element.integer("starty"));
        layer.encoding = child || !element.isXml() ? readEncoding(data) : Encoding::Csv;

        const qint64 before = m_cellCount;
        QRect extent;
        data.forEach(lists::chunks, [&](Element &chunk) {
            const QRect area(chunk.integer("x"), chunk.integer("y"), std::max(0, chunk.integer("width")),
                             std::max(0, chunk.integer("height")));
            countCells(chunk, area, extent |= area);
            if (!m_level.infinite && !QRect(QPoint(), layer.size).intersects(area))
                chunk.fail(Error::tr("a chunk lies outside a map that is not infinite"));
            pending << readCellData(chunk, area, layer);
            chunk.keepRest(layer.unknowns, chunkPlace(area));
        });
        if (pending.isEmpty() && (child || !element.isXml())) {
            const QSize stated(element.integer("width", layer.size.width()),
                               element.integer("height", layer.size.height()));
            const CellData whole = readCellData(data, {m_level.infinite ? start : QPoint(), stated}, layer);
            if (std::ranges::any_of(whole.text, [](char c) { return uchar(c) > ' '; })) {
                countCells(data, whole.area, whole.area);
                pending << whole;
            }
        }
        if (!m_level.infinite) // It is saved whole, however little of it this file holds.
            countCells(element, qint64(layer.size.width()) * layer.size.height() - (m_cellCount - before));
        if (child)
            child->keepRest(layer.unknowns, "data");
    }

    void countCells(const Element &element, const QRect &area, const QRect &extent)
    {
        if (std::max(extent.width(), extent.height()) > capacity::cellsPerSide)
            element.fail(overLimit(Error::tr("cells along one side"), capacity::cellsPerSide));
        countCells(element, qint64(area.width()) * area.height());
    }

    void countCells(const Element &element, qint64 more)
    {
        m_cellCount += more;
        if (m_cellCount > capacity::cells)
            element.fail(overLimit(Error::tr("cells in all layers"), capacity::cells));
    }

    Level m_level;
    std::vector<PendingCells> m_pending; // One for each tile layer, in the order of forEachLayer.
    int m_layerCount = 0;
    qint64 m_cellCount = 0;
};

} // namespace

Level readMap(const QString &path, Progress &progress)
{
    ParsedFile file(path);
    return MapReader().read(file, progress);
}
