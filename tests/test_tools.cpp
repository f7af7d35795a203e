#include "editor/tilesetview.h"
#include "level/grid.h"
#include "motion/parallax.h"
#include "scene/workbench.h"
#include "support/easel.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QTest>

namespace {

int countOf(const Cells &cells)
{
    int count = 0;
    for (const CellRun &run : filledRegion(cells))
        count += run.length;
    return count;
}

} // namespace

class TestTools : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aFastStrokeHasNoHolesAndIsOneStep()
    {
        Easel easel;
        easel.click({1, 1});
        QCOMPARE(easel.history().count(), 0); // Nothing is in the brush yet.
        easel.pickTiles(2, 2);
        easel.stroke({1, 1}, {7, 3});
        QCOMPARE(easel.rows({1, 1, 7, 3}), "22..... ..222.. .....22");
        QCOMPARE(easel.history().count(), 1);
        easel.click({7, 6}, Qt::ShiftModifier);
        QCOMPARE(easel.rows({7, 3, 1, 5}), "2 2 2 2 .");
        easel.press(Qt::Key_E);
        easel.stroke({0, 2}, {4, 2});
        QCOMPARE(easel.rows({1, 2, 7, 1}), "....2..");
    }

    void thePreviewIsWhatAClickPaintsAndEscapeCancels()
    {
        Easel easel;
        easel.pickTiles(1, 3);
        easel.mouse(QTest::MouseMove, easel.at({15, 10}));
        const QImage preview = easel.framePicture();
        QVERIFY(!easel.window.isWindowModified());
        easel.click({15, 10});
        QCOMPARE(easel.rows({13, 10, 5, 1}), ".123.");
        QCOMPARE(easel.framePicture(), preview);

        easel.mouse(QTest::MousePress, easel.at({10, 8}));
        easel.mouse(QTest::MouseMove, easel.at({18, 8}));
        easel.press(Qt::Key_Escape);
        easel.mouse(QTest::MouseRelease, easel.at({18, 8}));
        easel.moveAway();
        QCOMPARE(easel.history().count(), 1);
        QCOMPARE(easel.framePicture(), easel.renderedPicture());
    }

    void aTurnedStampLooksLikeItsTurnedPicture()
    {
        Easel easel;
        easel.pickTiles(1, 3);
        const auto painted = [&] {
            easel.click({15, 10});
            QImage picture = seenFrom(easel.level(), {14 * 16, 9 * 16}).copy(0, 0, 48, 48);
            easel.press(QKeySequence::Undo);
            return picture;
        };
        QImage expected = painted();
        for (const char key : std::string_view("zxzyyzzx")) {
            easel.press(QKeySequence(QString(key)));
            expected = key == 'z' ? expected.transformed(QTransform().rotate(90))
                                  : expected.mirrored(key == 'x', key == 'y');
            QCOMPARE(painted(), expected);
        }
        const Stamp stamp = easel.window.workbench().paint().stamp;
        Level level;
        for (const Orientation grid : {Orientation::Orthogonal, Orientation::Hexagonal}) {
            level.orientation = grid;
            QVERIFY(turned(turned(stamp, Turn::Clockwise, level), Turn::Anticlockwise, level).parts
                    == stamp.parts);
        }
    }

    void fillsRepeatTheStamp()
    {
        Easel easel;
        easel.pickTiles(1, 1);
        easel.press(Qt::SHIFT | Qt::Key_P);
        easel.stroke({8, 6}, {2, 2});
        QCOMPARE(easel.rows({2, 2, 7, 5}), ".11111. 1111111 1111111 1111111 .11111.");
        easel.pickTiles(2, 3);
        easel.press(Qt::Key_P);
        easel.stroke({5, 0}, {6, 19});
        QCOMPARE(easel.rows({3, 2, 5, 1}), "11231");
        easel.pickTiles(4, 4);
        easel.press(Qt::Key_F);
        easel.click({0, 0});
        QCOMPARE(easel.rows({0, 2, 11, 2}), "44411231... 441112311..");
        QCOMPARE(easel.rows({4, 19, 4, 1}), "423.");
    }

    void randomModeFollowsProbabilities()
    {
        Easel easel([](Level &level) {
            level.tilesets[0].tiles[0].probability = 9;
            level.tilesets[0].tiles[2].probability = 0;
        });
        easel.pickTiles(1, 3);
        easel.press(Qt::Key_D);
        easel.press(Qt::Key_F);
        easel.click({3, 3});
        const QString all = easel.rows({0, 0, 30, 20});
        QCOMPARE(all.count('1') + all.count('2'), 600);
        QVERIFY(all.count('2') > 15 && all.count('2') < 120); // 60 are expected; this is six deviations.
    }

    void selectionsCombineAndLimitPainting()
    {
        Easel easel;
        const Cells &selection = easel.window.workbench().paint().selection;
        easel.press(Qt::Key_R);
        easel.stroke({2, 2}, {5, 3});
        easel.stroke({8, 2}, {9, 2}, Qt::ShiftModifier);
        easel.click({3, 2}, Qt::ControlModifier);
        QCOMPARE(countOf(selection), 9);
        easel.pickTiles(1, 1);
        easel.stroke({0, 2}, {12, 2});
        QCOMPARE(easel.rows({1, 2, 10, 1}), ".1.11..11.");
        easel.press(Qt::Key_W);
        easel.click({4, 2});
        QCOMPARE(countOf(selection), 2);
        easel.press(Qt::Key_Delete);
        easel.press(Qt::Key_S);
        easel.click({2, 2});
        QCOMPARE(countOf(selection), 3);
        easel.press(Qt::Key_R);
        easel.click({0, 0});
        QVERIFY(selection.isEmpty());
    }

    void pickingSpansTheSelectedLayersAndSlotsKeepIt()
    {
        Easel easel([](Level &level) {
            level.layers[0].cells.set({1, 1}, 1);
            addTileLayer(level).name = "top";
            level.layers[1].cells.set({2, 1}, 6);
        });
        easel.clickRow("ground", LayerModel::Name, Qt::ControlModifier);
        easel.stroke({1, 1}, {3, 1}, {}, Qt::RightButton);
        easel.press(Qt::CTRL | Qt::Key_4);
        easel.pickTiles(2, 2);
        easel.clickRow("top");
        easel.window.view().setFocus();
        easel.press(Qt::Key_4);
        easel.click({10, 5});
        QCOMPARE(easel.rows({9, 5, 3, 1}) + easel.rows({9, 5, 3, 1}, "top"), "1...6.");
        easel.clickRow("top", LayerModel::Locked);
        easel.click({10, 7});
        QCOMPARE(easel.rows({9, 7, 3, 1}, "top"), "...");
    }

    void onlyLayersThatShowAndLieAlikeChange()
    {
        Easel easel([](Level &level) {
            level.layers[0].cells.set({1, 1}, 1);
            addTileLayer(level).name = "top";
            level.layers[1].cells.set({1, 1}, 6);
        });
        easel.clickRow("ground", LayerModel::Name, Qt::ControlModifier);
        easel.stroke({1, 1}, {1, 1}, {}, Qt::RightButton);
        easel.clickRow("top");
        int x = 4;
        for (const auto guard : {LayerModel::Visible, LayerModel::Locked}) {
            easel.clickRow("ground", guard);
            easel.click({x++, 1});
            easel.clickRow("ground", guard);
        }
        QCOMPARE(easel.rows({4, 1, 2, 1}) + easel.rows({4, 1, 2, 1}, "top"), "..66");
        easel.type("parallaxx", "1,250");
        QCOMPARE(easel.layer("top").speed.x(), 1.25);
        easel.clickRow("ground", LayerModel::Name, Qt::ControlModifier);
        easel.press(Qt::Key_E);
        easel.click({1, 1});
        QCOMPARE(easel.rows({1, 1, 1, 1}) + easel.rows({1, 1, 1, 1}, "top"), ".6");
    }

    void stampsAndShapesWrapOverALoopsSeam()
    {
        Easel easel([](Level &level) {
            level.layers[0].loop.x = true;
            level.layers[0].period.setX(96);
        });
        easel.pickTiles(1, 3);
        easel.click({11, 0});
        easel.press(Qt::Key_P);
        easel.stroke({4, 1}, {7, 1});
        QCOMPARE(easel.rows({0, 0, 8, 2}), "3...12.. 31..12..");
    }

    void tilesPastedIntoAnotherLevelBringTheirTileset()
    {
        Easel source;
        source.pickTiles(1, 3);
        source.click({5, 5});
        source.press(Qt::Key_R);
        source.stroke({4, 5}, {6, 5});
        const QImage look = seenFrom(source.level(), {64, 80}).copy(0, 0, 48, 16);
        source.press(QKeySequence::Cut);
        QVERIFY(source.layer("ground").cells.isEmpty());

        Easel target([](Level &level) { level.tilesets[0].sheet.pixels.invertPixels(); });
        for (int i = 0; i < 2; ++i)
            target.press(QKeySequence::Paste);
        target.click({5, 5});
        QCOMPARE(target.level().tilesets.size(), 2);
        QCOMPARE(seenFrom(target.level(), {64, 80}).copy(0, 0, 48, 16), look);
    }

    // Whatever the layer's placement, the pixel under the pointer takes the brush's colour.
    void theBrushHitsWhatIsUnderThePointer()
    {
        QRandomGenerator random(6);
        for (int i = 0; i < 25; ++i) {
            Easel easel([&](Level &level) {
                level.orientation = i < 15 ? Orientation::Orthogonal : Orientation(i % 5);
                level.staggerAxis = Axis(i % 2);
                level.hexSide = 8;
                level.infinite = i >= 15;
                level.bounded = false;
                Layer &layer = level.layers[0];
                layer.speed = {0.5, 0.5};
                layer.scale = 0.75 + random.bounded(2.0);
                layer.drift = {30, -7};
                layer.loop = {i < 15, i < 15};
                layer.mirror = i % 3;
                layer.period = QPointF(100, 70) * (i % 2);
                findLayer(level, groupLayers(level, {layer.id}, "group"))->speed = {0.7, 0.7};
            });
            easel.window.view().lookAt({i < 15 ? random.bounded(2e6) - 1e6 : 0, random.bounded(900.0)},
                                       1 + random.bounded(1.0));
            easel.pickTiles(3, 3);
            QTest::qWait(20);
            easel.press(Qt::Key_F7);
            const QPoint point(random.bounded(50, 600), random.bounded(50, 300));
            easel.mouse(QTest::MouseClick, point);
            easel.moveAway();
            QCOMPARE(countOf(easel.layer("ground").cells), 1);
            const QImage around = easel.scene()->grab(QRect(point - QPoint(1, 1), QSize(3, 3))).toImage();
            bool hit = false;
            for (int pixel = 0; pixel < 9; ++pixel)
                hit |= qBlue(around.pixel(pixel % 3, pixel / 3)) == 150;
            QVERIFY2(hit, qPrintable(QString("case %1").arg(i)));
        }
    }

    void onStaggeredGridsStampsKeepTheirShapeAndFillsFollowEdges()
    {
        for (const Axis axis : bothAxes) {
            Level level = levelWithTiles({12, 12}, {});
            level.orientation = Orientation::Hexagonal;
            level.hexSide = 8;
            level.staggerAxis = axis;
            const LayerId id = addTileLayer(level).id;
            rewrite(level.layers[0].cells, rectangleRegion({0, 0, 2, 2}),
                    [](QPoint cell, Gid) { return 1 + cell.x() + 2 * cell.y(); });
            const Paint paint{
                pickStamp(level, {id}, rectangleRegion({0, 0, 2, 2})), {}, {id}, id, {}, {}, {}};
            stampAt(level, paint, {{6, 6}});
            const auto grid = Grid::of(level);
            for (const QPoint cell : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
                const QPointF moved =
                    grid->outline(cell).boundingRect().center() + grid->anchor({5, 5}) - grid->anchor({0, 0});
                QCOMPARE(level.layers[0].cells.at(grid->cellAt(moved)), level.layers[0].cells.at(cell));
            }
            QCOMPARE(regionAround(level, id, {11, 11}).size(), 144 - 8);

            for (const Turn flip : {Turn::FlipX, Turn::FlipY}) {
                Paint flipped = paint;
                flipped.stamp = turned(paint.stamp, flip, level);
                level.layers[0].cells = {};
                stampAt(level, flipped, {{6, 7}});
                QMap<int, QPointF> places;
                for (int i = 0; i < 144; ++i)
                    places[gid::number(level.layers[0].cells.at({i % 12, i / 12}))] =
                        grid->anchor({i % 12, i / 12});
                const QPointF mirror = flip == Turn::FlipX ? QPointF(-1, 1) : QPointF(1, -1);
                QCOMPARE(places[4] - places[1], times(grid->anchor({1, 1}) - grid->anchor({0, 0}), mirror));
            }
        }
    }

    void aSheetIsCutOverAPreviewAndMayHaveItsOwnFile()
    {
        Easel easel;
        const QString sheet = easel.folder.write("more.png", gradient({36, 24}));
        easel.answerWithPath(sheet);
        easel.whenAsked([](QDialog &dialog) {
            for (const auto &[name, value] :
                 {std::pair("tileWidth", 10), {"tileHeight", 10}, {"margin", 1}, {"spacing", 2}})
                dialog.findChild<QSpinBox *>(name)->setValue(value);
            dialog.findChild<QCheckBox *>()->setChecked(true);
            QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        easel.answerWithPath(easel.folder.path("more"));
        easel.choose("From a Sheet…");
        easel.pickTiles(2, 2);
        easel.click({0, 0});
        save(easel.level(), easel.folder.path("level.tmx"));
        const Level again = load(easel.folder.path("level.tmx"));
        QCOMPARE(again.tilesets.last().path, easel.folder.path("more.tsx"));
        QCOMPARE(again.tilesets.last().sheetCells(), QSize(3, 2));
        QCOMPARE(seenFrom(again, {}).pixel(0, 6), qRgb(13, 1, 0));

        easel.drop({sheet, easel.folder.path("tiles.png")}, easel.window.findChild<TilesetView *>());
        QTRY_COMPARE(easel.level().tilesets.size(), 3);
        QCOMPARE(easel.level().tilesets.last().tiles.size(), 2);
        easel.pickTiles(1, 1);
        easel.press(Qt::CTRL | Qt::Key_1);
        easel.press(QKeySequence::Undo);
        easel.press(Qt::Key_1);
        QVERIFY(easel.window.workbench().paint().stamp.isNull()); // Its tileset has gone.
    }
};

QTEST_MAIN(TestTools)
#include "test_tools.moc"
