#include "document/samples.h"
#include "editor/inspector.h"
#include "level/playfields.h"
#include "level/playproperties.h"
#include "scene/playsession.h"
#include "scene/workbench.h"
#include "support/easel.h"

#include <QLabel>
#include <QListWidget>

namespace {

// A floor at y = 240 along a wide level, and a hero of tile 2 on it. Time moves only by single steps.
class Arcade : public Easel
{
public:
    explicit Arcade(const Document::Edit &prepare = [](Level &) {})
        : Easel([&](Level &level) {
              resizeLevel(level, {200, 20});
              rewrite(level.layers[0].cells, rectangleRegion({0, 15, 200, 1}), [](QPoint, Gid) { return 1; });
              Object hero = tileObject(2, {232, 240});
              hero.className = "hero";
              addObjectLayer(level).name = "things";
              addObjects(level, level.layers.last().id, {hero});
              prepare(level);
          })
    {}

    PlaySession &session() { return *window.workbench().findChild<PlaySession *>(); }
    QRectF hero() { return *session().playtest().shown().hero; }

    void start(const QKeySequence &keys = Qt::Key_F5)
    {
        press(keys);
        press(Qt::Key_F8);
    }

    void hold(Qt::Key key, int steps)
    {
        QTest::keyPress(window.windowHandle(), key);
        for (int i = 0; i < steps; ++i)
            QTest::keyClick(window.windowHandle(), Qt::Key_F9);
        QTest::keyRelease(window.windowHandle(), key);
    }

    QRgb shownAt(QPointF point) { return scene()->grab().toImage().pixel(place(point)); }
    QString hint() { return window.findChild<QLabel *>("hint")->text(); }
};

} // namespace

class TestPlaying : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void playRunsByItselfChangesNothingAndEscapeGoesBack()
    {
        Arcade arcade;
        arcade.window.view().lookAt({1000, 100}, 1.5);
        const Level before = arcade.level();
        const QImage picture = arcade.framePicture();
        arcade.press(Qt::Key_F5);
        QVERIFY(arcade.window.view().isGameView());
        QVERIFY2(arcade.hint().contains("“ground” is used"), qPrintable(arcade.hint()));
        const double first = arcade.camera().centre().x();
        QTest::keyPress(arcade.window.windowHandle(), Qt::Key_D); // Which is otherwise a shortcut.
        QTRY_VERIFY(arcade.camera().centre().x() > first + 5);
        QTest::keyRelease(arcade.window.windowHandle(), Qt::Key_D);
        QVERIFY(!arcade.window.workbench().paint().seed);

        arcade.press(Qt::Key_Escape);
        QVERIFY(!arcade.session().isPlaying());
        QCOMPARE(std::pair(arcade.camera().focus(), arcade.camera().zoom()),
                 std::pair(QPointF(1000, 100), 1.5));
        QCOMPARE(arcade.framePicture(), picture);
        QVERIFY(arcade.level() == before && !arcade.history().canUndo());
        QVERIFY(!arcade.window.view().stage().isTicking());
        QVERIFY(arcade.session().trail().first().size() > 10);
    }

    void theHeroIsDrawnAtItsDepthAndCoinsGo()
    {
        Arcade arcade([](Level &level) {
            Object coin = tileObject(3, {280, 240});
            coin.className = "coin";
            addObjects(level, level.layers.last().id, {coin});
            addImageLayer(level, filled({400, 4}, Qt::magenta)).offset = {0, 236};
        });
        const QRgb heroColor = arcade.shownAt({240, 230});
        arcade.choose("Show Dead Zone");
        arcade.choose("Show Trail");
        arcade.start();
        QVERIFY(arcade.shownAt({288, 230}) != qRgb(0, 0, 0));
        arcade.hold(Qt::Key_Right, 110);
        QVERIFY(arcade.hero().left() > 300);
        QCOMPARE(qBlue(arcade.shownAt(arcade.hero().center())), qBlue(heroColor));
        QCOMPARE(arcade.shownAt(arcade.hero().center() + QPointF(0, 6)), qRgb(255, 0, 255));
        QCOMPARE(arcade.shownAt({240, 230}), qRgb(0, 0, 0));
        QCOMPARE(arcade.shownAt({288, 230}), qRgb(0, 0, 0));
    }

    void aStepIsOneStepAndSlowMotionAQuarter()
    {
        Arcade arcade;
        arcade.start();
        const double first = arcade.session().playtest().state().seconds;
        arcade.hold(Qt::Key_Space, 12);
        QCOMPARE(arcade.window.view().stage().seconds(), first + 0.1);
        QVERIFY(arcade.hero().bottom() < 235);

        QElapsedTimer real;
        real.start();
        arcade.press(Qt::SHIFT | Qt::Key_F8);
        arcade.press(Qt::Key_F8);
        QTRY_VERIFY(arcade.window.view().stage().seconds() > first + 0.15);
        QVERIFY(arcade.window.view().stage().seconds() - first - 0.1 <= double(real.elapsed() + 1) / 4000);
    }

    void paintingAndTuningTakeEffectAndStay()
    {
        Arcade arcade;
        arcade.choose("Show Dead Zone");
        arcade.start();
        arcade.pickTiles(1, 1);
        arcade.mouse(QTest::MouseMove, arcade.at({16, 14})); // Only offered, so it stops nobody.
        for (int i = 0; i < 2; ++i)
            arcade.press(Qt::Key_F9);
        QVERIFY(arcade.session().playtest().world().piecesIn({258, 226, 4, 4}).empty());
        arcade.stroke({18, 14}, {18, 12});
        arcade.hold(Qt::Key_Right, 120);
        QVERIFY(std::abs(arcade.hero().right() - 288) < 0.1);

        arcade.type("diorama.jump.height", "20");
        arcade.window.view().setFocus();
        double top = 240;
        QTest::keyPress(arcade.window.windowHandle(), Qt::Key_Space);
        for (int i = 0; i < 80; ++i) {
            arcade.press(Qt::Key_F9);
            top = std::min(top, arcade.hero().bottom());
        }
        QVERIFY2(std::abs(240 - top - 20) < 1, qPrintable(QString::number(top)));
        arcade.press(Qt::Key_Escape);
        QCOMPARE(arcade.history().count(), 2);
        QCOMPARE(arcade.rows({18, 12, 1, 1}), "1");
    }

    void aLevelWithoutAHeroGetsAWalkerAtThePointer()
    {
        Arcade arcade([](Level &level) { level.layers.removeLast(); });
        arcade.start();
        QVERIFY(!arcade.session().playtest().hero());
        const double first = arcade.camera().centre().x();
        arcade.hold(Qt::Key_Right, 30);
        QVERIFY(arcade.camera().centre().x() > first + 20);
        arcade.press(Qt::Key_Escape);

        arcade.mouse(QTest::MouseMove, arcade.place({300, 200}));
        arcade.start(Qt::SHIFT | Qt::Key_F5);
        QVERIFY(std::abs(arcade.hero().center().x() - 300) < 1);
        arcade.hold(Qt::Key_Down, 100);
        QVERIFY(std::abs(arcade.hero().bottom() - 240) < 0.1);
        QVERIFY(arcade.shownAt(arcade.hero().center()) != qRgb(0, 0, 0));
    }

    void theFlyerTakesThePointerAndTheBouncerLeavesTheArrows()
    {
        Arcade arcade;
        arcade.press(Qt::Key_V);
        arcade.tap({240, 230});
        arcade.moveAway(); // Over the scene, the arrows are the camera's.
        arcade.field("diorama.body")->setFocus();
        QTest::keyClick(arcade.field("diorama.body")->focusProxy(), Qt::Key_Down);
        arcade.start();
        const QPointF aim = arcade.hero().center() + QPointF(20, -10);
        arcade.mouse(QTest::MouseMove, arcade.place(aim));
        arcade.hold(Qt::Key_Shift, 200);
        QCOMPARE(arcade.session().playtest().hero()->settings.body, Body::Flyer);

        QVERIFY(QLineF(arcade.hero().center(), aim).length() < 2);

        arcade.press(Qt::Key_Escape);
        arcade.moveAway();
        arcade.field("diorama.body")->setFocus();
        QTest::keyClick(arcade.field("diorama.body")->focusProxy(), Qt::Key_Down);
        const auto cameraAfter = [&](Qt::Key key) {
            arcade.start();
            arcade.hold(key, 20);
            return arcade.camera().centre().x();
        };
        QVERIFY(cameraAfter(Qt::Key_Right) > cameraAfter(Qt::Key_Left) + 10);
    }

    void theDeadZoneIsDraggedByItsEdges()
    {
        Arcade arcade([](Level &level) { level.camera.border = {100, 50}; });
        arcade.pickTiles(1, 1);
        arcade.window.findChild<Inspector *>()->showPlayPage();
        arcade.pull({180, 160}, {200, 165});
        QVERIFY(std::abs(arcade.level().camera.border.x() - 120) <= 1);
        arcade.pull({240, 200}, {240, 220});
        QVERIFY(std::abs(arcade.level().camera.border.y() - 30) <= 1);
        QCOMPARE(arcade.history().count(), 2); // And the brush has painted nothing.
    }

    void eachGuideShowsAndTheArcIsTheJump()
    {
        Arcade arcade;
        arcade.choose("Add Camera Zone");
        QVERIFY(arcade.field("diorama.camera.blend")->isVisible());
        arcade.press(Qt::Key_R);
        arcade.mouse(QTest::MouseMove, arcade.place({240, 200}));
        for (const QKeySequence &keys : {QKeySequence(Qt::Key_K), QKeySequence(Qt::SHIFT | Qt::Key_K)}) {
            const QImage without = arcade.framePicture();
            arcade.press(keys);
            QVERIFY(arcade.framePicture() != without);
        }
        const QPointF top =
            std::ranges::min(arcade.session().playtest().jumpArc({240, 232}, 1), {}, &QPointF::y);
        QCOMPARE(arcade.shownAt(top + QPointF(0, 7.5)), qRgb(255, 255, 255));
        QVERIFY(!arcade.session().playtest().isBuried({240, 245}));
        const QImage without = arcade.framePicture();
        arcade.choose("Show Bounds and Zones");
        QVERIFY(arcade.framePicture() != without);
    }

    void aNarrowScreenKeepsTheHeroInView()
    {
        Arcade arcade;
        arcade.start();
        arcade.window.view().setScreenShape(0.5);
        arcade.press(Qt::Key_F8);
        arcade.press(Qt::Key_F8);
        arcade.hold(Qt::Key_Right, 150);
        QVERIFY(std::abs(arcade.hero().center().x() - arcade.camera().centre().x()) < 45);
    }

    void aTerrainIsPaintedOnTheLayerThatHasIt()
    {
        Editor editor(firstSample());
        QCOMPARE(editor.window.workbench().currentLayer(), editor.layer("Details").id);
        auto *list = editor.window.findChild<QWidget *>("terrainsDock")->findChild<QListWidget *>();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        QCOMPARE(editor.window.workbench().currentLayer(), editor.layer("Ground").id);
    }

    void everySamplePlaysAndOpeningStopsIt()
    {
        Editor editor;
        for (const Sample &sample : samples()) {
            QVERIFY(editor.window.open(sample.path));
            auto &session = *editor.window.workbench().findChild<PlaySession *>();
            QVERIFY(!session.isPlaying() && !editor.window.view().isGameView());
            editor.press(Qt::Key_F5);
            QTRY_VERIFY(editor.window.view().stage().seconds() > 0.05);
            QVERIFY(!editor.window.isWindowModified());
        }
    }
};

QTEST_MAIN(TestPlaying)
#include "test_playing.moc"
