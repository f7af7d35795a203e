#include "formats/writemap.h"

#include "formats/celldata.h"
#include "formats/writenode.h"
#include "formats/writeobjects.h"
#include "formats/writetileset.h"
#include "level/capacity.h"
#include "level/layertree.h"
#include "level/parallel.h"
#include "level/playfields.h"

#include <map>
#include <set>

namespace {

// The chunks of an infinite layer that hold tiles, row by row.
QList<QRect> storedChunks(const Cells &cells, QSize size)
{
    const auto chunkOf = [&](int x, int y) {
        return std::pair(floorToInt(double(y) / size.height()), floorToInt(double(x) / size.width()));
    };
    std::set<std::pair<int, int>> rowsAndColumns;
    std::array<Gid, Cells::chunkSide> row{};
    for (const QRect &held : cells.chunks()) {
        const auto first = chunkOf(held.left(), held.top());
        if (first == chunkOf(held.right(), held.bottom())) {
            rowsAndColumns.insert(first);
            continue;
        }
        for (int y = held.top(); y <= held.bottom(); ++y) {
            cells.readRow({held.x(), y}, row);
            for (int i = 0; i < Cells::chunkSide; ++i) {
                if (row[i] != 0)
                    rowsAndColumns.insert(chunkOf(held.x() + i, y));
            }
        }
    }
    QList<QRect> chunks;
    for (const auto &[y, x] : rowsAndColumns)
        chunks << QRect(QPoint(x * size.width(), y * size.height()), size);
    return chunks;
}

QRect extentOf(const QList<CellData> &data)
{
    QRect extent;
    for (const CellData &each : data)
        extent |= each.area;
    return extent;
}

class MapWriter
{
public:
    MapWriter(Sink &sink, const Level &level) : m_sink(sink), m_level(level) {}

    // Tile data is most of the work, so it is encoded first, on all cores.
    void encodeTiles(Progress &progress)
    {
        const QSize chunkSize = m_level.chunkSize.isEmpty() ? Level().chunkSize : m_level.chunkSize;
        qint64 cells = 0;
        forEachLayer(m_level.layers, [&](const Layer &layer) {
            if (layer.kind != LayerKind::Tiles)
                return;
            QList<CellData> &data = m_data[&layer];
            for (const QRect &area : m_level.infinite ? storedChunks(layer.cells, chunkSize)
                                                      : QList{QRect(QPoint(), layer.size)}) {
                data.append({area, layer.encoding, {}});
                cells += qint64(area.width()) * area.height();
            }
            const QRect extent = extentOf(data);
            require(std::max(extent.width(), extent.height()), capacity::cellsPerSide,
                    Error::tr("cells along one side"));
        });
        require(cells, capacity::cells, Error::tr("cells in all layers"));
        progress.expect(cells);
        inParallel(m_data, [&](auto &entry) {
            for (CellData &data : entry.second)
                data.text = encodeCells(entry.first->cells, data.area, data.encoding,
                                        m_level.compressionLevel, progress);
        });
    }

    void write()
    {
        const Unknowns &unknowns = m_level.unknowns;
        const Unknowns writable = m_sink.writable(unknowns);
        writeVersion(m_sink, m_level.version);
        Properties properties = writeFields(m_sink, m_level, levelFields());
        for (const Field<CameraSettings> &field : cameraFields()) {
            const QVariant value = field.get(m_level.camera);
            if (value != field.get({}) || storesField(properties, field))
                storeField(properties, field, value);
        }
        if (holds(writable, "editorsettings") || needsPart("chunksize", m_level, chunkSizeFields(), writable)
            || needsPart("export", m_level.exportTarget, exportFields(), writable)) {
            m_sink.child("editorsettings", {&unknowns, "editorsettings"}, [&] {
                writePart(m_sink, "chunksize", m_level, chunkSizeFields(), unknowns);
                writePart(m_sink, "export", m_level.exportTarget, exportFields(), unknowns);
            });
        }
        writeProperties(m_sink, properties, unknowns);
        m_sink.list(lists::tilesets, [&] {
            for (const Tileset &tileset : m_level.tilesets)
                writeTilesetEntry(m_sink, tileset, m_level.version);
        });
        writeLayers(m_level.layers);
    }

private:
    // Whole chunks are stored, so an infinite level can be past a limit in its file alone.
    static void require(qint64 count, qint64 limit, const QString &things)
    {
        if (count > limit)
            throw Error(
                Error::tr("the saved level could not be opened again: %1").arg(overLimit(things, limit)));
    }

    void writeLayers(const QList<Layer> &layers)
    {
        m_sink.list(lists::layers, [&] {
            for (const Layer &layer : layers)
                m_sink.child(layerTags[size_t(layer.kind)], {&layer.unknowns}, [&] { writeLayer(layer); });
        });
    }

    void writeLayer(const Layer &layer)
    {
        switch (layer.kind) {
        case LayerKind::Tiles:
            writeTileLayer(layer, m_data.at(&layer));
            break;
        case LayerKind::Objects:
            writeObjectLayer(m_sink, layer, classKeyOf(m_level.version));
            break;
        case LayerKind::Image:
            writeLayerHeader(m_sink, layer);
            writePicture(m_sink, layer.picture, layer.unknowns);
            if (!m_sink.isXml() && !layer.picture.isSet() && !layer.picture.colorKey.isValid())
                m_sink.text("image", "");
            break;
        case LayerKind::Group:
            writeLayerHeader(m_sink, layer);
            writeLayers(layer.children);
            break;
        }
    }

    void writeTileLayer(Layer layer, const QList<CellData> &data)
    {
        const QRect extent = extentOf(data);
        const bool statesExtent = m_level.infinite && !m_sink.isXml();
        if (statesExtent)
            layer.size = extent.size();
        writeLayerHeader(m_sink, layer);
        if (statesExtent) {
            m_sink.number("startx", extent.x());
            m_sink.number("starty", extent.y());
        }
        if (m_sink.isXml())
            m_sink.child("data", {&layer.unknowns, "data"}, [&] { writeData(layer, data); });
        else
            writeData(layer, data);
    }

    void writeData(const Layer &layer, const QList<CellData> &data)
    {
        const bool isText = layer.encoding == Encoding::Csv || layer.encoding == Encoding::Xml;
        if (!isText || (m_sink.isXml() && layer.encoding == Encoding::Csv))
            m_sink.text("encoding", isText ? "csv" : "base64");
        if (!isText && (layer.encoding != Encoding::Base64 || !m_sink.isXml()))
            m_sink.text("compression", compressionNames[size_t(layer.encoding)]);
        if (!m_level.infinite) {
            writeCells(layer, data.first());
            return;
        }
        m_sink.list(lists::chunks, [&] {
            for (const CellData &chunk : data) {
                m_sink.child(lists::chunks.xml, {&layer.unknowns, chunkPlace(chunk.area)}, [&] {
                    m_sink.number("x", chunk.area.x());
                    m_sink.number("y", chunk.area.y());
                    m_sink.number("width", chunk.area.width());
                    m_sink.number("height", chunk.area.height());
                    writeCells(layer, chunk);
                });
            }
        });
    }

    void writeCells(const Layer &layer, const CellData &data)
    {
        if (m_sink.isXml() && data.encoding == Encoding::Xml) {
            qsizetype index = 0;
            for (const QLatin1String gid :
                 QLatin1String(data.text).tokenize(QLatin1Char(','), Qt::SkipEmptyParts)) {
                m_sink.child(lists::tiles.xml, {&layer.unknowns, cellPlace(data.area, index++)}, [&] {
                    if (const QLatin1String digits = gid.trimmed(); digits != QLatin1Char('0'))
                        m_sink.literal("gid", QByteArray(digits.data(), digits.size()));
                });
            }
        } else if (m_sink.isXml()) {
            m_sink.bulk("data", "\n", data.text, "\n");
        } else if (data.encoding == Encoding::Csv || data.encoding == Encoding::Xml) {
            m_sink.bulk("data", "[\n", data.text, "\n]");
        } else {
            m_sink.bulk("data", "\"", data.text, "\"");
        }
    }

    Sink &m_sink;
    const Level &m_level;
    std::map<const Layer *, QList<CellData>> m_data;
};

} // namespace

QByteArrayList writeMap(Sink &sink, const Level &level, Progress &progress)
{
    MapWriter writer(sink, level);
    writer.encodeTiles(progress);
    return sink.document("map", level.unknowns, [&] { writer.write(); });
}
