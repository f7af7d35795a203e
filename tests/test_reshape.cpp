#include "editor/minimap.h"
#include "level/objects.h"
#include "motion/parallax.h"
#include "motion/reshape.h"
#include "scene/workbench.h"
#include "support/easel.h"

#include <QLabel>
#include <QRandomGenerator>
#include <QToolButton>

namespace {

// A playfield with objects, before tiles, objects and a picture at other speeds.
Level layeredLevel(QRandomGenerator &random)
{
    Level level = levelWithTiles({200, 60}, {160, 96});
    level.background = Qt::black;
    addImageLayer(level, gradient({1800, 600}), 0.25).offset = {-100, -100};
    for (const double speed : {0.5, 0.75, 1.0}) {
        Layer &tiles = addTileLayer(level, speed);
        for (int i = 0; i < 1500; ++i)
            tiles.cells.set({random.bounded(int(190 * speed)), random.bounded(int(56 * speed))},
                            random.bounded(1, 7));
        Layer &things = addObjectLayer(level, speed);
        for (int i = 0; i < 200; ++i)
            things.objects << tileObject(random.bounded(1, 7),
                                         QPointF(random.bounded(3200), random.bounded(960)));
    }
    return level;
}

void typeAndAccept(QDialog &dialog, const QString &text)
{
    QTest::keyClicks(dialog.focusWidget(), text);
    QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
}

} // namespace

class TestReshape : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aDraggedSelectionTakesItsTilesAndObjects()
    {
        Easel easel([](Level &level) {
            level.layers[0].cells.set({2, 2}, 1);
            level.layers[0].cells.set({13, 5}, 4);
            addTileLayer(level).name = "top";
            level.layers[1].offset = {16, 0};
            level.layers[1].cells.set({2, 3}, 2);
            addObjectLayer(level).name = "things";
            level.layers[2].objects = {tileObject(3, {32, 64}), tileObject(3, {100, 64})};
        });
        easel.clickRow("top");
        easel.clickRow("ground", LayerModel::Name, Qt::ControlModifier);
        easel.clickRow("things", LayerModel::Name,
                       Qt::ControlModifier); // Clicked last, it does not take the tool.
        easel.press(Qt::Key_R);
        easel.stroke({2, 2}, {3, 3});
        easel.stroke({2, 2}, {12, 5});
        QCOMPARE(easel.history().count(), 1);
        QCOMPARE(easel.rows({2, 2, 1, 1}) + easel.rows({12, 5, 2, 1}) + easel.rows({12, 6, 1, 1}, "top"),
                 ".142");
        QCOMPARE(easel.layer("things").objects[0].position, QPointF(192, 112));
        QCOMPARE(easel.layer("things").objects[1].position, QPointF(100, 64));

        easel.mouse(QTest::MousePress, easel.at({12, 5}));
        easel.mouse(QTest::MouseMove, easel.at({12, -3}),
                    Qt::ControlModifier); // A copy, which stops at the edge.
        easel.mouse(QTest::MouseRelease, easel.at({12, -3}), Qt::ControlModifier);
        QCOMPARE(easel.rows({12, 0, 2, 1}) + easel.rows({12, 5, 2, 1}), "1414");
        QCOMPARE(easel.layer("things").objects.size(), 3);

        easel.clickRow("ground");
        easel.press(Qt::Key_Delete); // The cells, though the list has the keyboard.
        QCOMPARE(easel.rows({12, 0, 2, 1}), "..");
        easel.click({12, 0});
        QVERIFY(easel.window.workbench().paint().selection.isEmpty());
    }

    void afterAStretchLaterSceneryLinesUpAsBefore()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 16; ++round) {
            const Level before = layeredLevel(random);
            const Axis axis = round % 4 == 3 ? Axis::Y : Axis::X;
            const Stretch stretch{axis, random.bounded(10, 20),
                                  round % 2 ? random.bounded(1, 40) : -random.bounded(1, 10)};
            Level after = before;
            stretchLevel(after, stretch);
            QCOMPARE(along(after.size - before.size, axis), stretch.count);
            QPointF later(640, 640);
            const QImage wanted = seenFrom(before, later);
            along(later, axis) += stretch.count * 16;
            QCOMPARE(seenFrom(after, later), wanted);
            QCOMPARE(after.layers[5].cells.at({3, 3}), before.layers[5].cells.at({3, 3}));
        }
    }

    void zonesGrowWithAStretchAndLoopsStayWhole()
    {
        Easel easel([](Level &level) {
            Layer &clouds = addTileLayer(level, 0.5);
            clouds.loop.x = true;
            clouds.cells.set({29, 1}, 2);
            Object zone;
            zone.position = {32, 0};
            zone.size = {160, 100};
            addObjectLayer(level).objects = {zone, tileObject(1, {96, 64}), tileObject(2, {160, 64})};
            level.layers.move(0, 2);
            level.layers[2].cells.set({4, 1}, 1);
            level.layers[2].cells.set({5, 1}, 2);
        });
        easel.press(Qt::Key_R);
        easel.stroke({5, 1}, {6, 2});
        easel.whenAsked([](QDialog &dialog) { typeAndAccept(dialog, "3"); });
        easel.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(easel.rows({4, 1, 5, 1}), "1...2");
        QCOMPARE(easel.level().size, QSize(33, 20));
        QCOMPARE(easel.level().layers[0].period.x(), 480);
        QCOMPARE(easel.level().layers[1].objects[0].size.width(), 208);

        easel.stroke({5, 1}, {10, 1});
        easel.whenAsked([](QDialog &dialog) { typeAndAccept(dialog, {}); });
        easel.press(Qt::CTRL | Qt::SHIFT | Qt::Key_I);
        const Layer things = easel.level().layers[1];
        QCOMPARE(things.objects.size(), 2);
        QCOMPARE(things.objects[0].size.width(), 112);
        QCOMPARE(things.objects[1].position.x(), 112);
        QCOMPARE(easel.history().count(), 2);
    }

    void aFastLayerLosesNoTileToAnInsertion()
    {
        Level level = levelWithTiles({30, 10}, {160, 96});
        addTileLayer(level, 2).cells.set({29, 3}, 1);
        const QImage wanted = seenFrom(level, {150, -20});
        stretchLevel(level, {Axis::X, 2, 5});
        QVERIFY(!level.layers[0].cells.isEmpty());
        QCOMPARE(seenFrom(level, {230, -20}), wanted);
    }

    void reframingKeepsThePictureOnEveryGrid()
    {
        QRandomGenerator random(9);
        for (int round = 0; round < 10; ++round) {
            Level before = layeredLevel(random);
            before.orientation = Orientation(round % 5);
            before.hexSide = 8;
            const QRect kept(QPoint(random.bounded(-9, 4), random.bounded(-9, 4)), QSize(210, 70));
            Level after = before;
            reframeLevel(after, kept, Strays::Keep);
            const QPointF corner = Grid::of(before)->anchor({30, 30});
            const QPointF moved = Grid::of(after)->anchor(QPoint(30, 30) - kept.topLeft());
            QCOMPARE(seenFrom(after, moved), seenFrom(before, corner));
        }
    }

    void theLevelIsResizedAndCropped()
    {
        Easel easel([](Level &level) {
            level.layers[0].cells.set({5, 19}, 1);
            level.layers[0].cells.set({8, 17}, 2);
            addObjectLayer(level).objects = {tileObject(1, {96, 304})};
        });
        easel.whenAsked([](QDialog &dialog) {
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
            typeAndAccept(dialog, "25");
        });
        easel.choose("Resize…");
        QCOMPARE(easel.rows({5, 24, 1, 1}), "1"); // The ground stays at the bottom.
        easel.choose("Crop to Content");
        QCOMPARE(easel.level().size, QSize(4, 3));
        QCOMPARE(easel.level().layers[1].objects[0].position, QPointF(16, 32));
        easel.press(Qt::Key_R);
        easel.stroke({2, 0}, {3, 0});
        easel.choose("Crop to Selection");
        QCOMPARE(easel.rows({{}, easel.level().size}), ".2");
        QVERIFY(easel.level().layers[1].objects.isEmpty());
    }

    void theMinimapShowsTheLevelAndMovesTheCamera()
    {
        for (const QSize size : {QSize(200, 20), QSize(2000, 400)}) {
            Easel easel([size](Level &level) {
                resizeLevel(level, size);
                rewrite(level.layers[0].cells,
                        rectangleRegion({size.width() / 2, 0, size.width() / 2, size.height()}),
                        [](QPoint, Gid) { return 4; });
            });
            auto *minimap = easel.window.findChild<Minimap *>();
            const QRectF area = minimap->mapArea();
            const auto at = [&](double share) {
                return QPointF(area.x() + area.width() * share, area.center().y()).toPoint();
            };
            const auto brightness = [&](double share) {
                return minimap->grab().toImage().pixelColor(at(share)).value();
            };
            QTRY_VERIFY(brightness(0.53) > brightness(0.47) + 20);
            Editor::drag(minimap, at(0.2), at(0.75));
            QVERIFY(std::abs(easel.camera().centre().x() / (size.width() * 16) - 0.75) < 0.01);
        }
    }

    void guidesShowTheGridTheLayerAndTheCell()
    {
        Easel easel([](Level &level) {
            level.layers[0].cells.set({15, 10}, 3);
            addTileLayer(level).name = "top";
            level.layers[1].cells.set({12, 10}, 4);
        });
        const QImage plain = easel.framePicture();
        const auto changed = [&](QPoint point) {
            return easel.framePicture().pixel(point - QPoint(80, 70)) != plain.pixel(point - QPoint(80, 70));
        };
        easel.press(Qt::Key_G);
        QVERIFY(changed({161, 104}) && !changed({168, 104}));
        easel.press(Qt::Key_G);
        easel.press(Qt::Key_H);
        QVERIFY(changed({248, 168}) && !changed({200, 168}));
        easel.mouse(QTest::MouseMove, easel.at({12, 10}));
        QCOMPARE(easel.window.findChild<QLabel *>("cell")->text().simplified(), "Cell 12, 10 Tile 3");

        auto *tiles = easel.window.findChild<TilesetView *>();
        const QImage unnumbered = tiles->grab().toImage();
        easel.choose("Tile Numbers");
        QVERIFY(tiles->grab().toImage() != unnumbered);
    }

    void randomEditsUndoAndRedoWithTheSceneTrue()
    {
        Easel easel([](Level &level) {
            addTileLayer(level, 0.5).loop.x = true;
            addObjectLayer(level, 0.8).objects = {tileObject(1, {200, 150})};
            addObjectLayer(level);
        });
        easel.choose("Shapes and Text"); // Which the game does not show.
        const auto sceneIsTrue = [&] {
            easel.press(Qt::Key_R);
            easel.press(Qt::Key_Escape);
            easel.moveAway();
            return easel.framePicture() == easel.renderedPicture();
        };
        const Level first = easel.level();
        QRandomGenerator random(7);
        const auto anyPoint = [&] { return QPoint(random.bounded(90, 390), random.bounded(80, 240)); };
        const QStringList recipes{"b",        "b",
                                  "e",        "f",
                                  "p",        "z",
                                  "j",        "j",
                                  "j",        "u",
                                  "c",        "m",
                                  "r,,",      "v,x",
                                  "v,z",      "v,,",
                                  "v,Ctrl+J", "v,Home",
                                  "v,Del",    "v,Shift+Left",
                                  ",Ctrl+I",  ",Ctrl+Shift+I"};
        for (int step = 0; step < 90; ++step) {
            easel.clickRow(easel.layerNames()[random.bounded(4)]);
            easel.pickTiles(random.bounded(1, 7), random.bounded(1, 7));
            const QStringList keys = recipes[random.bounded(recipes.size())].split(',');
            easel.press(keys[0]);
            const QPoint from = anyPoint();
            const QPoint to = anyPoint();
            easel.pull(from, to);
            if (keys.size() > 2)
                easel.pull((from + to) / 2, anyPoint());
            if (keys.value(1).endsWith('I'))
                easel.whenAsked([](QDialog &dialog) { typeAndAccept(dialog, "2"); });
            easel.press(keys.value(1));
            QVERIFY2(sceneIsTrue(), qPrintable(keys.join(',')));
        }
        const Level last = easel.level();
        QVERIFY(easel.history().count() > 50);
        while (easel.history().canUndo()) {
            easel.press(QKeySequence::Undo);
            QVERIFY(sceneIsTrue());
        }
        QVERIFY(easel.level() == first);
        while (easel.history().canRedo()) {
            easel.press(QKeySequence::Redo);
            QVERIFY(sceneIsTrue());
        }
        QVERIFY(easel.level() == last);
    }
};

QTEST_MAIN(TestReshape)
#include "test_reshape.moc"
