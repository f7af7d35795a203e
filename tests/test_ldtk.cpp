#include "formats/ldtk.h"
#include "level/error.h"
#include "level/layertree.h"
#include "motion/parallax.h"
#include "render/stills.h"
#include "support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QRandomGenerator>
#include <QTest>

namespace {

// Single quotes stand for double ones.
QJsonObject parsed(QByteArray members, QJsonObject base = {})
{
    const QJsonDocument document = QJsonDocument::fromJson('{' + members.replace('\'', '"') + '}');
    if (document.isNull())
        qFatal("malformed: %s", members.constData());
    const QJsonObject added = document.object();
    for (const QString &key : added.keys())
        base[key] = added[key];
    return base;
}

QJsonObject layerWith(const QByteArray &members)
{
    return parsed(members,
                  parsed("'__identifier': 'Walls', '__type': 'AutoLayer', '__gridSize': 8, '__cWid': 4,"
                         "'__cHei': 2, '__tilesetDefUid': 1, 'layerDefUid': 2"));
}

// Every pixel differs. The right edge cuts the third column of tiles short.
QImage sheetPicture()
{
    QImage sheet(20, 16, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < sheet.height(); ++y) {
        for (int x = 0; x < sheet.width(); ++x)
            sheet.setPixel(x, y, qRgb(x * 12, y * 16, 0));
    }
    return sheet;
}

struct Project
{
    Scratch scratch;
    QJsonObject tileset = parsed("'uid': 1, 'identifier': 'Sheet', 'relPath': 'art/sheet.png', 'pxWid': 20,"
                                 "'pxHei': 16, 'tileGridSize': 8");
    QJsonObject layerDefinition = parsed("'uid': 2, 'identifier': 'Walls'");
    QJsonObject entityDefinition = parsed("'uid': 3");
    QJsonObject level = parsed("'identifier': 'Cave', 'pxWid': 32, 'pxHei': 16");
    QJsonArray layers;

    QString write(QJsonObject root = {}) const
    {
        QJsonObject whole = level;
        whole["layerInstances"] = layers;
        if (root.isEmpty())
            root["levels"] = QJsonArray{whole};
        root["defs"] = QJsonObject{{"tilesets", QJsonArray{tileset}},
                                   {"layers", QJsonArray{layerDefinition}},
                                   {"entities", QJsonArray{entityDefinition}}};
        scratch.write("art/sheet.png", sheetPicture());
        scratch.write("levels/own.ldtkl", QJsonDocument(whole).toJson());
        return scratch.write("game.ldtk", QJsonDocument(root).toJson());
    }

    Imported imported() const
    {
        Progress progress;
        return importLdtk(write(), {}, progress);
    }

    Level reopened(const QString &name = "map.tmx") const
    {
        save(imported().level, scratch.path(name));
        return load(scratch.path(name));
    }
};

QImage pictureOf(const Level &level, QSize size = {32, 16})
{
    Progress progress;
    return renderGameView(level, halfOf(size), size, 1, 0, progress);
}

int largestDifference(const QImage &a, const QImage &b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}

QString spelled(const Property &property)
{
    QStringList members;
    for (const Property &member : property.members)
        members << spelled(member);
    return QString("%1 %2(%3)")
        .arg(property.name, property.type, property.value + members.join(", "))
        .trimmed();
}

bool mentions(const Imported &imported, const QString &part)
{
    return imported.notes.join('\n').contains(part);
}

QString failureOf(const QString &path, const QString &levelName = {})
{
    try {
        Progress progress;
        importLdtk(path, levelName, progress);
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

} // namespace

class TestLdtk : public QObject
{
    Q_OBJECT

private slots:
    void tilesCountInTiledsColumns()
    {
        Project project;
        project.tileset = parsed("'customData': [{'tileId': 4, 'data': 'ice'}],"
                                 "'enumTags': [{'enumValueId': 'Wet', 'tileIds': [4]}]",
                                 project.tileset);
        project.layers
            << layerWith("'__identifier': 'Front', 'visible': false, '__opacity': 0.5")
            << layerWith("'__type': 'Tiles', 'gridTiles': [{'px': [16, 8], 'src': [8, 8], 't': 4, 'f': 3}]");
        const Level level = project.reopened();
        QCOMPARE(level.size, QSize(4, 2));
        QCOMPARE(level.layers.at(0).name, "Walls");
        QCOMPARE(level.layers.at(0).cells.at({2, 1}), 4 | gid::flipX | gid::flipY);
        QVERIFY(!level.layers.at(1).visible);
        QCOMPARE(level.layers.at(1).opacity, 0.5);
        const Properties data = level.tilesets.at(0).tiles[3].properties;
        QCOMPARE(spelled(data.at(0)), "ldtk.data string(ice)");
        QCOMPARE(spelled(data.at(1)), "ldtk.tags string(Wet)");
    }

    void tilesLookAsIfDrawnOneByOne()
    {
        QRandomGenerator random(5);
        const QImage sheet = sheetPicture();
        for (int round = 0; round < 60; ++round) {
            Project project;
            QImage expected(32, 16, QImage::Format_ARGB32_Premultiplied);
            expected.fill(0);
            QPainter painter(&expected);
            for (int layers = 0; layers < 2; ++layers) {
                const int grid = std::array{8, 8, 4, 12, 7}[random.bounded(5)];
                const QPoint offset(random.bounded(-2, 3), random.bounded(-2, 3));
                QJsonArray tiles;
                for (int count = random.bounded(40); count > 0; --count) {
                    QPoint place = QPoint(random.bounded(-1, 5), random.bounded(-1, 3)) * grid;
                    place.rx() += random.bounded(6) == 0 ? 3 : 0;
                    const QPoint source = QPoint(random.bounded(3), random.bounded(2)) * 8;
                    const int flips = random.bounded(4);
                    const double alpha = random.bounded(4) == 0 ? 0.5 : 1;
                    tiles << QJsonObject{{"px", QJsonArray{place.x(), place.y()}},
                                         {"src", QJsonArray{source.x(), source.y()}},
                                         {"f", flips},
                                         {"a", alpha}};
                    place += offset + QPoint(flips & 1, flips >> 1) * (grid - 8);
                    painter.setOpacity(alpha);
                    painter.drawImage(place,
                                      sheet.copy({source, QSize(8, 8)}).mirrored(flips & 1, flips & 2));
                }
                QJsonObject layer = layerWith({});
                layer["__gridSize"] = grid;
                layer["__pxTotalOffsetX"] = offset.x();
                layer["__pxTotalOffsetY"] = offset.y();
                layer["autoLayerTiles"] = tiles;
                project.layers.prepend(layer);
            }
            QVERIFY2(largestDifference(pictureOf(project.reopened()), expected) <= 4,
                     QByteArray::number(round));
        }
    }

    void stackedTilesTakeOneLayerEach()
    {
        Project project;
        project.layers << layerWith(
            "'autoLayerTiles': [{'px': [8, 0], 'src': [0, 0]}, {'px': [8, 0], 'src': [8, 0]},"
            "{'px': [0, 0], 'src': [0, 8]}]");
        const QList<Layer> parts = project.reopened().layers.at(0).children;
        QCOMPARE(parts.size(), 2);
        QCOMPARE(parts[0].cells.at({0, 0}), 3U);
        QCOMPARE(parts[1].cells.at({1, 0}), 2U);
    }

    void pivotPlacesSmallerTiles()
    {
        Project project;
        project.layerDefinition = parsed("'uid': 2, 'tilePivotX': 0.5, 'tilePivotY': 1");
        project.layers << layerWith(
            "'__type': 'Tiles', '__gridSize': 16, 'gridTiles': [{'px': [16, 0], 'src': [0, 0]}]");
        QCOMPARE(pictureOf(project.reopened()).copy(20, 8, 8, 8), sheetPicture().copy(0, 0, 8, 8));
    }

    void intGridValuesAreData()
    {
        Project project;
        project.layerDefinition = parsed("'uid': 2, 'intGridValues': [{'value': 7, 'identifier': 'lava',"
                                         "'color': '#ff0000'}, {'value': 2, 'color': '#0000ff'}]");
        project.layers << layerWith("'__type': 'IntGrid', 'intGridCsv': [0, 0, 0, 0, 0, 0, 0, 9]")
                       << layerWith(
                              "'__type': 'IntGrid', '__tilesetDefUid': null, '__gridSize': 16, '__cWid': 2,"
                              "'__cHei': 1, 'intGridCsv': [7, 2]");
        for (const char *name : {"map.tmx", "map.tmj"}) {
            const Level level = project.reopened(name);
            const auto tileAt = [&](int layer, QPoint cell) {
                const TileRef found = findTile(level.tilesets, level.layers.at(layer).cells.at(cell));
                return found.tileset->tiles[found.id];
            };
            QCOMPARE(tileAt(0, {1, 1}).className, "lava");
            QCOMPARE(spelled(tileAt(0, {1, 1}).properties.at(0)), "value int(7)");
            QCOMPARE(spelled(tileAt(1, {3, 1}).properties.at(0)), "value int(9)");
            QCOMPARE(pictureOf(level).pixel(15, 15), qRgb(255, 0, 0));
            QCOMPARE(pictureOf(level).pixel(31, 15), qRgb(0, 0, 255));
        }
    }

    void parallaxFollowsLdtksFormula()
    {
        const QPointF camera(100, 60);
        const QPointF factor(0.5, 0.25);
        const QPointF offset(6, 2);
        for (const bool scaling : {false, true}) {
            Project project;
            project.layerDefinition = parsed("'uid': 2, 'parallaxFactorX': 0.5, 'parallaxFactorY': 0.25");
            project.layerDefinition["parallaxScaling"] = scaling;
            project.layers << layerWith(
                "'__pxTotalOffsetX': 6, '__pxTotalOffsetY': 2, 'pxOffsetX': 4, 'autoLayerTiles':"
                "[{'px': [0, 0], 'src': [0, 0]}, {'px': [0, 0], 'src': [0, 0]}]");
            const Level level = project.reopened();
            const FlatLayer leaf = flatten(level).last();
            QCOMPARE(leaf.layer->scale, scaling ? 0.5 : 1);
            QCOMPARE(camera + layerShift(leaf, level.parallaxOrigin, camera, 0),
                     scaling ? 0.5 * offset + times(factor, camera)
                             : offset + times(factor, camera - QPointF(14, 8)));
        }
    }

    void backgroundsAreCutOrRepeated()
    {
        Project project;
        project.level = parsed("'bgRelPath': 'art/sheet.png', '__bgColor': '#102030', '__bgPos':"
                               "{'topLeftPx': [2, 0], 'scale': [3, 2], 'cropRect': [5, 4, 10, 8]}",
                               project.level);
        const QImage cut = pictureOf(project.reopened());
        QCOMPARE(cut.pixel(0, 0), qRgb(0x10, 0x20, 0x30));
        QCOMPARE(cut.pixel(3, 0), sheetPicture().pixel(5, 4));
        QCOMPARE(cut.pixel(30, 15), sheetPicture().pixel(14, 11));

        project.level = parsed("'bgPos': 'Repeat', 'bgPivotX': 1", project.level);
        const QImage repeated = pictureOf(project.reopened());
        QCOMPARE(repeated.copy(12, 0, 20, 16), sheetPicture());
        QCOMPARE(repeated.pixel(11, 0), sheetPicture().pixel(19, 0));
    }

    void entitiesKeepEveryKindOfField()
    {
        Project project;
        project.entityDefinition["renderMode"] = "Ellipse";
        project.layers << layerWith(
            "'__type': 'Entities', 'entityInstances': [{'__identifier': 'Bat', 'defUid': 3, 'px': [16, 12],"
            "'__pivot': [0.5, 1], 'width': 10, 'height': 4, 'fieldInstances': ["
            "{'__identifier': 'a', '__type': 'Int', '__value': 3},"
            "{'__identifier': 'b', '__type': 'Float', '__value': 2},"
            "{'__identifier': 'c', '__type': 'Bool', '__value': true},"
            "{'__identifier': 'd', '__type': 'Multilines', '__value': 'да\\nнет'},"
            "{'__identifier': 'e', '__type': 'Color', '__value': '#102030'},"
            "{'__identifier': 'f', '__type': 'FilePath', '__value': 'art/a.txt'},"
            "{'__identifier': 'unset', '__type': 'Int', '__value': null},"
            "{'__identifier': 'g', '__type': 'Array<LocalEnum.Item>', '__value': ['Bow', null]},"
            "{'__identifier': 'h', '__type': 'Point', '__value': {'cx': 1, 'cy': 0}},"
            "{'__identifier': 'i', '__type': 'Tile', '__value': {'tilesetUid': 1, 'x': 8, 'y': 0, 'w': 8, "
            "'h': 4}},"
            "{'__identifier': 'j', '__type': 'Array<EntityRef>', '__value': [{'entityIid': 'door'},"
            "{'entityIid': 'far', 'levelIid': 'away'}]}]},"
            "{'__identifier': 'Door', 'iid': 'door', 'defUid': 3, 'px': [0, 0]}]");
        QVERIFY(mentions(project.imported(), "“j” points to an entity outside"));
        for (const char *name : {"map.tmx", "map.tmj"}) {
            const ObjectList objects = project.reopened(name).layers.at(0).objects;
            const Object &bat = objects.at(0);
            QCOMPARE(bat.className, "Bat");
            QCOMPARE(bat.shape, Shape::Ellipse);
            QCOMPARE(QRectF(bat.position, bat.size), QRectF(11, 8, 10, 4));
            QStringList fields;
            for (const Property &property : bat.properties)
                fields << spelled(property);
            QCOMPARE(
                fields,
                QStringList(
                    {"a int(3)", "b float(2)", "c bool(true)", "d string(да\nнет)", "e color(#ff102030)",
                     "f file(" + project.scratch.path("art/a.txt") + ')', "g list(string(Bow), string())",
                     "h class(cx int(1), cy int(0), x int(12), y int(4))",
                     "i class(tileset string(Sheet), x int(8), y int(0), w int(8), h int(4))",
                     QString("j list(object(%1), class(entityIid string(far), levelIid string(away)))")
                         .arg(objects.at(1).id),
                     "ldtk.pivot.x float(0.5)", "ldtk.pivot.y float(1)"}));
            QCOMPARE(bat.properties.at(6).members.at(0).customType, "Item");
        }
    }

    // An 8 x 8 tile on a 24 x 4 entity whose pivot is its bottom-right corner, at 24, 12.
    void entityTiles_data()
    {
        QTest::addColumn<QPoint>("shown");
        QTest::addColumn<QPoint>("source");
        QTest::addColumn<int>("objects");
        QTest::newRow("Stretch") << QPoint(22, 8) << QPoint(7, 0) << 1;
        QTest::newRow("FitInside") << QPoint(20, 8) << QPoint(0, 0) << 2;
        QTest::newRow("Cover") << QPoint(1, 10) << QPoint(0, 7) << 1;
        QTest::newRow("FullSizeCropped") << QPoint(16, 8) << QPoint(0, 4) << 2;
        QTest::newRow("FullSizeUncropped") << QPoint(16, 4) << QPoint(0, 0) << 2;
        QTest::newRow("Repeat") << QPoint(18, 11) << QPoint(2, 3) << 4;
        QTest::newRow("NineSlice") << QPoint(8, 11) << QPoint(5, 7) << 22;
    }

    void entityTiles()
    {
        QFETCH(const QPoint, shown);
        QFETCH(const QPoint, source);
        Project project;
        project.entityDefinition = parsed("'uid': 3, 'nineSliceBorders': [1, 2, 1, 2]");
        project.entityDefinition["tileRenderMode"] = QTest::currentDataTag();
        project.layers << layerWith("'__type': 'Entities', 'entityInstances': [{'defUid': 3, 'px': [24, 12],"
                                    "'__pivot': [1, 1], 'width': 24, 'height': 4,"
                                    "'__tile': {'tilesetUid': 1, 'x': 0, 'y': 0, 'w': 8, 'h': 8}}]");
        const Level level = project.reopened();
        QTEST(int(level.layers.at(0).objects.size()), "objects");
        QCOMPARE(level.layers.at(0).objects.at(0).size, QSizeF(24, 4));
        const QRgb drawn = pictureOf(level).pixel(shown);
        const QRgb wanted = sheetPicture().pixel(source);
        QCOMPARE(qAlpha(drawn), 255);
        constexpr int onePixel = 16; // A shrunk tile may show either of two.
        QVERIFY(std::abs(qRed(drawn) - qRed(wanted)) <= onePixel);
        QVERIFY(std::abs(qGreen(drawn) - qGreen(wanted)) <= onePixel);
    }

    void absentPicturesKeepTheirTiles()
    {
        Project project;
        project.layers << layerWith("'autoLayerTiles': [{'px': [0, 0], 'src': [0, 8]}]");
        project.tileset["relPath"] = "gone.png";
        QVERIFY(project.reopened().tilesets.at(0).sheet.isMissing());
        QCOMPARE(project.reopened().layers.at(0).cells.at({0, 0}), 3U);

        project.tileset = parsed("'relPath': null, 'embedAtlas': 'LdtkIcons'", project.tileset);
        QVERIFY(mentions(project.imported(), "“Sheet” is not part of the project"));
        QVERIFY(!project.reopened().tilesets.at(0).sheet.isMissing());
        QCOMPARE(project.reopened().layers.at(0).cells.at({0, 0}), 3U);
    }

    void findsLevelsInWorldsAndTheirOwnFiles()
    {
        Project project;
        project.layers << layerWith("'autoLayerTiles': [{'px': [0, 0], 'src': [0, 0]}]");
        const QString path = project.write(parsed(
            "'levels': [], 'worlds': [{'identifier': 'Up', 'levels': [{'identifier': 'Hall'}]},"
            "{'identifier': 'Down', 'levels': [{'identifier': 'Hall', 'externalRelPath': 'gone.ldtkl'},"
            "{'identifier': 'Cave', 'layerInstances': null, 'externalRelPath': 'levels/own.ldtkl'}]}]"));
        QCOMPARE(ldtkLevelNames(path), QStringList({"Up/Hall", "Down/Hall", "Down/Cave"}));
        Progress progress;
        QCOMPARE(importLdtk(path, "Cave", progress).level.tilesets.at(0).sheet.pixels, sheetPicture());
        QVERIFY(failureOf(path, "Hall").contains("Up/Hall, Down/Hall"));
        QVERIFY(failureOf(path, "Down/Hall").contains("gone.ldtkl: there is no such file"));
        QVERIFY(failureOf(project.scratch.path("levels/own.ldtkl")).contains("open the project"));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("level");
        QTest::addColumn<QByteArray>("layer");
        const auto add = [](const char *cause, const QByteArray &level, const QByteArray &layer) {
            QTest::newRow(cause) << level << layer;
        };
        add("cells along one side", "'pxWid': 600000", {});
        add("cells in all layers", "'pxWid': 400000, 'pxHei': 400000", {});
        add("pxHei: a number from 1", "'pxHei': null", {});
        add("__gridSize: a number from 1", {}, "'__gridSize': 0");
        add("layerDefUid: the project has no definition", {}, "'layerDefUid': 9");
        add("3 values for 8 cells", {}, "'__type': 'IntGrid', 'intGridCsv': [1, 2, 3]");
        add("px: a list of 2 numbers", {}, "'autoLayerTiles': [{'px': [1e30, 0], 'src': [0, 0]}]");
    }

    void refuses()
    {
        QFETCH(const QByteArray, level);
        QFETCH(const QByteArray, layer);
        Project project;
        project.level = parsed(level, project.level);
        project.layers << layerWith(layer);
        const QString message = failureOf(project.write());
        QVERIFY2(
            message.contains(QRegularExpression(QString("game.ldtk:\\d+: .*") + QTest::currentDataTag())),
            qPrintable(message));
    }

    void convertWarnsOrLeavesTheOutputAlone()
    {
        Project project;
        project.layerDefinition = parsed("'uid': 2, 'autoRuleGroups': [{}]");
        project.layers << layerWith({});
        const QString output = project.scratch.write("map.tmx", "before");
        const Outcome unknown = runDiorama({"convert", project.write(), output, "--level", "Attic"});
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.errors.contains("the levels are Cave"));
        const QString cut = project.scratch.write("CUT.LDTK", "{\n\"defs\": {");
        QVERIFY(runDiorama({"convert", cut, output}).errors.contains("CUT.LDTK:2: the file ends too soon"));
        QCOMPARE(project.scratch.read("map.tmx"), "before");

        const Outcome done = runDiorama({"convert", project.write(), output, "--level", "Cave"});
        QCOMPARE(done.status, 0);
        QVERIFY(done.errors.contains("warning: Auto-layer rules"));
        QCOMPARE(load(output).layers.size(), 1);
    }

    void everyLevelOfTheSamplesSurvivesSaving()
    {
        const QString folder = corpusFile("ldtk/app/extraFiles/samples");
        if (folder.isEmpty())
            QSKIP("The public corpus is not beside the project.");
        const Scratch scratch;
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.ldtk"})) {
            for (const QString &name : ldtkLevelNames(file.filePath())) {
                Progress progress;
                const Level level = importLdtk(file.filePath(), name, progress).level;
                QCOMPARE(save(level, scratch.path("map.tmx")), QStringList());
                const Level back = load(scratch.path("map.tmx"));
                QVERIFY2(renderWhole(back, 1, 0, progress) == renderWhole(level, 1, 0, progress),
                         qPrintable(name));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestLdtk)
#include "test_ldtk.moc"
