#include "support/files.h"
#include "support/playground.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTest>

using namespace playground;

namespace {

QPointF camera(const Playtest &play)
{
    return play.state().camera;
}

QPointF heroOnScreen(const Playtest &play)
{
    return box(play).center() - camera(play);
}

void addZone(Level &level, const QRectF &area, const ZoneSettings &settings = {})
{
    setSettings(level, add(level, shape(area, "camera")), zoneFields(), settings);
}

// The longest way that the camera goes in a step.
double longestMove(Playtest &play, double seconds, const PlayInput &input)
{
    double longest = 0;
    QPointF last = camera(play);
    run(play, seconds, input, [&] {
        longest = std::max(longest, QLineF(std::exchange(last, camera(play)), camera(play)).length());
    });
    return longest;
}

PlayInput keysOf(quint32 bits)
{
    return {.left = (bits & 3) == 0, .right = bool(bits & 4), .jump = bool(bits & 8)};
}

Level course()
{
    Level level = field();
    level.camera.lookAhead = 40;
    for (int x = 30; x < 190; x += 7)
        level.layers[0].cells.set({x, 39}, x % 5 + 1 == spikes ? 1 : x % 5 + 1);
    add(level, shape({1000, 620, 90, 60}), 2).shape = Shape::Ellipse;
    add(level, shape({1200, 640, 90, 20}), 2).rotation = -20;
    addZone(level, {900, 400, 400, 260});
    addZone(level, {1300, 560, 100, 100});
    return level;
}

QByteArray traceAt(int framesPerSecond)
{
    Playtest play(course());
    QRandomGenerator random(1);
    QByteArray trace;
    for (int tenth = 0; tenth < 600; ++tenth) {
        const PlayInput input = keysOf(random.generate());
        for (int frame = 0; frame < framesPerSecond / 10; ++frame)
            play.advance(1.0 / framesPerSecond, input);
        for (const double value :
             {play.state().seconds, camera(play).x(), camera(play).y(), box(play).x(), box(play).y()})
            trace += QByteArray::number(value, 'g', 17) + ',';
    }
    return QCryptographicHash::hash(trace, QCryptographicHash::Md5).toHex();
}

} // namespace

class TestPlayCamera : public QObject
{
    Q_OBJECT

private slots:
    void restsInsideTheDeadZone()
    {
        for (const double border : {0, 40, 100, 160, 999}) {
            Level level = field();
            level.camera.border = {border, border};
            Playtest play(level);
            const double rest = std::max(0.0, 160 - border);
            QCOMPARE(camera(play), firstCamera(level));
            QCOMPARE(play.deadZone().value_or(QRectF()).right(), 800 + rest);
            for (int step = 0; step < 500; ++step) {
                play.step(leapRight);
                QCOMPARE(camera(play).x() == 800, box(play).center().x() <= 800 + rest);
                QVERIFY(heroOnScreen(play).x() <= 160 + 1e-9);
                QVERIFY(rest > 0 || heroOnScreen(play).manhattanLength() < 1e-9);
            }
            run(play, 2);
            QVERIFY(isNear(heroOnScreen(play).x(), rest));
        }
    }

    void setsOffSmoothly()
    {
        Playtest play(field());
        while (camera(play).x() == 800)
            play.step(goRight);
        QVERIFY(longestMove(play, 0.02, goRight) < 0.5);
        QVERIFY(isNear(longestMove(play, 2, goRight), 128 * stepSeconds));
    }

    void looksAheadAndDown()
    {
        Level level = field();
        level.camera.border = {160, 90};
        level.camera.lookAhead = 1000;
        Playtest play(level);
        run(play, 3, goRight);
        QVERIFY(isNear(heroOnScreen(play).x(), -128));
        run(play, 0.25, goLeft);
        run(play, 1);
        QVERIFY(isNear(heroOnScreen(play).x(), -128));
        run(play, 3, goLeft);
        QVERIFY(isNear(heroOnScreen(play).x(), 128));
        run(play, 0.68, jump);
        QVERIFY(isNear(heroOnScreen(play).y(), 0));

        Playtest falling(level, QPointF(800, 100));
        run(falling, 1);
        QVERIFY(heroOnScreen(falling).y() < -50);
    }

    void snapsToPlatforms()
    {
        Level level = field();
        level.camera.platformSnap = true;
        fillCells(level, {53, 37, 40, 3}, block);
        Playtest play(level);
        QCOMPARE(longestMove(play, 1, jump), 0);
        run(play, 0.1);
        run(play, 0.6, leapRight);
        run(play, 2);
        QVERIFY(isNear(camera(play).y(), 633 - 48));
    }

    void scrollsFromTheFirstStepAndPushesTheHero()
    {
        Level level = field();
        level.camera.mode = CameraMode::Auto;
        level.camera.speed = {240, 0};
        Playtest play(level);
        for (int step = 1; step < 300; ++step) {
            play.step({});
            QCOMPARE(camera(play), QPointF(800 + 2 * step, 633));
        }
        QVERIFY(isNear(heroOnScreen(play).x(), -154));
        QCOMPARE(run(play, 10), PlayEvents());
        QCOMPARE(camera(play).x(), 3040);

        fillCells(level, {60, 30, 1, 10}, block);
        Playtest crushed(level);
        QCOMPARE(run(crushed, 1.5), PlayEvent::Respawn);

        setSettings(level, level.layers[1].objects[0], heroFields(), {.body = Body::Flyer});
        Playtest carried(level);
        run(carried, 0.5);
        QVERIFY(isNear(box(carried).center().x(), 920));
    }

    void theFreeCameraCoastsAndScrollsAtTheEdge()
    {
        Level level = field();
        level.layers[1].objects = {};
        Playtest play(level);
        QVERIFY(!play.state().hero);
        QCOMPARE(camera(play), QPointF(160, 870));
        run(play, 1, goRight);
        QVERIFY(longestMove(play, 3, {}) > 1);
        const PlayInput atEdge{.pointer = QPointF(318, 90)};
        QCOMPARE(longestMove(play, 1, atEdge), 0);
        level.camera.edgeScroll = true;
        play.setLevel(level);
        QCOMPARE(longestMove(play, 1, {.pointer = QPointF(200, 90)}), 0);
        run(play, 20, atEdge);
        QCOMPARE(camera(play), QPointF(3040, 870));

        QCOMPARE(box(Playtest(level, QPointF(500, 100))).center(), QPointF(500, 100));
        level = field();
        level.orientation = Orientation::Isometric;
        QVERIFY(!Playtest(level).state().hero);
        QCOMPARE(Playtest(level).director().mode(), CameraMode::Free);
    }

    void blendsIntoZones()
    {
        Level level = field();
        addZone(level, {900, 560, 200, 100}, {.blend = 1});
        addZone(level, {1400, 400, 600, 260}, {.mode = CameraMode::Auto, .speed = {60, 0}});
        Playtest play(level);
        QVERIFY(longestMove(play, 1, goRight) < 2);
        QVERIFY(play.director().zone() && camera(play).x() < 950);
        QVERIFY(longestMove(play, 1, {}) < 2.5);
        QCOMPARE(camera(play), QPointF(1000, 610));
        QVERIFY(longestMove(play, 5, goRight) < 6.5); // 230 px in half a second, at its quickest.
        QVERIFY(isNear(longestMove(play, 1, {}), 0.5));
        QCOMPARE(camera(play).y(), 570);
        QCOMPARE(run(play, 8, goRight), PlayEvent::Zone);
        QCOMPARE(play.director().mode(), CameraMode::Follow);
    }

    void snapsToPixelsWithoutSteppingBack()
    {
        Level level = field({.speed = 37});
        level.view = {321, 181};
        level.camera.pixelSnap = true;
        Playtest play(level);
        double last = 0;
        for (int frame = 0; frame < 1000; ++frame) {
            play.advance(1.0 / 144, goRight);
            const double left = play.shown().camera.x() - 160.5;
            QVERIFY(left == std::floor(left) && left >= last);
            last = left;
        }
        QVERIFY(last > 800);
    }

    void drawsBetweenStepsAndKeepsShortTaps()
    {
        Level level = field();
        level.camera.mode = CameraMode::Auto;
        Playtest play(level);
        play.advance(2.25 * stepSeconds, {});
        QVERIFY(isNear(play.shown().camera.x(), 801.25));
        play.advance(0.25 * stepSeconds, jump);
        QCOMPARE(play.advance(stepSeconds, {}), PlayEvent::Jump);
    }

    void anyFrameRateGivesThePinnedTrace()
    {
        for (const int rate : {30, 60, 240})
            QCOMPARE(traceAt(rate), "24eabec0b168afa7fefed32957fef785");
    }

    void keepsInBoundsAndTheHeroInView()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            Level level = course();
            level.camera = {.border = {random.bounded(170.0), random.bounded(100.0)},
                            .smoothing = random.bounded(1.0),
                            .lookAhead = random.bounded(200.0),
                            .platformSnap = seed % 2 == 0};
            Playtest play(level, QPointF(20 + random.bounded(1500.0), 500));
            PlayInput input;
            for (int step = 0; step < 3000; ++step) {
                input = step % 40 == 0 ? keysOf(random.generate()) : input;
                const QPointF before = camera(play);
                play.step(input);
                const QRectF view = play.director().frame();
                QVERIFY2(QRectF(0, 0, 3200, 960).contains(view), QByteArray::number(seed));
                QVERIFY2(grown(view, 0.01).contains(box(play).center()), QByteArray::number(seed));
                QVERIFY2(QLineF(before, camera(play)).length() < 12, QByteArray::number(seed));
            }
        }
    }

    void playsFromTheCommandLine()
    {
        const Scratch scratch;
        const QString path = scratch.path("level.tmx");
        Level level = field();
        level.tilesets[0].sheet.path = scratch.write("tiles.png", level.tilesets[0].sheet.pixels);
        save(level, path);
        const Outcome outcome =
            runDiorama({"play", path, "--seconds", "3", "--input", " Right @ 0 - 2, JUMP@1-1.2"});
        QCOMPARE(outcome.errors, "");
        const QStringList rows = outcome.output.trimmed().split('\n');
        QCOMPARE(rows.size(), 362);
        QCOMPARE(rows[0], "time,camera_x,camera_y,hero_x,hero_y,event");
        QCOMPARE(rows[1], "0.000000,800.000,633.000,800.000,633.000,");
        QVERIFY(rows[122].startsWith("1.008333,") && rows[122].endsWith(",jump"));
        QCOMPARE(rows.filter(",land").size(), 1);
        QVERIFY(isNear(rows.last().section(',', 3, 3).toDouble(), 1056, 0.5));

        for (const char *input : {"fly@0-1", "right", "right@2-1", "right@-1-2", "right@0-nan"}) {
            const Outcome wrong = runDiorama({"play", path, "--seconds", "1", "--input", input});
            QCOMPARE(wrong.status, 2);
            QVERIFY(wrong.output.isEmpty() && wrong.errors.contains("--input"));
        }
        QCOMPARE(runDiorama({"play", path}).status, 2);
        QCOMPARE(runDiorama({"play", path, "--seconds", "-1"}).status, 2);
        QCOMPARE(runDiorama({"play", scratch.path("gone.tmx"), "--seconds", "1"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(TestPlayCamera)
#include "test_playcamera.moc"
