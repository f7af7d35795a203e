#include "editor/depthpanel.h"
#include "editor/depthview.h"
#include "motion/depth.h"
#include "motion/depthhaze.h"
#include "motion/parallax.h"
#include "support/art.h"
#include "support/editor.h"

#include <QRandomGenerator>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>

namespace {

// Nested groups, some locked or still, with speeds of both signs.
Level tangledLevel(QRandomGenerator &random)
{
    Level level = levelWithTiles({100, 30}, {320, 180});
    level.parallaxOrigin = {random.bounded(50.0), random.bounded(50.0)};
    QList<LayerId> groups{0};
    for (int i = 0; i < 12; ++i) {
        const bool isGroup = random.bounded(4) == 0;
        Layer layer = newLayer(level, isGroup ? LayerKind::Group : LayerKind::Image, {});
        layer.speed = {random.bounded(-1, 9) / 4.0, random.bounded(0, 5) / 4.0};
        layer.offset = {random.bounded(400.0), random.bounded(400.0)};
        layer.locked = random.bounded(8) == 0;
        const LayerId id = addLayer(level, layer, {groups[random.bounded(groups.size())], 0});
        if (isGroup)
            groups << id;
    }
    return level;
}

QList<LayerId> topIds(const Level &level)
{
    QList<LayerId> ids;
    std::ranges::transform(level.layers, std::back_inserter(ids), &Layer::id);
    return ids;
}

QPointF speedOf(const Level &level, LayerId id)
{
    return flatLayer(level, id)->speed;
}

bool isNear(QPointF a, QPointF b)
{
    return (a - b).manhattanLength() < 1e-6;
}

void verifyPositionsAndLocks(const Level &before, const Level &after)
{
    for (const FlatLayer &flat : flatten(before)) {
        const LayerId id = flat.layer->id;
        QVERIFY(flat.layer->isGroup() || isNear(positionOf(after, id), positionOf(before, id)));
        QVERIFY(flat.layer->isGroup() || !flat.locked || isNear(speedOf(after, id), flat.speed));
        QCOMPARE(flatLayer(after, id)->parent, flat.parent);
    }
}

// The window with its Depth dock in front.
struct DepthEditor : Editor
{
    explicit DepthEditor(const QString &path) : Editor(path)
    {
        window.findChild<DepthPanel *>()->parentWidget()->raise();
        QCoreApplication::processEvents();
    }

    DepthView &dock() const { return *window.findChild<DepthView *>(); }
    QPoint labelOf(const QString &name)
    {
        return dock().arrangement().plane(layer(name).id)->label.center().toPoint();
    }
    void click(const QString &name, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(&dock(), Qt::LeftButton, keys, labelOf(name));
    }
    void change(const Document::Edit &edit) { window.document().edit({}, edit); }

    // Holds a plane at that speed, with the button still down.
    void pull(const QString &name, double speed)
    {
        const DepthLayout &axis = dock().arrangement();
        const QPoint by(qRound(axis.xOf(speed) - axis.xOf(axis.plane(layer(name).id)->speed)), 0);
        const QPoint from = dock().mapTo(&window, labelOf(name));
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(window.windowHandle(), from + by / 2);
        pointer = from + by;
        QTest::mouseMove(window.windowHandle(), pointer);
    }
    void letGo() const { QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pointer); }

    QPoint pointer;
};

} // namespace

class TestDepth : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        m_level = writeSmallLevel(m_folder);
    }

    void editsKeepPositionsLocksAndGroups()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            const Level level = tangledLevel(random);
            const QList<FlatLayer> leaves = movableLeaves(level, topIds(level));
            Level spread = level;
            spreadSpeeds(spread, topIds(level));
            verifyPositionsAndLocks(level, spread);
            for (qsizetype i = 1; i < leaves.size(); ++i)
                QVERIFY(speedOf(spread, leaves[i - 1].layer->id).x()
                        < speedOf(spread, leaves[i].layer->id).x());

            Level sorted = level;
            sortBySpeed(sorted, topIds(level));
            verifyPositionsAndLocks(level, sorted);
            Level again = sorted;
            sortBySpeed(again, topIds(level));
            QVERIFY(again == sorted);

            if (leaves.isEmpty() || leaves[0].speed.x() == 0)
                continue;
            Level rescaled = level;
            makeReference(rescaled, leaves[0].layer->id);
            verifyPositionsAndLocks(level, rescaled);
            for (const FlatLayer &flat : leaves)
                QVERIFY(std::abs(speedOf(rescaled, flat.layer->id).x() * leaves[0].speed.x() - flat.speed.x())
                        < 1e-9);
        }
    }

    void sortingIsStableAndMovesGroupsWhole()
    {
        Level level = levelWithTiles({100, 30}, {320, 180});
        for (const double speed : {1.0, 0.5, 1.0, 2.0, 0.4, 0.2, 0.5})
            addTileLayer(level, speed);
        level.layers[3].locked = true;
        const LayerId group = groupLayers(level, {5, 6}, {});
        sortBySpeed(level, topIds(level));
        QCOMPARE(topIds(level), (QList{group, 2, 7, 4, 1, 3}));
        QCOMPARE(level.layers[0].children[0].id, 6);
    }

    void spreadingLeavesThePlayfieldBetweenBackdropsAndForeground()
    {
        Level level = levelWithTiles({100, 30}, {320, 180});
        addImageLayer(level, gradient({8, 8}));
        addTileLayer(level);
        addTileLayer(level).solid = true;
        addTileLayer(level);
        spreadSpeeds(level, topIds(level));
        QList<double> speeds;
        for (const Layer &layer : level.layers)
            speeds << layer.speed.y();
        QCOMPARE(speeds, (QList{0.0, 0.8, 1.0, 1.25}));
    }

    void shapesAreReadAsPeopleTypeThem()
    {
        Level level = levelWithTiles({100, 30}, {320, 180});
        level.aspects = "4:3, 21 : 9 and 16X10; 2.1 19.5:9,1920×1080, 4/3, 0:1, 3:0, -2, 99999, wide";
        QList<int> widths;
        for (const QSize view : gameViews(level)) {
            QCOMPARE(view.height(), 180);
            widths << view.width();
        }
        QCOMPARE(widths, (QList{320, 240, 420, 288, 378, 390}));
    }

    void theSeenAreaIsWhatCamerasShow()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 100; ++round) {
            Level level = tangledLevel(random);
            forEachLayer(level.layers, [&](Layer &layer) { layer.scale = 0.5 + random.bounded(2.0); });
            const QSize view(random.bounded(50, 2000), random.bounded(50, 700));
            const FlatLayer flat = flatten(level).last();
            QRectF shown;
            for (const QPointF wish : {QPointF(-1e5, 1e5), QPointF(700, 200), QPointF(1e5, -1e5)}) {
                const QPointF camera = keptInside(wish, view, pixelBounds(level));
                const LayerSpace space(flat, {}, level.parallaxOrigin, camera, 0);
                shown |= QRectF(space.unrolled(camera - halfOf(view)), space.unrolled(camera + halfOf(view)));
            }
            const QRectF seen = seenArea(level, flat, view);
            QVERIFY(isNear(seen.topLeft(), shown.topLeft())
                    && isNear(seen.bottomRight(), shown.bottomRight()));
        }

        Level level = levelWithTiles({100, 30}, {320, 180});
        addTileLayer(level, 0).drift = {5, 0};
        const auto seen = [&] { return seenArea(level, flatten(level)[0], gameView(level)); };
        QCOMPARE(seen(), QRectF(QPointF(-worldReach, -90), QPointF(160, 90)));
        level.bounded = false;
        level.layers[0].speed.setY(0.1);
        QCOMPARE(seen().bottomRight(), QPointF(160, worldReach));
    }

    void hazeMovesEachLayerTowardItsColourByDistance()
    {
        const QList<double> speeds{0, 0.25, 0.5, 1, 1.5};
        Level level = levelWithTiles({100, 30}, {50, 10});
        for (int i = 0; i < speeds.size(); ++i) {
            const LayerId id = addImageLayer(level, filled({10, 10}, Qt::blue), speeds[i]).id;
            setPosition(level, id, Axis::X, 10 * i);
            setPosition(level, id, Axis::Y, 0);
        }
        groupLayers(level, {2, 3}, {});
        const Level clear = level;
        setHaze(level, {Qt::green, 0.3});
        const Haze haze{Qt::red, 0.8};
        setHaze(level, haze);
        const QImage picture = seenFrom(level, {});
        for (int i = 0; i < speeds.size(); ++i) {
            const double share = haze.strength * std::max(0.0, 1 - speeds[i]);
            const QColor color = picture.pixelColor(10 * i + 5, 5);
            QVERIFY(std::abs(color.redF() - share) + color.greenF() + std::abs(color.blueF() - 1 + share)
                    < 0.03);
        }
        const Level once = level;
        setHaze(level, hazeOf(level));
        QVERIFY(level == once);
        setHaze(level, {Qt::red, 0});
        QVERIFY(level.layers == clear.layers);
    }

    void labelsNeverCollide()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 50; ++round) {
            Level level = levelWithTiles({10, 10}, {320, 180});
            for (int count = random.bounded(1, 40); count > 0; --count)
                addTileLayer(level, random.bounded(-2, 9) / 4.0).name = QString(random.bounded(60), 'w');
            const QSize size(random.bounded(240, 1200), random.bounded(110, 300));
            const DepthLayout layout(level, size, QFontMetrics(QFont()), {1});
            QVERIFY(!layout.plane(1)->label.isNull());
            QRegion taken;
            for (const DepthLayout::Plane &plane : layout.planes()) {
                QVERIFY(std::abs(layout.speedAt(layout.xOf(plane.speed)) - plane.speed) < 1e-9);
                QVERIFY(plane.label.isNull() || QRectF(QPointF(), size).contains(plane.label));
                QVERIFY(!taken.intersects(plane.label.toRect()));
                taken += plane.label.toRect();
            }
        }
    }

    void draggingAPlaneScrollsTheSceneAndIsOneStep()
    {
        DepthEditor editor(m_level);
        editor.change([](Level &level) {
            level.layers[1].speed = {2, 1};
            findLayer(level, groupLayers(level, {level.layers[1].id}, "group"))->speed = {0.5, 0.5};
        });
        const Level before = editor.level();
        const QPointF focus = editor.camera().focus();
        const LayerId hills = editor.layer("hills").id;

        editor.pull("hills", 0.3);
        QCOMPARE(editor.tree().selectedIds(), QList{hills});
        QCOMPARE(speedOf(editor.level(), hills), QPointF(0.3, 0.15));
        QTRY_VERIFY(editor.camera().focus().x() > focus.x());
        editor.letGo();
        QVERIFY(!editor.camera().isMoving());
        QCOMPARE(editor.camera().focus(), focus);
        verifyPositionsAndLocks(before, editor.level());
        QCOMPARE(editor.history().count(), 2);

        const Level dragged = editor.level();
        editor.pull("hills", -0.5);
        QVERIFY(speedOf(editor.level(), hills).x() < -0.4);
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.level() == dragged && !editor.camera().isMoving());
        editor.letGo();
        QCOMPARE(editor.history().count(), 2);

        editor.press(Qt::Key_F6);
        editor.pull("hills", 0);
        editor.letGo();
        QCOMPARE(speedOf(editor.level(), hills), QPointF());
        QVERIFY(editor.camera().isAutoScrolling());

        editor.press(Qt::CTRL | Qt::Key_L);
        editor.pull("hills", 0.5);
        editor.letGo();
        QCOMPARE(speedOf(editor.level(), hills), QPointF());
        QVERIFY(editor.window.statusBar()->currentMessage().contains("locked"));
    }

    void keysSelectAndMovePlanes()
    {
        DepthEditor editor(m_level);
        editor.click("sky");
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.tree().selectedIds(), QList{editor.layer("hills").id});
        editor.press(Qt::SHIFT | Qt::Key_Right);
        editor.press(Qt::Key_Left);
        QCOMPARE(editor.layer("hills").speed, QPointF(0.91, 0.91));
        editor.press(QKeySequence::SelectAll);
        editor.press(Qt::Key_Home);
        QCOMPARE(editor.tree().selectedIds().size(), 4);
        QCOMPARE(editor.layer("sky").speed, QPointF(1, 1));
    }

    void commandsArrangeTheSelectedLayers()
    {
        DepthEditor editor(m_level);
        editor.choose("Spread Speeds");
        QVERIFY(editor.window.statusBar()->currentMessage().contains("two or more"));
        editor.click("sky");
        editor.choose("Make Reference");
        QVERIFY(editor.window.statusBar()->currentMessage().contains("stands still"));
        editor.click("hills", Qt::ControlModifier);
        editor.choose("Spread Speeds");
        QCOMPARE(editor.layer("hills").speed.x(), 0.8);

        editor.window.view().lookAt({900, 300}, 1);
        const auto origin = [&](const QString &name) {
            return layerShift(*flatLayer(editor.level(), editor.layer(name).id), {}, {900, 300}, 0);
        };
        const QPointF hills = origin("hills");
        editor.choose("Line Up Here");
        QVERIFY(isNear(origin("sky"), hills) && isNear(origin("hills"), hills));

        editor.choose("Make Reference");
        QCOMPARE(editor.layer("ground").speed.x(), 1.25);
        QCOMPARE(editor.history().count(), 3);

        editor.click("ground");
        editor.change([](Level &level) {
            level.layers[1].speed = {3, 3};
            level.layers[2].solid = true;
            level.layers[3].speed = {};
        });
        editor.choose("Sort by Speed");
        QCOMPARE(editor.layerNames(), (QStringList{"sky", "ground", "hills", "things"}));
        QCOMPARE(editor.tree().selectedIds(), QList{editor.layer("ground").id});
    }

    void hazeIsPreviewedSavedAndAdjusted()
    {
        DepthEditor editor(m_level);
        const auto haze = [&](int was, const QString &percent, Qt::Key last) {
            editor.whenAsked([&](QDialog &dialog) {
                auto *box = dialog.findChild<QSpinBox *>();
                const int first = box->value();
                box->selectAll();
                QTest::keyClicks(box, percent);
                const double previewed = hazeOf(editor.level()).strength;
                QTest::keyClick(box, last);
                QCOMPARE(first, was);
                QCOMPARE(previewed, percent.toInt() / 100.0);
            });
            editor.choose("Haze…");
        };
        haze(40, "70", Qt::Key_Escape);
        QCOMPARE(editor.history().count(), 0);
        haze(40, "70", Qt::Key_Return);
        QCOMPARE(editor.history().count(), 1);
        QCOMPARE(editor.dock().arrangement().planes().size(), 4);
        const Level hazy = editor.level();
        for (const char *name : {"hazy.tmx", "hazy.tmj"}) {
            save(hazy, m_folder.path(name));
            editor.history().setClean();
            QVERIFY(editor.window.open(m_folder.path(name)));
            QCOMPARE(hazeOf(editor.level()), hazeOf(hazy));
            QCOMPARE(seenFrom(editor.level(), {}), seenFrom(hazy, {}));
            haze(70, "20", Qt::Key_Return);
            QCOMPARE(editor.layerNames(), (QStringList{"sky", "sky haze", "hills", "ground", "things"}));
        }
    }

    void aScreenShapeIsAWayOfLooking()
    {
        Editor editor(m_level);
        editor.choose("Game View");
        editor.choose("21:9\t420 × 180");
        QCOMPARE(editor.camera().view(), QSize(420, 180));
        QCOMPARE(editor.camera().centre().x(), 210);
        QCOMPARE(editor.framePicture(), editor.renderedPicture());
        QCOMPARE(editor.history().count(), 0);
        editor.type("diorama.view.aspects", "3:2");
        editor.choose("1.5:1\t270 × 180");
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.camera().view(), QSize(270, 180));
        editor.choose("As the Level Has It\t320 × 180");
        QCOMPARE(editor.camera().view(), QSize(320, 180));
    }

    void whatIsNeverSeenIsShaded()
    {
        DepthEditor editor(m_level);
        editor.clickRow("sky");
        editor.change([](Level &level) {
            level.layers[0].loop = {};
            level.layers[0].scale = 2;
        });
        editor.window.view().lookAt({200, 200}, 0.5);
        const QImage plain = editor.scene()->grab().toImage();
        const QRectF frame = editor.window.view().gameFrame();
        const auto isShaded = [&](QPointF point) {
            return editor.scene()->grab().toImage().pixel(point.toPoint()) != plain.pixel(point.toPoint());
        };
        const QPointF beyond = frame.topRight() + QPointF(30, 20);
        editor.choose("Shade What Is Never Seen");
        QVERIFY(isShaded(beyond) && !isShaded(frame.center()));
        editor.choose("Shade What Is Never Seen");
        QVERIFY(!isShaded(beyond));
    }

private:
    Scratch m_folder;
    QString m_level;
};

QTEST_MAIN(TestDepth)
#include "test_depth.moc"
