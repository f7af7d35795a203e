#include "document/samples.h"
#include "editor/wangpanel.h"
#include "editor/wangsheet.h"
#include "level/grid.h"
#include "level/tilesetedits.h"
#include "level/wangpaint.h"
#include "level/wangrules.h"
#include "support/easel.h"

#include <QInputDialog>
#include <QListWidget>
#include <QRandomGenerator>
#include <QToolButton>

namespace {

constexpr int sheetColumns = 12;
enum LayoutRow { Nine = 0, Edges = 1, Corners = 3, Blob = 4 };

void useWideSheet(Level &level)
{
    Picture sheet = level.tilesets[0].sheet;
    sheet.pixels = gradient({16 * sheetColumns, 16 * 14});
    QVERIFY(sheet.path.isEmpty() || sheet.pixels.save(sheet.path));
    level.tilesets = {sheetTileset(sheet, {16, 16}, 0, 0)};
}

// A second copy of the layout gives each tile a variant.
void addTerrain(Level &level, int layout, int copies = 1)
{
    useWideSheet(level);
    WangSet &set = level.tilesets[0].wangSets.emplace_back();
    addWangColor(set, "land");
    for (int copy = 0; copy < copies; ++copy)
        applyLayout(set, wangLayouts()[layout], 1,
                    [&](QPoint place) { return (place.y() + 7 * copy) * sheetColumns + place.x(); });
}

Level terrainLevel(int layout, int copies = 1)
{
    Level level = levelWithTiles({14, 14}, {320, 180});
    addTileLayer(level);
    addTerrain(level, layout, copies);
    return level;
}

void dab(Level &level, const QList<QPoint> &cells, WangStroke stroke = WangStroke::Paints, WangInk ink = {})
{
    Paint paint;
    paint.current = level.layers.first().id;
    paint.terrain = ink;
    paintWang(level, paint, cells, stroke);
}

WangRules rulesOf(const Level &level, int set = 0)
{
    return {level.tilesets[0], wangSetsOf(level.tilesets[0]).at(set)};
}

QList<QPoint> cellsOf(const QRect &area)
{
    QList<QPoint> cells;
    for (int i = 0; i < area.width() * area.height(); ++i)
        cells << area.topLeft() + QPoint(i % area.width(), i / area.width());
    return cells;
}

// Places in the first layer where tiles that touch give one point different colours. Found by pixels.
int mismatches(const Level &level, int set = 0)
{
    const WangRules rules = rulesOf(level, set);
    const auto grid = Grid::of(level);
    const bool isDiamond = level.orientation != Orientation::Orthogonal;
    QHash<QPoint, int> seen;
    int count = 0;
    for (const QPoint cell : cellsOf(cellBounds(level))) {
        const WangMarks marks = rules.lookOf(level.layers.first().cells.at(cell)).marks;
        const QRectF box = grid->outline(cell).boundingRect();
        for (int point = 0; point < 8; ++point) {
            const QPointF way = wangWays[point];
            const QPointF seenWay = isDiamond ? QPointF(way.x() - way.y(), way.x() + way.y()) / 2 : way;
            const QPoint place =
                (2 * box.center() + times(seenWay, QPointF(box.width(), box.height()))).toPoint();
            count += seen.value(place, marks[point]) != marks[point];
            seen[place] = marks[point];
        }
    }
    return count;
}

QListWidget &terrainList(Editor &editor)
{
    return *editor.window.findChild<WangPanel *>()->findChild<QListWidget *>();
}

void clickRowOf(QListWidget &list, int row)
{
    list.scrollToItem(list.item(row));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
}

} // namespace

class TestWang : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void layoutsHoldEachTileOnce()
    {
        QList<qsizetype> counts;
        for (const WangLayout &layout : wangLayouts()) {
            QSet<int> distinct(layout.tiles.begin(), layout.tiles.end());
            distinct.remove(WangLayout::gap);
            counts << distinct.size();
        }
        QCOMPARE(counts, QList<qsizetype>({9, 16, 16, 15, 47, 47}));
    }

    void aShapeHasTheSameTilesInAnyOrder()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 120; ++round) {
            const int layout = round % int(wangLayouts().size());
            Level level = terrainLevel(layout, 2);
            const Cells &cells = level.layers[0].cells;
            const bool byCorners = layout == Corners;
            QSet<QPoint> shape; // Cells, or corners named by the cell to their bottom right.
            for (int step = 0; step < round; ++step) {
                const QPoint cell(random.bounded(2, 11), random.bounded(2, 11));
                const bool erases = random.bounded(3) == 0;
                Cells before = cells;
                dab(level, {cell}, erases ? WangStroke::Erases : WangStroke::Paints);
                for (const QPoint part : cellsOf({cell, byCorners ? QSize(2, 2) : QSize(1, 1)})) {
                    shape << part;
                    if (erases)
                        shape.remove(part);
                }
                for (const QPoint near : cellsOf({cell - QPoint(1, 1), QSize(3, 3)}))
                    before.set(near, cells.at(near));
                QVERIFY2(before == cells, "only the neighbourhood changes");
            }

            const WangRules rules = rulesOf(level);
            const auto isInside = [&](QPoint cell) { return shape.contains(cell); };
            for (const QPoint cell : cellsOf({0, 0, 14, 14})) {
                const WangMarks corners{0, isInside(cell + QPoint(1, 0)), 0, isInside(cell + QPoint(1, 1)),
                                        0, isInside(cell + QPoint(0, 1)), 0, isInside(cell)};
                QCOMPARE(cells.at(cell),
                         byCorners ? rules.bestTile({1, corners}, cell) : rules.tileFor(cell, 1, isInside));
            }
            QVERIFY(layout == Nine || mismatches(level) == 0);

            Level atOnce = terrainLevel(layout, 2);
            dab(atOnce, shape.values());
            for (const QPoint cell : cellsOf({0, 0, 14, 14}))
                QCOMPARE(atOnce.layers[0].cells.at(cell), rules.tileFor(cell, 1, isInside));
        }
    }

    void aStepVisitsAsManyCellsInAnyLevel()
    {
        for (int layout = 0; layout < int(wangLayouts().size()); ++layout) {
            QSet<int> counts;
            for (const QSize size : {QSize(14, 14), QSize(4096, 1024)}) {
                Level level = terrainLevel(layout);
                resizeLevel(level, size);
                dab(level, cellsOf({0, 7, size.width(), 1}));
                int visits = 0;
                Paint paint;
                paint.current = level.layers[0].id;
                paint.terrain = WangInk();
                paint.sourceOf = [&](QPoint cell) {
                    ++visits;
                    return cell;
                };
                paintWang(level, paint, {{6, 6}}, WangStroke::Paints);
                counts << visits;
            }
            QVERIFY(counts.size() == 1 && !counts.contains(0));
        }
    }

    void anOldTerrainIsConvertedOnlyByAnEdit()
    {
        Level level = terrainLevel(Corners);
        Tileset &tileset = level.tilesets[0];
        const WangSet modern = tileset.wangSets.takeFirst();
        tileset.terrains.emplace_back().name = "old";
        for (const WangTile &tile : modern.tiles)
            tileset.describe(tile.tile).terrainCorners = {tile.colors[7] - 1, tile.colors[1] - 1,
                                                          tile.colors[5] - 1, tile.colors[3] - 1};
        WangSet set = wangSetsOf(tileset).at(0);
        QVERIFY(set.tiles == modern.tiles);
        putWangSet(tileset, 0, set);
        QVERIFY(tileset.wangSets.isEmpty());
        set.name = "new";
        putWangSet(tileset, 0, set);
        QVERIFY(tileset.terrains.isEmpty() && tileset.wangSets == QList{set});
    }

    void tilesMeetOnDiamondGrids()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 10; ++round) {
            Level level = terrainLevel(round % 2 ? Corners : Blob);
            level.orientation = round < 2 ? Orientation::Isometric : Orientation::Staggered;
            level.staggerAxis = round & 2 ? Axis::X : Axis::Y;
            level.staggerIndex = round & 4 ? StaggerIndex::Even : StaggerIndex::Odd;
            for (int step = 0; step < (round % 2 ? 8 : 60); ++step)
                dab(level, {{random.bounded(3, 11), random.bounded(3, 11)}});
            QVERIFY(!level.layers[0].cells.isEmpty());
            QCOMPARE(mismatches(level), 0);
        }
    }

    void turnsFillTheGapsInASetAndProbabilitiesCount()
    {
        Level level = terrainLevel(Corners, 2);
        Tileset &tileset = level.tilesets[0];
        const QList<int> kept{0, 1, 2, 12, 14, 14 + 84, 1 + 84}; // One of each pattern, and two variants.
        tileset.wangSets[0].tiles.removeIf([&](const WangTile &tile) { return !kept.contains(tile.tile); });
        tileset.transformations.rotate = true;
        tileset.describe(14 + 84).probability = 0;
        dab(level, cellsOf({2, 2, 6, 8}) << QPoint(9, 11) << QPoint(8, 4));
        QCOMPARE(mismatches(level), 0);
        QSet<int> used;
        for (const QPoint cell : cellsOf({0, 0, 14, 14}))
            used << gid::number(level.layers[0].cells.at(cell)) - 1;
        QCOMPARE(used, QSet<int>({-1, 0, 1, 2, 12, 14, 1 + 84}));
        // The bottom left corner, turned right, is the top left one.
        QCOMPARE(rulesOf(level).lookOf(1 | gid::flipDiagonal | gid::flipX).marks,
                 WangMarks({0, 0, 0, 0, 0, 0, 0, 1}));
    }

    void aRoadRunsOverAnEarlierColour()
    {
        Level level = terrainLevel(Edges);
        WangSet &set = level.tilesets[0].wangSets[0];
        addWangColor(set, "road");
        for (WangTile &tile : set.tiles)
            std::ranges::for_each(tile.colors, [](int &mark) { ++mark; });
        setMarks(set, 100, {1, 0, 1, 0, 1, 0, 1, 0});
        set.colors[0].tile = -1;
        dab(level, cellsOf({0, 0, 14, 14}));
        const Level lawn = level;
        for (const QPoint cell : cellsOf({3, 3, 3, 1}))
            dab(level, {cell}, WangStroke::Paints, {0, 0, 2});
        QCOMPARE(mismatches(level), 0);
        QCOMPARE(level.layers[0].cells.at({4, 3}), 38U);
        dab(level, cellsOf({3, 3, 3, 1}));
        QVERIFY(level == lawn);
    }

    void threeClicksMakeGround()
    {
        Easel easel(useWideSheet);
        easel.whenAsked([](QDialog &dialog) {
            auto *sheet = dialog.findChild<WangSheet *>();
            QTest::mouseClick(sheet, Qt::LeftButton, {}, sheet->cellRect({10, 0}).center());
            QVERIFY(dialog.isVisible()); // No room there.
            QTest::mouseClick(sheet, Qt::LeftButton, {}, sheet->cellRect({0, 0}).center());
        });
        easel.choose("New Terrain…");
        easel.stroke({2, 2}, {5, 2});
        QCOMPARE(easel.rows({1, 2, 6, 1}), ".1223.");
        easel.click({2, 3});
        easel.click({5, 3}, Qt::ShiftModifier);
        QCOMPARE(easel.rows({2, 3, 4, 1}), "25262627");
        easel.stroke({4, 2}, {4, 3}, Qt::ControlModifier);
        QCOMPARE(easel.rows({2, 2, 3, 2}), "13. 2527.");
        QCOMPARE(easel.history().count(), 5);

        const QPoint middle = easel.at({15, 10}) * easel.scene()->devicePixelRatio();
        const QColor bare = easel.scene()->grab().toImage().pixelColor(middle);
        easel.mouse(QTest::MouseMove, easel.at({15, 10}));
        QVERIFY(easel.scene()->grab().toImage().pixelColor(middle) != bare);
        easel.history().setIndex(0);
        QCOMPARE(terrainList(easel).count(), 0);
        QVERIFY(!easel.window.workbench().paint().terrain);
    }

    void aWiderBlockIsDraggedOver()
    {
        Editor editor(firstSample());
        editor.whenAsked([](QDialog &dialog) {
            auto *sheet = dialog.findChild<WangSheet *>();
            Editor::drag(sheet, sheet->cellRect({0, 0}).center(), sheet->cellRect({5, 2}).center());
        });
        editor.choose("New Terrain…");
        const WangRules rules = rulesOf(editor.level(), int(editor.level().tilesets[0].wangSets.size()) - 1);
        QSet<Gid> middles;
        for (int x = 0; x < 50; ++x)
            middles << rules.tileFor({x, 0}, 1, [](QPoint cell) { return cell.y() >= 0; });
        QCOMPARE(middles, QSet<Gid>({2, 3, 4, 5}));
        QCOMPARE(rules.tileFor({}, 1, [](QPoint cell) { return cell.x() <= 0; }), 18U);
    }

    void groundGoesOnPastEdgesAndSeams()
    {
        enum Ends { Cut, Looped, Mirrored };
        for (const Ends ends : {Cut, Looped, Mirrored}) {
            Easel easel([&](Level &level) {
                addTerrain(level, Nine);
                resizeLevel(level, {6, 20});
                level.layers[0].loop.x = ends != Cut;
                level.layers[0].mirror = ends == Mirrored;
            });
            easel.press(Qt::Key_T);
            easel.stroke({0, 5}, {1, 5});
            QCOMPARE(easel.rows({0, 5, 6, 1}), ends == Looped ? "13...." : "23....");
            easel.stroke({10, 5}, {11, 5});
            QCOMPARE(easel.rows({0, 5, 6, 1}), ends == Looped ? "23..12" : "23....");
        }
    }

    void selectionAndLocksAreRespected()
    {
        Easel easel([](Level &level) { addTerrain(level, Nine); });
        easel.press(Qt::Key_T);
        easel.stroke({2, 2}, {4, 2});
        easel.press(Qt::Key_R);
        easel.stroke({5, 2}, {6, 2});
        easel.press(Qt::Key_T);
        easel.stroke({1, 2}, {8, 2});
        QCOMPARE(easel.rows({1, 2, 8, 1}), ".12323..");
        easel.clickRow("ground", LayerModel::Locked);
        easel.stroke({1, 2}, {8, 2}, Qt::ControlModifier);
        QCOMPARE(easel.rows({1, 2, 8, 1}), ".12323..");
    }

    void terrainsAreMarkedRenamedSavedAndDeleted()
    {
        Easel easel([](Level &level) { addTerrain(level, Nine); });
        const auto set = [&] { return easel.level().tilesets[0].wangSets.value(0); };
        easel.whenAsked([](QDialog &dialog) {
            auto *sheet = dialog.findChild<WangSheet *>();
            QTest::mouseClick(dialog.findChild<QToolButton *>("addColor"), Qt::LeftButton);
            const QRect tile = sheet->cellRect({5, 0}).adjusted(2, 2, -2, -2);
            Editor::drag(sheet, tile.topLeft(), tile.topRight());
            QTest::mouseClick(sheet, Qt::RightButton, {}, tile.topLeft());
            dialog.accept();
        });
        easel.choose("Edit Terrain…");
        QVERIFY(rulesOf(easel.level()).lookOf(6).marks == WangMarks({2, 2}));
        QCOMPARE(terrainList(easel).currentRow(), 1);
        easel.whenAsked([](QDialog &dialog) {
            dynamic_cast<QInputDialog &>(dialog).setTextValue("<b>moss");
            dialog.accept();
        });
        easel.choose("Rename Terrain…");
        QCOMPARE(terrainList(easel).item(1)->text(), "<b>moss");
        for (const QString &path : {easel.folder.path("a.tmx"), easel.folder.path("a.tmj")}) {
            save(easel.level(), path);
            QVERIFY(load(path).tilesets[0].wangSets.value(0) == set());
        }

        easel.press(Qt::Key_B);
        clickRowOf(terrainList(easel), 0);
        QVERIFY(easel.window.workbench().tool() == Tool::Kind::Terrain);
        easel.choose("Delete Terrain");
        QVERIFY(set().tiles.size() == 1 && rulesOf(easel.level()).lookOf(6).marks == WangMarks({1, 1}));
        easel.choose("Delete Terrain");
        QVERIFY(easel.level().tilesets[0].wangSets.isEmpty());
    }

    void theLandscapeStaysSeamlessWhateverIsPainted()
    {
        Editor editor;
        editor.choose("Landscape");
        QCOMPARE(editor.layerNames(), QStringList({"Ground", "Decoration"}));
        QCOMPARE(gameView(editor.level()), QSize(1024, 640));
        QCOMPARE(terrainList(editor).count(), 6);
        Level level = editor.level();
        QRandomGenerator random(3);
        for (int step = 0; step < 60; ++step) {
            QCOMPARE(mismatches(level), 0);
            const QPoint cell(random.bounded(32), random.bounded(20));
            const int color = random.bounded(1, 5);
            dab(level, {cell}, WangStroke::Paints, {0, 0, color});
            QCOMPARE(rulesOf(level).lookOf(level.layers[0].cells.at(cell)).marks[1], color);
        }
        level.layers[0].cells = {}; // On nothing, a pond brings its own grass.
        dab(level, {{5, 5}}, WangStroke::Paints, {0, 0, 4});
        for (const QPoint cell : cellsOf({3, 3, 5, 5}))
            QCOMPARE(level.layers[0].cells.at(cell),
                     rulesOf(level).tileFor(cell, 4, [](QPoint each) { return each == QPoint(5, 5); }));
        QCOMPARE(rulesOf(level).lookOf(level.layers[0].cells.at({4, 4})).marks,
                 WangMarks({0, 1, 0, 4, 0, 1, 0, 1}));
        for (const Sample &sample : samples())
            QVERIFY(!load(sample.path).layers.isEmpty());
    }

    void tiledsExamplesArePaintedWhateverTheirAge()
    {
        const QString old = "util/java/libtiled-java/src/test/resources/";
        const QString staggered = "isometric_staggered_grass_and_water.tmx";
        for (const QString &name :
             QStringList{"examples/desert.tmx", "examples/isometric_grass_and_water.tmx",
                         "examples/" + staggered, old + "isometric_grass_and_water/" + staggered}) {
            const QString path = corpusFile("tiled/" + name);
            if (path.isEmpty())
                QSKIP("The corpus is not there.");
            const Level original = load(path);
            const QList<WangSet> sets = wangSetsOf(original.tilesets[0]);
            QVERIFY(!sets.isEmpty());
            for (int set = 0; set < sets.size(); ++set) {
                Level level = original;
                for (int color = 1; color <= sets[set].colors.size(); ++color)
                    dab(level, cellsOf({6 + 2 * color, 12, 3, 3}), WangStroke::Paints, {0, set, color});
                QVERIFY2(level != original && mismatches(level, set) <= mismatches(original, set),
                         qPrintable(name));
                putWangSet(level.tilesets[0], set, sets[set]);
                QVERIFY(level.tilesets == original.tilesets);
            }
        }
    }

    void aBucketsPreviewKeepsNearThePointer()
    {
        Work work{levelWithTiles({1000, 20}, {320, 180}), {}, {}, true};
        work.paint.current = addTileLayer(work.level).id;
        work.paint.stamp = {{1, 1}, {{}}, {}};
        work.paint.stamp.parts[0].cells.set({}, 2);
        Spot spot;
        spot.cell = {500, 5};
        Tool::of(Tool::Kind::Bucket).apply(work, spot, spot);
        QCOMPARE(work.level.layers[0].cells.bounds(), QRect(436, 0, 129, 20));
    }
};

QTEST_MAIN(TestWang)
#include "test_wang.moc"
