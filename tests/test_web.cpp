// What can be told about the web exports without a browser. tests/web has the rest.
#include "motion/loop.h"
#include "motion/parallax.h"
#include "support/art.h"
#include "support/editor.h"
#include "web/boxes.h"
#include "web/webexport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace {

QJsonArray vectors(const char *kind)
{
    QFile file(DIORAMA_SOURCE "/tests/vectors/placement.json");
    file.open(QFile::ReadOnly);
    return QJsonDocument::fromJson(file.readAll())[kind].toArray();
}

Level levelWithSky(const QColor &color, const QString &name = "sky")
{
    Level level = levelWithTiles({20, 10}, {160, 90});
    Layer &sky = addImageLayer(level, filled({64, 64}, color), 0.5);
    sky.name = name;
    sky.picture.path = name + ".png";
    addTileLayer(level).cells.set({1, 1}, 1);
    return level;
}

QString exportTo(const QString &folder, const Level &level, WebTarget target = WebTarget::Canvas)
{
    Progress progress;
    return exportForWeb(level, "Title", target, folder, progress).join('\n');
}

QStringList namesIn(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
}

} // namespace

class TestWeb : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void shiftsAreAsTheVectorsSay()
    {
        QVERIFY(!vectors("shifts").isEmpty());
        for (const QJsonValue vector : vectors("shifts")) {
            const auto across = [&](const char *key) { return QPointF(vector[key].toDouble(), 0); };
            Layer layer;
            layer.drift = across("drift");
            const FlatLayer flat{&layer, 0, 0, across("speed"), across("offset")};
            const int view = vector["view"].toInt();
            const QPointF shift =
                layerShift(flat, across("origin"), across("centre"), vector["time"].toDouble());
            QCOMPARE(snapped(view / 2.0 + shift.x()), vector["screen"].toDouble());
            QCOMPARE(positionOf(flat, across("origin"), {view, 1}), across("position") + QPointF(0, 0.5));
        }
    }

    void loopsAreAsTheVectorsSay()
    {
        QVERIFY(!vectors("loops").isEmpty());
        for (const QJsonValue vector : vectors("loops")) {
            Layer layer;
            layer.loop.x = true;
            layer.period.setX(vector["period"].toDouble());
            layer.mirror = vector["mirror"].toBool();
            const Loop loop = loopsOf(layer, {vector["start"].toDouble(), 0, vector["size"].toDouble(), 1}).x;
            for (const QJsonValue repeat : vector["repeats"].toArray()) {
                const double number = repeat["number"].toDouble();
                QCOMPARE(vector["shift"].toDouble() + snapped(loop.shift(number)),
                         repeat["start"].toDouble());
                QCOMPARE(loop.isFlipped(number), repeat["flipped"].toBool());
            }
        }
    }

    void uprightShapesKeepTheirBoxesAndSlopesBecomeSteps()
    {
        Boxes boxes;
        boxes.add({QList<QPointF>{{0, 0}, {8, 0}, {8, 8}, {16, 8}, {16, 16}, {0, 16}}}, 2);
        QCOMPARE(boxes.literal(), R"([["solid", 0, 0, 8, 16], ["solid", 8, 8, 8, 8]])");
        QVERIFY(!boxes.hasSteps);
        boxes = {};
        boxes.add({QList<QPointF>{{0, 4}, {4, 0}, {4, 4}}}, 2);
        QCOMPARE(boxes.literal(), R"([["solid", 0, 3, 2, 1], ["solid", 2, 1, 2, 3]])");
        QVERIFY(boxes.hasSteps);
    }

    void exportingAgainKeepsTheUsersWork()
    {
        const Scratch out;
        QCOMPARE(exportTo(out.path(), levelWithSky(Qt::red)), "");
        const QByteArray data = out.read("level.js");
        out.write("main.js", QByteArray("mine"));
        out.write("pictures/mine.png", QByteArray("mine"));
        QVERIFY(QFile::remove(out.path("index.html")));

        QCOMPARE(exportTo(out.path(), levelWithSky(Qt::blue, "dusk")), "");
        QVERIFY(out.read("level.js") != data);
        QCOMPARE(out.read("main.js"), "mine");
        QVERIFY(QFile::exists(out.path("index.html")));
        QCOMPARE(namesIn(out.path("pictures")), QStringList({"dusk.png", "mine.png", "tiles-16x16.png"}));

        out.write("pictures/dusk.png", QByteArray("edited"));
        for (const QColor color : {Qt::green, Qt::green})
            QVERIFY(exportTo(out.path(), levelWithSky(color, "dusk"))
                        .contains("pictures/dusk.png is out of date"));
        QVERIFY(exportTo(out.path(), levelWithSky(Qt::red, "mine")).contains("pictures/mine.png"));
        QCOMPARE(out.read("pictures/dusk.png"), "edited");
        QCOMPARE(out.read("pictures/mine.png"), "mine");
    }

    void aStrangersFolderIsLeftAsItIs()
    {
        const Scratch out;
        const Level level = levelWithSky(Qt::red);
        out.write("site/index.html", QByteArray("mine"));
        QVERIFY(failureOf([&] { exportTo(out.path("site"), level); }).contains("index.html"));
        QCOMPARE(namesIn(out.path("site")), QStringList{"index.html"});

        exportTo(out.path("page"), level);
        QVERIFY(failureOf([&] {
                    exportTo(out.path("page"), level, WebTarget::Phaser);
                }).contains("a canvas export"));
    }

    void nothingOutsideTheFolderIsTouched()
    {
        const Scratch out;
        exportTo(out.path("page"), levelWithSky(Qt::red, "../../sky"));
        QCOMPARE(namesIn(out.path()), QStringList{"page"});

        const QByteArray data = out.read("page/level.js");
        QVERIFY(QFile::rename(out.path("page/level.js"), out.path("level.js")));
        QVERIFY(QFile::link(out.path("level.js"), out.path("page/level.js")));
        QVERIFY(QFile::link(out.path("absent.png"), out.path("page/pictures/dusk.png")));
        QJsonObject manifest = QJsonDocument::fromJson(out.read("page/diorama-export.json")).object();
        QJsonObject files = manifest["files"].toObject();
        files.insert("../level.js", files.value("level.js"));
        manifest["files"] = files;
        out.write("page/diorama-export.json", QJsonDocument(manifest).toJson());
        QVERIFY(exportTo(out.path("page"), levelWithSky(Qt::blue, "dusk")).contains("level.js"));
        QCOMPARE(out.read("level.js"), data);

        QVERIFY(QDir(out.path("page/pictures")).removeRecursively());
        QVERIFY(QFile::link(out.path(), out.path("page/pictures")));
        QVERIFY(failureOf([&] { exportTo(out.path("page"), levelWithSky(Qt::red)); }).contains("link"));
        QCOMPARE(namesIn(out.path()), QStringList({"level.js", "page"}));
    }

    void whatIsLeftOutIsNamed()
    {
        const Scratch out;
        Level level = levelWithSky(Qt::red);
        level.layers[0].blend = Blend::Overlay;
        level.layers[1].loop.x = true;
        level.layers[1].period.setX(0.5);
        level.camera.platformSnap = true;
        Object sign;
        sign.shape = Shape::Text;
        addObjectLayer(level).objects << sign;

        const QString canvas = exportTo(out.path("canvas"), level);
        const QString phaser = exportTo(out.path("phaser"), level, WebTarget::Phaser);
        for (const char *words : {"text objects", "does not loop"})
            QVERIFY2(canvas.contains(words) && phaser.contains(words), words);
        for (const char *words : {"“sky”: Phaser lacks its blend mode", "snap to platforms"})
            QVERIFY2(!canvas.contains(QString(words)) && phaser.contains(QString(words)), words);
    }

    void aMapTooLargeForPhaserIsRefusedBeforeAnyWork()
    {
        const Scratch out;
        Level level = levelWithTiles({9000, 9000}, {320, 180});
        Layer &layer = addTileLayer(level);
        for (const QPoint cell : {QPoint(), QPoint(8999, 8999)})
            layer.cells.set(cell, 1);
        Progress progress;
        QVERIFY(failureOf([&] {
                    exportForWeb(level, {}, WebTarget::Phaser, out.path(), progress);
                }).contains("more than Phaser can load"));
        QCOMPARE(progress.fraction(), 0);
    }

    void aCancelledExportWritesNothing()
    {
        const Scratch out;
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, exportForWeb(levelWithSky(Qt::red), {}, WebTarget::Phaser, out.path("new"), progress));
        QVERIFY(namesIn(out.path()).isEmpty());
    }

    void oneShortcutRepeatsALevelsLastExport()
    {
        const Scratch scratch;
        const Scratch out;
        const QString path = writeSmallLevel(scratch);
        {
            Editor editor(path);
            editor.answerWithPath(out.path());
            editor.answer(QMessageBox::Ok);
            editor.choose("Phaser Project…");
            QVERIFY(editor.lastMessage().contains("npm install"));
        }
        Editor editor(path);
        editor.window.document().edit("Rename", [](Level &level) { level.layers[0].name = "heavens"; });
        editor.press(QKeySequence("Ctrl+E"));
        QVERIFY(out.read("level.js").contains("heavens"));
        QVERIFY(out.read("map.json").contains("ground"));
    }
};

QTEST_MAIN(TestWeb)
#include "test_web.moc"
