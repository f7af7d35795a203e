#include "formats/levelfile.h"
#include "level/fields.h"
#include "level/grid.h"
#include "level/layertree.h"
#include "level/objects.h"
#include "level/playfields.h"
#include "support/randomlevel.h"

#include <QRegularExpression>
#include <QTest>

#include <pugixml.hpp>

#include <sstream>

namespace {

// JSON has no element for each tile, and writes such a layer as an array like any CSV.
// It gives a tile object without a size the size that it is drawn at.
Level asSavedIn(const QString &name, Level level)
{
    forEachLayer(level.layers, [&](Layer &layer) {
        if (name.endsWith(".tmj") && layer.encoding == Encoding::Xml)
            layer.encoding = Encoding::Csv;
        for (Object &object : layer.objects) {
            const TileRef tile =
                object.gid && !object.prototype ? findTile(level.tilesets, object.gid) : TileRef();
            if (name.endsWith(".tmj") && tile.tileset
                && !tile.tileset->pixels(tile.id).value_or(TilePixels()).area.isEmpty())
                object.size = frameOf(level, *Grid::of(level), object).box.size();
        }
    });
    return level;
}

// Qt compares points and sizes only to twelve digits.
QVariantList exactValues(const Level &level)
{
    QVariantList values;
    const auto add = [&](const auto &node, auto fields) {
        for (const auto &field : fields)
            values << field.get(node);
    };
    add(level, levelFields());
    add(level.camera, cameraFields());
    forEachLayer(level.layers, [&](const Layer &layer) {
        add(layer, layerFields());
        for (const Object &object : layer.objects) {
            add(object, objectFields());
            for (const QPointF point : object.points)
                values << point.x() << point.y();
        }
    });
    return values;
}

EncodedLevel encoded(const Level &level, const QString &path)
{
    Progress progress;
    return encodeLevel(level, path, progress);
}

QByteArray textOf(const EncodedLevel &encoded)
{
    return encoded.files.first().pieces.join();
}

// Chooses where strange things go: it is asked about each element or object in turn.
using Choice = std::function<bool()>;

struct Strange
{
    QByteArray text;
    QByteArrayList names;

    QByteArray newName() { return names.emplace_back("strange" + QByteArray::number(names.size()) + 'z'); }
};

Strange withStrangeXml(const QByteArray &text, const Choice &chosen)
{
    Strange strange;
    pugi::xml_document document;
    document.load_string(text.constData(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    for (const pugi::xpath_node &found : document.select_nodes("descendant::*")) {
        pugi::xml_node node = found.node();
        if (!chosen())
            continue;
        node.append_attribute(strange.newName().constData()) = "<&\n\">";
        if (!QByteArray(node.child_value()).trimmed().isEmpty()
            || node.first_child().type() != pugi::node_pcdata) {
            node.append_child(strange.newName().constData()).append_child("layer").text() = "inner";
            node.append_child(pugi::node_comment).set_value(strange.newName().constData());
        }
    }
    std::ostringstream stream;
    document.save(stream, "", pugi::format_raw);
    strange.text = QByteArray::fromStdString(stream.str());
    return strange;
}

Strange withStrangeJson(const QByteArray &text, const Choice &chosen)
{
    Strange strange;
    const QByteArray value = R"([1.50,{"layers":null},"\n"])";
    qsizetype classIndent = -1; // Inside a class value any key is a member, and so is not strange.
    for (const QByteArray &line : text.split('\n')) {
        const qsizetype indent = line.size() - line.trimmed().size();
        if (indent <= classIndent)
            classIndent = -1;
        if (classIndent < 0 && line.endsWith("\"value\":{"))
            classIndent = indent;
        strange.text += line + '\n';
        if (classIndent < 0 && line.endsWith('{') && chosen())
            strange.text += '"' + strange.newName() + "\":" + value + ',';
    }
    return strange;
}

} // namespace

class TestRoundTrip : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("otherName");
        QTest::newRow("tmx") << "level.tmx"
                             << "other.tmj";
        QTest::newRow("tmj") << "level.tmj"
                             << "other.tmx";
    }

    void anyLevelSurvivesAndSavesAlikeAgain()
    {
        QFETCH_GLOBAL(QString, name);
        for (quint32 seed = 0; seed < 150; ++seed) {
            const QByteArray which = "seed " + QByteArray::number(seed);
            const Scratch scratch;
            const Level level = randomLevel(seed, scratch);
            QCOMPARE(save(level, scratch.path(name)), QStringList());
            const Level loaded = load(scratch.path(name));
            QVERIFY2(loaded == asSavedIn(name, level), which);
            QVERIFY2(exactValues(loaded) == exactValues(asSavedIn(name, level)), which);
            QVERIFY2(textOf(encoded(loaded, scratch.path(name))) == scratch.read(name), which);
        }
    }

    void savingElsewhereKeepsEveryPath()
    {
        QFETCH_GLOBAL(QString, name);
        for (quint32 seed = 200; seed < 220; ++seed) {
            const Scratch scratch;
            const Level level = randomLevel(seed, scratch);
            save(level, scratch.path(name));
            const QString moved = "far/в стороне/" + name;
            save(load(scratch.path(name)), scratch.write(moved, QByteArray()));
            QVERIFY2(load(scratch.path(moved)) == asSavedIn(name, level), QByteArray::number(seed));
            QVERIFY(!scratch.read(moved).contains(scratch.path().toUtf8()));
        }
    }

    void paintingOneTileChangesOneLine()
    {
        QFETCH_GLOBAL(QString, name);
        for (const bool infinite : {false, true}) {
            Level level = blankLevel({40, 30}, {16, 16}, "Ground");
            level.infinite = infinite;
            level.layers[0].cells.set({17, 17}, 1);
            const QByteArrayList before = textOf(encoded(level, name)).split('\n');
            level.layers[0].cells.set({20, 29}, 123 | gid::flipX);
            const QByteArrayList after = textOf(encoded(level, name)).split('\n');
            QCOMPARE(after.size(), before.size());
            QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                        std::not_equal_to()),
                     1);
        }
    }

    void unknownThingsSurviveAnywhere()
    {
        QFETCH_GLOBAL(QString, name);
        const auto addStrange = name.endsWith(".tmx") ? withStrangeXml : withStrangeJson;
        for (quint32 seed = 300; seed < 330; ++seed) {
            const Scratch scratch;
            const QString path = scratch.path(name);
            const Strange strange =
                addStrange(textOf(encoded(randomLevel(seed, scratch), path)), [] { return true; });
            QCOMPARE(save(load(scratch.write(name, strange.text)), path), QStringList());

            const QByteArray saved = scratch.read(name);
            QByteArrayList found;
            for (const auto &match : QRegularExpression(R"((?<!/)strange\d+z)").globalMatch(saved))
                found << match.captured().toUtf8();
            QCOMPARE(found.size(), strange.names.size());
            QCOMPARE(QSet(found.begin(), found.end()).size(), strange.names.size());
            QVERIFY2(textOf(encoded(load(path), path)) == saved, QByteArray::number(seed));
        }
    }

    void unknownThingsAreNamedWhenConverting()
    {
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(QString, otherName);
        const auto addStrange = name.endsWith(".tmx") ? withStrangeXml : withStrangeJson;
        for (quint32 seed = 400; seed < 440; ++seed) {
            const Scratch scratch;
            const QString other = scratch.path(otherName);
            quint32 asked = seed;
            int left = 10; // The list of losses is cut short when it is long.
            const Strange strange =
                addStrange(textOf(encoded(randomLevel(seed, scratch), scratch.path(name))),
                           [&] { return ++asked % 7 == 0 && left-- > 0; });
            const QString losses = save(load(scratch.write(name, strange.text)), other).join('\n');
            for (const QByteArray &each : strange.names) {
                const bool isComment = strange.text.contains("<!--" + each);
                QVERIFY2(losses.contains(isComment ? QString("comments") : each),
                         QByteArray::number(seed) + each);
            }
            QVERIFY2(textOf(encoded(load(other), other)) == scratch.read(otherName),
                     QByteArray::number(seed));
        }
    }
};

QTEST_GUILESS_MAIN(TestRoundTrip)
#include "test_roundtrip.moc"
