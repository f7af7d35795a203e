#include "support/randomlevel.h"

#include "formats/link.h"
#include "formats/output.h"
#include "formats/writetileset.h"
#include "level/fields.h"
#include "level/playfields.h"
#include "level/terrainfields.h"

#include <QRandomGenerator>

namespace {

class LevelMaker
{
public:
    LevelMaker(quint32 seed, const Scratch &scratch) : m_random(seed), m_scratch(scratch)
    {
        QImage pixels(32, 32, QImage::Format_ARGB32);
        pixels.fill(Qt::red);
        m_pictures = {scratch.write("art/трава 1.png", pixels), scratch.path("art/missing & gone.png")};
    }

    Level make()
    {
        fillNode(m_level, levelFields());
        fill(m_level.camera, cameraFields());
        fill(m_level.exportTarget, exportFields());
        m_level.version = oneOf<QString>({"1.9", "1.10", "1.11"});
        m_level.size = size(20);
        m_level.tileSize = size(32);
        m_level.chunkSize = oneOf<QSize>({{16, 16}, {32, 8}, {5, 7}});
        m_level.tilesets = several(3, [&] { return tileset(); });
        m_templates = several(2, [&] { return prototype(); });
        m_level.layers = layers(0);
        Progress progress;
        loadReferences(m_level, progress);
        return m_level;
    }

private:
    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    bool sometimes() { return between(0, 2) == 0; }
    QSize size(int most) { return {between(1, most), between(1, most)}; }
    QColor color() { return QColor::fromRgba(m_random.generate() | (sometimes() ? 0xff000000 : 0)); }
    double real() { return (m_random.generateDouble() - 0.5) * oneOf<double>({1e-12, 1, 1e4, 1e9, 1e30}); }
    QString fileName() { return m_scratch.path(oneOf<QString>({"a.txt", "in here/б.ogg", "x/y/z"})); }

    template<typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices[between(0, int(choices.size()) - 1)];
    }

    template<typename Make>
    QList<std::invoke_result_t<Make>> several(int most, const Make &make)
    {
        QList<std::invoke_result_t<Make>> made;
        for (int left = between(0, most); left > 0; --left)
            made << make();
        return made;
    }

    QString text()
    {
        static const QStringList pieces{"a",  "Уровень", "🐔", " ",     "\n",  "\r\n", "\t", "\"",   "'",
                                        "\\", "<b>",     "&", "&amp;", "]]>", "%1",   "0",  "value"};
        return several(3, [&] { return oneOf(pieces); }).join("");
    }

    QVariant valueFor(const FieldInfo &field)
    {
        const auto [least, most] = field.range;
        switch (field.type) {
        case FieldType::Bool:
            return !sometimes();
        case FieldType::Int:
            return std::clamp<double>(sometimes() ? m_random.generate() : between(-9, 99), least, most);
        case FieldType::Real:
            return std::clamp(real(), least, most);
        case FieldType::Text:
            return text();
        case FieldType::Path:
            return fileName();
        case FieldType::Color:
            return color();
        case FieldType::Choice:
            break;
        }
        return between(0, int(field.choices.size()) - 1);
    }

    // Returns the rows that it set.
    template<typename T>
    quint32 fill(T &node, Fields<T> fields)
    {
        quint32 rows = 0;
        for (size_t row = 0; row < fields.size(); ++row) {
            const Field<T> &field = fields[row];
            if (field.appliesTo(node) && (field.has(FieldInfo::NotInherited) || between(0, 1) == 1)) {
                field.set(node, valueFor(field));
                rows |= 1U << row;
            }
        }
        return rows;
    }

    template<typename T>
    quint32 fillNode(T &node, Fields<T> fields)
    {
        node.properties = several(2, [&] { return property(0, false); });
        return fill(node, fields);
    }

    template<typename T>
    QList<T> nodes(int most, Fields<T> fields)
    {
        return several(most, [&] {
            T node;
            if constexpr (std::is_base_of_v<Node, T>)
                fillNode(node, fields);
            else
                fill(node, fields);
            return node;
        });
    }

    // JSON stores a class's members without their types, so they get only types that show in a value.
    Property property(int depth, bool isMember)
    {
        QStringList types{"string", "int", "float", "bool"};
        types << (depth < 3 ? QStringList{"class", "list"} : QStringList());
        types << (isMember ? QStringList() : QStringList{"color", "file", "object", "tomorrow's"});
        Property made;
        made.name = text();
        made.type = oneOf(types);
        made.customType = isMember ? QString() : text();
        if (made.type == u"class" || made.type == u"list") {
            made.members = several(3, [&] { return property(depth + 1, made.type == u"class"); });
            for (Property &member : made.members)
                member.name = made.type == u"list" ? QString() : member.name;
            return made;
        }
        const QString whole = QString::number(between(0, 1 << 30));
        made.value = QMap<QString, QString>{
            {"int", '-' + whole},
            {"float", whole + ".12345678901234567890"},
            {"bool", sometimes() ? "true" : "false"},
            {"color", color().name(QColor::HexArgb)},
            {"file", fileName()},
            {"object",
             whole}}.value(made.type, text());
        return made;
    }

    Picture picture(bool hasColorKey)
    {
        Picture made;
        made.path = oneOf(m_pictures);
        made.statedSize = sometimes() ? QSize(0, 0) : size(64);
        if (hasColorKey && sometimes())
            made.colorKey = QColor::fromRgb(m_random.generate());
        return made;
    }

    Object object(const QList<Shared<Template>> &templates)
    {
        Object made;
        const quint32 rows = fillNode(made, objectFields());
        made.id = ++m_lastId;
        made.shape = Shape(between(0, int(Shape::Text)));
        if (made.shape == Shape::Polygon || made.shape == Shape::Polyline)
            made.points = several(4, [&] { return QPointF{real(), real()}; });
        if (made.shape == Shape::Text) {
            Text words;
            fill(words, textFields());
            words.words = text();
            made.text = Shared(words);
        }
        if (!templates.isEmpty() && sometimes()) {
            made.prototype = oneOf(templates);
            made.ownFields = rows;
            made.ownShape = made.shape != Shape::Rectangle;
        }
        return made;
    }

    Cells cells(QSize finiteSize)
    {
        const QRect area = m_level.infinite ? QRect(-40, -300, 80, 400) : QRect(QPoint(), finiteSize);
        Cells made;
        for (int left = between(0, 12); left > 0; --left) {
            made.set({between(area.left(), area.right()), between(area.top(), area.bottom())},
                     sometimes() ? m_random.generate() : between(1, 9));
        }
        return made;
    }

    Layer layer(LayerKind kind, int depth, bool mayBeTerrain = true)
    {
        Layer made;
        made.kind = kind;
        if (kind == LayerKind::Objects && mayBeTerrain && sometimes()) {
            Terrain terrain;
            fill(terrain, endlessTerrainFields());
            made.terrain = Shared(terrain);
        }
        fillNode(made, layerFields());
        made.id = ++m_lastId;
        switch (kind) {
        case LayerKind::Tiles:
            made.size = m_level.infinite ? m_level.size : size(20);
            made.encoding = Encoding(between(0, int(Encoding::Zstd)));
            made.cells = cells(made.size);
            break;
        case LayerKind::Objects:
            made.objects = several(5, [&] { return object(m_templates); });
            break;
        case LayerKind::Image:
            made.picture = sometimes() ? Picture() : picture(true);
            break;
        case LayerKind::Group:
            made.children = layers(depth + 1);
            break;
        }
        return made;
    }

    QList<Layer> layers(int depth)
    {
        return several(6 - 2 * depth, [&] { return layer(LayerKind(between(0, 3)), depth); });
    }

    QList<int> numbers(int count, int least, int most)
    {
        QList<int> made(count);
        std::ranges::generate(made, [&] { return between(least, most); });
        return made;
    }

    QList<WangSet> wangSets()
    {
        QList<WangSet> sets = nodes(2, wangSetFields());
        for (WangSet &set : sets) {
            (sometimes() ? set.cornerColors : set.colors) = nodes(2, wangColorFields());
            set.edgeColors = nodes(set.colors.isEmpty() ? 1 : 0, wangColorFields());
            set.tiles = nodes(3, wangTileFields());
            for (WangTile &tile : set.tiles)
                tile.colors = numbers(8, 0, 15);
        }
        return sets;
    }

    Tileset tileset()
    {
        Tileset made;
        fillNode(made, tilesetFields());
        for (const auto part : {tileOffsetFields(), editingGridFields(), transformationFields()})
            fill(made, part);
        fill(made.exportTarget, exportFields());
        made.firstGid = between(1, 500);
        made.tileSize = size(32);
        made.sheet = sometimes() ? Picture() : picture(true);
        made.wangSets = wangSets();
        made.terrains = nodes(1, terrainFields());
        for (Tile &tile : nodes(3, tileFields())) {
            tile.picture = made.sheet.isSet() ? Picture() : picture(false);
            tile.animation = nodes(2, frameFields());
            tile.terrainCorners = numbers(sometimes() ? 4 : 0, -1, 2);
            if (sometimes())
                tile.collision = Shared(layer(LayerKind::Objects, 0, false));
            if (!made.tiles.contains(tile.id))
                made.tileOrder << tile.id;
            made.tiles.insert(tile.id, tile);
        }
        if (sometimes()) {
            made.version = "1.10";
            Sink sink = sinkFor(made.path, ".tsx", ".tsj");
            writeFiles({{made.path, writeTilesetFile(sink, made)}});
        }
        return made;
    }

    Shared<Template> prototype()
    {
        Template made;
        made.loaded = true;
        made.tilesets = several(1, [&] { return tileset(); });
        made.object = object({});
        Sink sink = sinkFor(made.path, ".tx", ".tj");
        writeFiles({{made.path, writeTemplateFile(sink, made)}});
        return Shared(made);
    }

    Sink sinkFor(QString &path, const char *xmlSuffix, const char *jsonSuffix)
    {
        const bool isXml = between(0, 1) == 1;
        path = m_scratch.path("art/" + QString::number(++m_lastId) + (isXml ? xmlSuffix : jsonSuffix));
        return {isXml ? Syntax::Xml : Syntax::Json, path};
    }

    QRandomGenerator m_random;
    const Scratch &m_scratch;
    QStringList m_pictures;
    QList<Shared<Template>> m_templates;
    Level m_level;
    int m_lastId = 0;
};

} // namespace

Level randomLevel(quint32 seed, const Scratch &scratch)
{
    return LevelMaker(seed, scratch).make();
}
