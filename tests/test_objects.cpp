#include "editor/collisiondialog.h"
#include "editor/objectlist.h"
#include "formats/levelfile.h"
#include "level/objects.h"
#include "motion/parallax.h"
#include "render/batch.h"
#include "render/stills.h"
#include "scene/workbench.h"
#include "support/easel.h"

#include <QDialogButtonBox>
#include <QDockWidget>
#include <QPushButton>
#include <QRandomGenerator>

namespace {

Object shapeAt(const QRectF &box, Shape shape = Shape::Rectangle)
{
    Object object;
    object.position = box.topLeft();
    object.size = box.size();
    object.shape = shape;
    return object;
}

// The editor on a layer of these objects, with the tool that selects them in hand.
class Stall : public Easel
{
public:
    explicit Stall(const QList<Object> &objects, const std::function<void(Level &, Layer &)> &prepare = {})
        : Easel([&](Level &level) {
              addObjectLayer(level).name = "things";
              addObjects(level, level.layers.last().id, objects);
              if (prepare)
                  prepare(level, level.layers.last());
          })
    {
        press(Qt::Key_V);
    }

    Object object(int index) { return layer("things").objects[index]; }
    qsizetype count() { return layer("things").objects.size(); }
    QRectF box(int index) { return frameOf(level(), *Grid::of(level()), object(index)).bounds(); }
    QList<int> selected() { return window.workbench().objects().value(layer("things").id); }
};

} // namespace

class TestObjects : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void eachShapeIsPlacedAndTheFirstMakesALayer()
    {
        Easel easel;
        easel.press(Qt::Key_U);
        QCOMPARE(easel.history().count(), 0);
        easel.pull({150, 120}, {100, 100});
        QCOMPARE(easel.layerNames(), QStringList({"ground", "Objects"}));
        const auto last = [&] { return easel.layer("Objects").objects.last(); };
        QCOMPARE(QRectF(last().position, last().size), QRectF(100, 100, 50, 20));
        easel.press(Qt::Key_C);
        easel.pull({200, 100}, {230, 110}, Qt::ShiftModifier);
        QCOMPARE(std::pair(last().shape, last().size), std::pair(Shape::Ellipse, QSizeF(30, 30)));
        easel.press(Qt::Key_I);
        easel.tap({130, 158}, Qt::ControlModifier);
        QCOMPARE(std::pair(last().shape, last().position), std::pair(Shape::Point, QPointF(128, 160)));
        easel.pickTiles(3, 3);
        easel.tap({300, 200});
        QCOMPARE(std::tuple(last().gid, last().position, last().size),
                 std::tuple(3U, QPointF(292, 208), QSizeF(16, 16)));
        easel.press(Qt::Key_A);
        easel.tap({240, 220});
        QTest::keyClicks(QApplication::focusWidget(), "<b>Exit");
        easel.tap({20, 20});
        QCOMPARE(last().text->words, "<b>Exit");
        QCOMPARE(easel.history().count(), 6);
        QCOMPARE(last().id, 5);
        easel.press(Qt::Key_B);
        QCOMPARE(easel.tree().currentId(), easel.layer("ground").id);
    }

    void aTurnedStampIsPlacedAsItWouldBePainted()
    {
        Stall stall({});
        stall.pickTiles(1, 1);
        for (const Qt::Key key :
             {Qt::Key_Z, Qt::Key_Z, Qt::Key_Z, Qt::Key_X, Qt::Key_Z, Qt::Key_Z, Qt::Key_Z}) {
            stall.press(key);
            QList<QImage> pictures;
            for (const Qt::Key tool : {Qt::Key_J, Qt::Key_B}) {
                stall.press(tool);
                stall.click({15, 10});
                pictures << stall.renderedPicture();
                stall.history().undo();
            }
            QCOMPARE(pictures[0], pictures[1]);
            QVERIFY(pictures[0] != stall.renderedPicture());
        }
    }

    void polygonsAreDrawnAndTheirNodesEdited()
    {
        Stall stall({});
        stall.press(Qt::Key_L);
        for (const QPoint point : {QPoint(100, 100), {200, 100}, {300, 300}})
            stall.tap(point);
        stall.press(Qt::Key_Backspace);
        stall.tap({200, 200});
        stall.tap({101, 102});
        QCOMPARE(stall.object(0).shape, Shape::Polygon);
        QCOMPARE(stall.object(0).points, QList<QPointF>({{0, 0}, {100, 0}, {100, 100}}));

        stall.press(Qt::Key_O);
        stall.pull({201, 101}, {211, 91});
        stall.pull({150, 150}, {100, 200});
        QCOMPARE(stall.object(0).points, QList<QPointF>({{0, 0}, {110, -10}, {100, 100}, {0, 100}}));
        stall.pull({80, 180}, {220, 220});
        stall.pull({100, 200}, {100, 230});
        QCOMPARE(stall.object(0).points.mid(2), QList<QPointF>({{100, 130}, {0, 130}}));
        stall.press(Qt::Key_Delete); // Too few would be left.
        QCOMPARE(stall.object(0).points.size(), 4);
        stall.choose("Open or Close Polygon");
        stall.press(Qt::Key_Delete);
        QCOMPARE(std::pair(stall.object(0).shape, stall.object(0).points.size()),
                 std::pair(Shape::Polyline, qsizetype(2)));

        stall.press(Qt::Key_L);
        stall.tap({50, 50});
        stall.tap({90, 50});
        stall.press(Qt::Key_Escape);
        stall.press(Qt::Key_Return);
        QCOMPARE(stall.count(), 1);
    }

    void clicksAndBandsSelectAndAZoneShieldsNothing()
    {
        Stall stall({tileObject(6, {100, 116}), shapeAt({200, 100, 40, 40}), shapeAt({50, 50, 380, 220})});
        stall.tap({108, 108});
        QCOMPARE(stall.selected(), QList{0});
        stall.tap({220, 120}, Qt::ShiftModifier);
        QCOMPARE(stall.selected(), QList({0, 1}));
        stall.tap({108, 108}, Qt::ControlModifier);
        QCOMPARE(stall.selected(), QList{1});
        stall.tap({220, 120}, Qt::AltModifier);
        QCOMPARE(stall.selected(), QList{2});
        stall.press(Qt::Key_Escape);
        stall.pull({90, 90}, {205, 105}, Qt::ShiftModifier);
        QCOMPARE(stall.selected(), QList({0, 1}));
        QCOMPARE(stall.history().count(), 0);
        stall.clickRow("things", LayerModel::Locked);
        stall.tap({108, 108});
        QVERIFY(stall.selected().isEmpty());
    }

    void objectsAreMovedResizedAndRotated()
    {
        Stall stall({shapeAt({100, 100, 80, 40}), tileObject(1, {300, 200})});
        stall.pull({120, 120}, {133, 127});
        QCOMPARE(stall.box(0), QRectF(113, 107, 80, 40));
        stall.pull({130, 130}, {135, 131}, Qt::ControlModifier);
        QCOMPARE(stall.box(0), QRectF(112, 112, 80, 40));
        stall.pull({108, 108}, {88, 98});
        QCOMPARE(stall.box(0), QRectF(92, 102, 100, 50));
        stall.pull({142, 78}, {260, 129}, Qt::ShiftModifier);
        QCOMPARE(stall.object(0).rotation, 90);
        QCOMPARE(stall.box(0), QRectF(117, 77, 50, 100));
        stall.pull({142, 181}, {150, 201}); // Its right side, which now faces down.
        QCOMPARE(stall.object(0).size, QSizeF(120, 50));

        stall.tap({308, 192});
        stall.pull({320, 180}, {336, 170}, Qt::ShiftModifier);
        QCOMPARE(stall.box(1), QRectF(300, 168, 32, 32));
        const int steps = stall.history().count();
        stall.press(Qt::Key_Right);
        stall.press(Qt::SHIFT | Qt::Key_Up);
        QCOMPARE(stall.box(1), QRectF(301, 152, 32, 32));
        stall.mouse(QTest::MousePress, stall.place({310, 160}));
        stall.mouse(QTest::MouseMove, stall.place({200, 200}));
        stall.press(Qt::Key_Escape);
        stall.mouse(QTest::MouseRelease, stall.place({200, 200}));
        QCOMPARE(stall.history().count(), steps + 1);
        QCOMPARE(stall.selected(), QList{1});
    }

    void flippedObjectsLookLikeTheirFlippedPicture()
    {
        Object turned = tileObject(2, {200, 150});
        turned.rotation = 90;
        Stall stall({tileObject(1, {224, 176}), turned});
        stall.press(QKeySequence::SelectAll);
        const QRect area = (stall.box(0) | stall.box(1)).toRect().translated(-80, -70);
        const QImage before = stall.renderedPicture().copy(area);
        stall.press(Qt::Key_X);
        QCOMPARE(stall.renderedPicture().copy(area), before.mirrored(true, false));
        stall.press(Qt::Key_Y);
        QCOMPARE(stall.renderedPicture().copy(area), before.mirrored(true, true));
        stall.press(Qt::Key_Z);
        stall.press(Qt::Key_Z);
        QCOMPARE(stall.renderedPicture().copy(area), before);
    }

    void raisingShowsOnALayerDrawnFromTheTopDown()
    {
        Stall stall({tileObject(2, {208, 168}), tileObject(3, {400, 100}), tileObject(1, {200, 160})});
        const auto overlap = [&] { return stall.renderedPicture().pixel(212 - 80, 156 - 70); };
        const QRgb before = overlap();
        stall.tap({202, 146});
        stall.press(Qt::Key_PageUp);
        QVERIFY(overlap() != before);
        QCOMPARE(stall.object(stall.selected().first()).gid, 1);
        stall.press(Qt::Key_End);
        QCOMPARE(overlap(), before);
        stall.history().undo();
        QCOMPARE(stall.object(stall.selected().first()).gid, 1);
    }

    void copiesGetNewIdsAndBringTheirTileset()
    {
        Object lever = tileObject(2, {100, 100});
        lever.properties = {{"opens", "object", {}, "2", {}, {}}};
        Stall stall({lever, shapeAt({140, 80, 20, 20})});
        stall.press(QKeySequence::SelectAll);
        stall.press(Qt::CTRL | Qt::Key_J);
        QCOMPARE(stall.selected(), QList({2, 3}));
        QCOMPARE(stall.object(2).properties[0].value, QString::number(stall.object(3).id));
        stall.press(QKeySequence::Cut);
        QCOMPARE(stall.count(), 2);

        stall.window.document().open(blankLevel({30, 20}, {16, 16}, "ground"), {}, false);
        stall.mouse(QTest::MouseMove, stall.place({240, 160}));
        stall.press(QKeySequence::Paste);
        const Layer pasted = stall.layer("Objects");
        QCOMPARE(pasted.objects[0].gid, 2);
        QCOMPARE(stall.level().tilesets.size(), 1);
        QVERIFY(
            QLineF(boundsOf(stall.level(), stall.window.workbench().objects()).center(), {240, 160}).length()
            < 2);
        stall.press(Qt::Key_Delete);
        QVERIFY(stall.layer("Objects").objects.isEmpty());
    }

    void theInspectorAndTheListFollowTheSelection()
    {
        Object hidden = shapeAt({200, 100, 40, 40});
        hidden.visible = false;
        Stall stall({shapeAt({100, 100, 40, 40}), hidden});
        stall.tap({120, 120});
        stall.type("width", "64");
        stall.type("name", "door");
        QCOMPARE(std::pair(stall.object(0).name, stall.object(0).size.width()),
                 std::pair(QString("door"), 64.0));

        auto *list = stall.window.findChild<ObjectListView *>();
        list->parentWidget()->raise();
        QCoreApplication::processEvents();
        QCOMPARE(list->model()->index(1, 0).data(), "door");
        QVERIFY(list->selectionModel()->isRowSelected(1));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(stall.selected(), QList{1});
        stall.tick("visible");
        QVERIFY(stall.object(1).visible);
    }

    void instancesKeepWhatTheyOverride()
    {
        Object crate = tileObject(2, {100, 100});
        crate.name = "crate";
        crate.size = {16, 16};
        Scratch files;
        Stall stall({crate}, [&](Level &level, Layer &) {
            level.tilesets[0].path = files.path("tiles.tsx");
            writeFiles({encodeTileset(level.tilesets[0])});
        });
        stall.tap({108, 92});
        stall.answerWithPath(files.path("crate"));
        stall.choose("Save as Template…");
        QVERIFY(stall.object(0).prototype);
        stall.drop({files.path("crate.tx")});
        QTRY_COMPARE(stall.window.workbench().mode(), Workbench::Mode::Template);
        stall.tap({200, 200});
        stall.press(Qt::Key_X);
        stall.type("rotation", "30");
        save(stall.level(), files.path("level.tmx"));

        Template changed = *stall.object(0).prototype;
        changed.object.name = "barrel";
        changed.object.rotation = 10;
        writeFiles({encodeTemplate(changed)});
        const Layer loaded = load(files.path("level.tmx")).layers.last();
        QCOMPARE(std::tuple(loaded.objects[0].name, loaded.objects[0].rotation),
                 std::tuple(QString("barrel"), 10.0));
        QCOMPARE(std::tuple(loaded.objects[1].name, loaded.objects[1].rotation, loaded.objects[1].gid),
                 std::tuple(QString("barrel"), 30.0, 2 | gid::flipX));

        stall.choose("Reset to Template");
        QCOMPARE(stall.object(1).rotation, 0);
        const QImage before = stall.renderedPicture();
        stall.choose("Detach from Template");
        QVERIFY(!stall.object(1).prototype);
        QCOMPARE(stall.renderedPicture(), before);
    }

    // A lone opaque tile on black: wherever it is seen it can be taken, and it goes where the pointer goes.
    void anObjectFollowsThePointerOnAnyLayer()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 12; ++round) {
            Stall stall({}, [&](Level &level, Layer &layer) {
                level.orientation = Orientation(round % 5);
                level.bounded = false;
                layer.speed = {0.5, 0.5};
                layer.scale = 1 + round % 2;
                layer.loop = {true, true};
                layer.period = QPointF(160, 128) * layer.scale;
                layer.mirror = round % 3 == 0;
                layer.objects = {tileObject(2, Grid::of(level)->objectSpace().inverted().map(
                                                   pixelBounds(level).topLeft() + QPointF(70, 70)))};
                const LayerId group = groupLayers(level, {layer.id}, "group");
                findLayer(level, group)->speed = {0.7, 0.7};
            });
            stall.window.view().lookAt(QPointF(random.bounded(-4000, 4000), random.bounded(-900, 900)), 1);
            const auto picture = [&] {
                stall.press(Qt::Key_Escape);
                stall.moveAway();
                return stall.scene()->grab().toImage();
            };
            const QImage before = picture();
            const auto isTile = [&](QPoint at) {
                return qBlue(before.pixel(at)) == qBlue(stall.level().tilesets[0].sheet.pixels.pixel(20, 5));
            };
            QPoint found;
            const QRect frame = stall.window.view().gameFrame().toRect().adjusted(-3, -3, 3, 3);
            do {
                found = {random.bounded(30, before.width() - 30), random.bounded(30, before.height() - 30)};
            } while (frame.adjusted(-20, -20, 20, 20).contains(found) || !isTile(found));
            Editor::drag(stall.scene(), found, found + QPoint(10, 6));
            QCOMPARE(stall.history().count(), 1);
            QCOMPARE(picture().pixel(found + QPoint(10, 6)), before.pixel(found));
        }
    }

    void aLongListAndItsIndexFollowRandomEdits()
    {
        QRandomGenerator random(11);
        const auto anyObject = [&] {
            return tileObject(random.bounded(1, 7), QPointF(random.bounded(900), random.bounded(60) * 10));
        };
        Level level = levelWithTiles({60, 40}, {900, 600});
        QList<Object> plain;
        ObjectList &objects = addObjectLayer(level).objects;
        for (int i = 0; i < 1500; ++i)
            objects << plain.emplace_back(anyObject());
        Compositor cached;
        for (int step = 0; step < 80; ++step) {
            ObjectList &edited = level.layers[0].objects;
            const int index = random.bounded(int(plain.size()) - 200);
            const int many = step % 10 < 2 ? 150 : 1;
            const ObjectList before = edited;
            for (int i = 0; i < many && step % 3 == 0; ++i)
                edited.insert(index, *plain.insert(index, anyObject()));
            if (step % 3 == 1) {
                QList<int> gone(many);
                std::iota(gone.begin(), gone.end(), index);
                edited.remove(gone);
                plain.remove(index, many);
            }
            if (step % 3 == 2)
                edited[index] = plain[index] = anyObject();
            level.layers[0].drawOrder = step / 25 % 2 ? DrawOrder::Index : DrawOrder::TopDown;
            QVERIFY(std::ranges::equal(std::as_const(edited), plain));
            const Object *touched = step % 3 == 1 ? &before[index] : &edited.at(index);
            QVERIFY(edited.anyUnshared(before, [&](const Object &each) { return &each == touched; }));
            const Object *far = index < 500 ? &before.last() : &before[0];
            QVERIFY(!edited.anyUnshared(before, [&](const Object &each) { return &each == far; }));

            cached.setLevel(level, {});
            const Frame frame = cached.compose(gameShot({450, 300}, level.view, 1, 0), level.view);
            QImage picture = filled(level.view, Qt::transparent);
            QPainter painter(&picture);
            Batch batch;
            batch.add(frame);
            batch.drawAndClear(painter);
            QCOMPARE(picture, seenFrom(level, {}).convertToFormat(picture.format()));
        }
    }

    void draggingABackdropSetsItsPosition()
    {
        Easel easel([](Level &level) {
            addImageLayer(level, gradient({200, 100}), 0.3).name = "hills";
            setPosition(level, level.layers.last().id, Axis::X, 40);
            setPosition(level, level.layers.last().id, Axis::Y, 40);
        });
        const LayerId hills = easel.layer("hills").id;
        easel.press(Qt::Key_M);
        easel.tap({150, 120});
        QCOMPARE(easel.tree().currentId(), hills);
        easel.pull({150, 120}, {175, 110});
        QCOMPARE(positionOf(easel.level(), hills), QPointF(65, 30));
        QCOMPARE(easel.history().count(), 1);
        easel.pickTiles(1, 1); // Which goes back to the tile layer.
        easel.click({3, 3});
        QCOMPARE(easel.rows({3, 3, 1, 1}), "1");
    }

    void collisionShapesAreDrawnWithTheSameTools()
    {
        Easel easel;
        easel.whenAsked([](QDialog &dialog) {
            auto *view = dialog.findChild<SceneView *>();
            const auto at = [&](QPointF point) {
                return ((point - view->levelPointAt({})) * view->camera().zoom()).toPoint();
            };
            Editor::drag(view->viewport(), at({0, 8}), at({16, 16}));
            for (QAction *action : dialog.findChildren<QAction *>()) {
                if (action->text() == "&Fit an Outline")
                    action->trigger();
            }
            QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok),
                              Qt::LeftButton);
        });
        editCollision(&easel.window, easel.window.document(), 0, 5);
        const Layer shapes = *easel.level().tilesets[0].tile(5)->collision;
        QCOMPARE(QRectF(shapes.objects[0].position, shapes.objects[0].size), QRectF(0, 8, 16, 8));
        const QPolygonF disc(shapes.objects[1].points);
        QVERIFY(disc.containsPoint({8, 2}, Qt::OddEvenFill)
                && !disc.containsPoint({0.5, 0.5}, Qt::OddEvenFill));
        QCOMPARE(easel.history().count(), 1);
    }
};

QTEST_MAIN(TestObjects)
#include "test_objects.moc"
