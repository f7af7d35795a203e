#include "document/filewatcher.h"
#include "level/capacity.h"
#include "level/error.h"
#include "level/grid.h"
#include "level/objects.h"
#include "level/parallel.h"
#include "level/playfields.h"
#include "level/playproperties.h"
#include "level/sheetfit.h"
#include "level/tilesetedits.h"
#include "motion/backdrops.h"
#include "motion/camera.h"
#include "motion/parallax.h"
#include "support/art.h"
#include "support/files.h"

#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTest>

namespace {

QString outlineOf(const QList<Layer> &layers)
{
    QStringList parts;
    for (const Layer &layer : layers)
        parts << QString::number(layer.id)
                     + (layer.isGroup() ? '(' + outlineOf(layer.children) + ')' : QString());
    return parts.join(' ');
}

Camera cameraIn(QSize cells, bool bounded = true)
{
    Level level = levelWithTiles(cells, {320, 180});
    level.bounded = bounded;
    Camera camera;
    camera.setLevel(level);
    return camera;
}

// Its tileset has a file of its own and a sheet of 4 x 2 tiles, whose picture is now that many columns wide.
Level levelOnResizedSheet(int columns)
{
    Level level = levelWithTiles({4, 1}, {64, 16});
    Picture sheet;
    sheet.path = "/sheet.png";
    sheet.pixels = gradient({64, 32});
    sheet.statedSize = sheet.pixels.size();
    level.tilesets = {sheetTileset(sheet, {16, 16}, 0, 0)};
    level.tilesets[0].path = "/sheet.tsx";
    static const QImage widest = gradient({128, 32});
    level.tilesets[0].sheet.pixels = widest.copy(0, 0, 16 * columns, 32);
    addTileLayer(level).cells.set({}, 6);
    return level;
}

} // namespace

class TestModel : public QObject
{
    Q_OBJECT

private slots:
    void cellsActLikeAMapAndCopiesStayAsTheyWere()
    {
        QRandomGenerator random(1);
        Cells cells;
        QHash<QPoint, Gid> expected;
        const auto edit = [&] {
            const QPoint start(random.bounded(-280, 280), random.bounded(-20, 20));
            std::vector<Gid> row(random.bounded(1, 60), random.bounded(2) * random.generate());
            cells.writeRow(start, row);
            for (int i = 0; i < int(row.size()); ++i)
                expected[start + QPoint(i, 0)] = row[i];
        };
        for (int i = 0; i < 300; ++i)
            edit();
        const Cells snapshot = cells;
        const QHash<QPoint, Gid> then = expected;
        for (int i = 0; i < 30; ++i)
            edit();

        QRect bounds;
        const QList<QRect> changed = cells.chunksDifferingFrom(snapshot);
        for (const auto &[cell, gid] : expected.asKeyValueRange()) {
            const QPoint at = cell;
            QCOMPARE(cells.at(at), gid);
            QCOMPARE(snapshot.at(at), then.value(at));
            QVERIFY(gid == then.value(at)
                    || std::ranges::any_of(changed, [&](QRect chunk) { return chunk.contains(at); }));
            bounds |= gid ? QRect(at, at) : QRect();
        }
        QCOMPARE(cells.bounds(), bounds);
        cells.crop({});
        QVERIFY(cells.isEmpty());
    }

    void everyGridFindsTheCellWhoseOutlineHoldsAPoint()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 4000; ++i) {
            Level level = levelWithTiles({10, 7}, {});
            level.orientation = Orientation(i % 5);
            level.tileSize = {2 * random.bounded(8, 30), 2 * random.bounded(8, 30)};
            level.hexSide = 2 * random.bounded(7);
            level.staggerAxis = Axis(random.bounded(2));
            level.staggerIndex = StaggerIndex(random.bounded(2));
            level.skew = {random.bounded(-7, 8), random.bounded(-7, 8)};
            const auto grid = Grid::of(level);
            const QPointF point(random.bounded(900.0) - 450, random.bounded(900.0) - 450);
            const QPoint cell = grid->cellAt(point);
            QVERIFY(grid->outline(cell).containsPoint(point, Qt::OddEvenFill));
            QVERIFY(grid->bounds({cell, cell}).contains(point));
        }
    }

    void parallelWorkNestsAndReportsItsFirstFailure()
    {
        std::atomic<size_t> sum = 0;
        forEachIndexInParallel(20, [&](size_t) {
            forEachIndexInParallel(20,
                                   [&](size_t) { forEachIndexInParallel(5, [&](size_t i) { sum += i; }); });
        });
        QCOMPARE(sum.load(), 4000);
        QString message;
        try {
            forEachIndexInParallel(9, [](size_t i) {
                if (i > 2)
                    throw Error(QString::number(i));
            });
        } catch (const Error &error) {
            message = error.message();
        }
        QCOMPARE(message, "3");
    }

    void layersMoveStepAndGroup()
    {
        Level level = levelWithTiles({4, 4}, {});
        for (int i = 0; i < 4; ++i)
            addTileLayer(level);
        groupLayers(level, {3, 1}, "group");
        QCOMPARE(outlineOf(level.layers), "2 5(1 3) 4");
        moveLayers(level, {5}, {5, 0});
        QCOMPARE(outlineOf(level.layers), "2 5(1 3) 4");
        moveLayers(level, {2, 4}, {5, 1});
        QCOMPARE(outlineOf(level.layers), "5(1 2 4 3)");
        stepLayers(level, {2, 3}, Toward::Front);
        QCOMPARE(outlineOf(level.layers), "5(1 4 2) 3");
        stepLayers(level, {5, 3}, Toward::Back);
        QCOMPARE(outlineOf(level.layers), "5(1 4 2) 3");
        removeLayers(level, {4, 5});
        QCOMPARE(outlineOf(level.layers), "3");
    }

    void aCopyGetsFreshIdsEvenIfTheFileCountedWrongly()
    {
        Level level = levelWithTiles({4, 4}, {});
        Layer &layer = addObjectLayer(level);
        layer.objects = {tileObject(1, {}), tileObject(1, {})};
        layer.objects[0].id = 7;
        layer.objects[1].id = 8;
        layer.objects[0].properties.append({"target", "object", {}, "8", {}, {}});
        level.nextLayerId = level.nextObjectId = 1;
        const LayerId id = addLayer(level, Layer(layer), {});
        QCOMPARE(id, 2);
        const ObjectList copies = findLayer(level, id)->objects;
        QCOMPARE(copies[0].id, 9);
        QCOMPARE(copies[0].properties[0].value, "10");
    }

    void aLevelThatCouldNotBeReopenedIsRefused()
    {
        Level level = levelWithTiles({16384, 16384}, {});
        addTileLayer(level);
        requireWithinCapacity(level);
        addTileLayer(level);
        QVERIFY_THROWS_EXCEPTION(Error, requireWithinCapacity(level));

        Level deep = levelWithTiles({1, 1}, {});
        LayerId top = addTileLayer(deep).id;
        for (int i = 0; i < capacity::nesting; ++i)
            top = groupLayers(deep, {top}, {});
        requireWithinCapacity(deep);
        groupLayers(deep, {top}, {});
        QVERIFY_THROWS_EXCEPTION(Error, requireWithinCapacity(deep));
    }

    void undoingARenumberingNeverRenumbersAnotherLevelTwice_data()
    {
        QTest::addColumn<QString>("next");
        for (const char *next : {"turn", "redo", "keep"})
            QTest::newRow(next) << next;
    }

    void undoingARenumberingNeverRenumbersAnotherLevelTwice()
    {
        QFETCH(QString, next);
        Document document;
        for (const char *name : {"/other.tmx", "/own.tmx"})
            document.open(levelOnResizedSheet(6), name, false);
        OpenLevel &own = document.current();
        OpenLevel &other = *document.levels().first();
        const auto tileOf = [](const OpenLevel &open) { return open.level().layers[0].cells.at({}); };
        document.edit("Fit", fitToSheets);
        QCOMPARE(tileOf(other), 8);
        own.history().undo();
        if (next == "redo")
            own.history().redo();
        else if (next == "keep")
            document.edit("Keep", keepTileNumbers);
        for (OpenLevel *open : {&other, &own}) {
            document.setCurrent(*open);
            document.edit("Fit", fitToSheets);
        }
        QCOMPARE(tileOf(other), 8);
        QCOMPARE(tileOf(own), next == "keep" ? 6 : 8);
        QVERIFY(!firstSheetDoubt(own.level()) && !firstSheetDoubt(other.level()));
    }

    void aHerosPosesFollowAWiderSheet()
    {
        Level level = levelOnResizedSheet(6);
        writeSettings(level.tilesets[0].describe(0).properties, heroFields(), {.idleTile = 4});
        Object hero = tileObject(1, {});
        writeSettings(hero.properties, heroFields(), {.runTile = 5});
        Object instance = instanceOf(Shared(Template{"/hero.tx", true, level.tilesets, hero, {}}), {});
        for (Object *object : {&hero, &instance})
            setSettings(level, *object, heroFields(), {.idleTile = 4, .runTile = 5, .jumpTile = 7});
        addObjectLayer(level).objects = {instance, hero};
        Level instanceAlone = level;
        removeTileset(instanceAlone, 0);
        for (Level each : {level, instanceAlone}) {
            fitToSheets(each);
            QVERIFY(!each.layers[1].objects.isEmpty());
            for (const Object &object : std::as_const(each.layers[1].objects)) {
                const HeroSettings poses = settingsOf(each, object, heroFields());
                QCOMPARE(QList({poses.idleTile, poses.runTile, poses.jumpTile}), QList({6, 7, 9}));
            }
        }
    }

    void anObjectWhoseColumnIsGoneStaysWhereItWas()
    {
        Level level = levelOnResizedSheet(3);
        Object object = tileObject(4, {32, 16});
        object.rotation = 90;
        addObjectLayer(level).objects << object;
        const auto grid = Grid::of(level);
        const QRectF before = frameOf(level, *grid, object).bounds();
        QCOMPARE(fitToSheets(level).lost, 1);
        QCOMPARE(level.layers[1].objects[0].gid, 0);
        QCOMPARE(frameOf(level, *grid, level.layers[1].objects[0]).bounds(), before);
    }

    void aFileThatAnEditBringsInIsWatched()
    {
        const Scratch folder;
        Document document;
        const FileWatcher watcher(document, [] { return false; });
        const QImage red = filled({4, 4}, Qt::red);
        const QString path = folder.write("sky.png", red);
        document.edit("Add", [&](Level &level) { addImageLayer(level, red).picture.path = path; });
        auto attempt = [&, width = 4]() mutable {
            folder.write("sky.png", filled({++width, 4}, Qt::blue));
            return QSignalSpy(&watcher, &FileWatcher::refreshed).wait(600);
        };

        QVERIFY(attempt() || attempt() || attempt()
                || attempt()); // The first may come before the watch begins.
        QCOMPARE(document.level().layers[0].picture.pixels.pixel(0, 0), qRgb(0, 0, 255));
    }

    void theFormulaMultipliesSpeedsAndAddsOffsets()
    {
        Level level = levelWithTiles({200, 20}, {320, 180});
        addTileLayer(level, 0.5).offset = {30, 0};
        Layer &group = *findLayer(level, groupLayers(level, {1}, {}));
        group.speed = {0.5, 0.5};
        group.offset = {10, 0};
        const double shift = layerShift(flatten(level).last(), {160, 0}, {1000, 0}, 0).x();
        QCOMPARE(320 + 2 * (200 + shift), 60);
    }

    void positionIsTheTutorialsAndSurvivesEdits()
    {
        QRandomGenerator random(3);
        Level level = levelWithTiles({200, 20}, {320, 180});
        level.parallaxOrigin = {77, -5};
        const LayerId id = addTileLayer(level).id;
        const LayerId group = addLayer(level, newLayer(level, LayerKind::Group, {}), {});
        setPosition(level, id, Axis::X, 900);
        for (int i = 0; i < 200; ++i) {
            keepingPositions(level, [&] {
                findLayer(level, i % 2 ? id : group)->speed.setX(random.bounded(8.0) - 2);
                level.view.setWidth(random.bounded(100, 2000));
                moveLayers(level, {id}, {random.bounded(2) * group, 0});
            });
            const QList<FlatLayer> all = flatten(level);
            const FlatLayer flat =
                *std::ranges::find(all, id, [](const FlatLayer &each) { return each.layer->id; });
            const double left = random.bounded(5000);
            const double half = level.view.width() / 2.0;
            const double x = half + layerShift(flat, level.parallaxOrigin, {left + half, 0}, 0).x();
            QVERIFY(std::abs(x - (900 - left * flat.speed.x())) < 1e-5);
        }
    }

    void theDefaultViewIsSixteenByNineAndAtMost720High()
    {
        QCOMPARE(gameView(levelWithTiles({100, 9}, {0, 0})), QSize(256, 144));
        QCOMPARE(gameView(levelWithTiles({100, 90}, {0, 0})), QSize(1280, 720));
    }

    void theCameraStaysInBoundsWhileTheFocusReachesThem()
    {
        Camera camera = cameraIn({100, 10});
        camera.setFocus({-50, 9999});
        QCOMPARE(camera.focus(), QPointF(0, 160));
        QCOMPARE(camera.centre(), QPointF(160, 80)); // The level is lower than the view.
        Camera free = cameraIn({100, 10}, false);
        free.setFocus({1e9, -40});
        QCOMPARE(free.centre(), QPointF(1e9, -40));
    }

    void keysGatherSpeedAndCoastAlikeAtAnyFrameRate()
    {
        QList<double> stops;
        for (const int rate : {1, 30, 60, 240}) {
            Camera camera = cameraIn({1, 1}, false);
            const auto run = [&](int seconds) {
                const double start = camera.focus().x();
                for (int i = 0; i < seconds * rate; ++i)
                    camera.advance(1.0 / rate);
                return camera.focus().x() - start;
            };
            camera.setPush({1, 0});
            const double first = run(1);
            QVERIFY(run(1) > first);
            camera.setPush({});
            QVERIFY(run(3) > 100);
            QVERIFY(!camera.isMoving());
            stops << camera.focus().x();
            QVERIFY(std::abs(stops.last() - stops.first()) < 1e-6);
        }
    }

    void autoScrollKeepsItsSpeedAndStartsOver()
    {
        Camera camera = cameraIn({40, 12});
        camera.setAutoScroll(100);
        camera.advance(2);
        QCOMPARE(camera.centre().x(), 360);
        camera.advance(2);
        QCOMPARE(camera.centre().x(), 240);
    }

    void backdropsWithoutNumbersAreSortedByTheirLook()
    {
        Level level = levelWithTiles({100, 20}, {320, 180});
        addImageLayer(level, filled({8, 8}, Qt::red), 0.7);
        const auto band = [](const char *path, int top, int bottom) {
            Picture picture;
            picture.path = path;
            picture.pixels = filled({64, bottom - top}, Qt::green).copy(0, -top, 64, 100);
            return picture;
        };
        addBackdrops(
            level, {band("/bushes.png", 80, 100), band("/clouds.png", 10, 30), band("/hills.png", 40, 100)});
        QStringList names;
        forEachLayer(level.layers, [&](const Layer &layer) { names << layer.name; });
        QCOMPARE(names, QStringList({"clouds", "hills", "layer 1", "bushes"}));
    }

    void backdropsSpreadFromTheSkyForward()
    {
        Level level = levelWithTiles({100, 20}, {320, 180});
        addTileLayer(level);
        QList<Picture> pictures(4);
        for (int i = 0; i < 4; ++i) {
            pictures[i].path = QString("/%1.png").arg(i);
            pictures[i].pixels = filled({64, 90}, QColor(0, 0, 0, i == 3 ? 255 : 100));
        }
        const QList<LayerId> added = addBackdrops(level, pictures);
        QCOMPARE(outlineOf(level.layers), "2 3 4 5 1");
        QCOMPARE(level.layers[0].name, "3");
        QCOMPARE(level.layers[0].speed.x(), 0);
        QCOMPARE(positionOf(level, added[0]), QPointF(0, 0));
        for (int i = 0; i < 4; ++i) {
            QVERIFY(level.layers[i].loop.x);
            QVERIFY(level.layers[i].speed.x() < level.layers[i + 1].speed.x());
            QCOMPARE(level.layers[i].scale, 2);
            QVERIFY(std::abs(positionOf(level, added[i]).x()) < 1e-6);
        }
    }
};

QTEST_GUILESS_MAIN(TestModel)
#include "test_model.moc"
