#include "support/playground.h"
#include "support/randomlevel.h"

#include <QRandomGenerator>
#include <QTest>

using namespace playground;

namespace {

double jumpHeight(const Level &level, double held)
{
    Playtest play(level);
    const double ground = box(play).bottom();
    double height = 0;
    const auto measure = [&] { height = std::max(height, ground - box(play).bottom()); };
    run(play, held, jump, measure);
    run(play, 1, {}, measure);
    return height;
}

void addClutter(Level &level, QRandomGenerator &random)
{
    const auto point = [&] { return QPointF(650 + random.bounded(300.0), 450 + random.bounded(190.0)); };
    for (int i = 0; i < 40; ++i) {
        level.layers[0].cells.set((point() / 16).toPoint() - QPoint(0, 1),
                                  random.bounded(block, platform + 1) | random.bounded(8U) << 29);
    }
    for (int i = 0; i < 6; ++i) {
        Object &object = add(level, shape({point(), QSizeF(5 + random.bounded(40.0), 20)}), 2);
        object.shape = Shape(random.bounded(3));
        object.rotation = random.bounded(360.0);
    }
    add(level, polygon({point(), point(), point()}, Shape::Polyline), 2);
}

} // namespace

class TestPlayHero : public QObject
{
    Q_OBJECT

private slots:
    void runsOverSeamsAndStopsAtWalls()
    {
        Level level = field();
        fillCells(level, {80, 38, 1, 2}, block);
        Playtest play(level);
        run(play, 0.5, goRight);
        const double from = box(play).left();
        QCOMPARE(run(play, 2, goRight), PlayEvents());
        QVERIFY(isNear(box(play).left() - from, 256));
        QCOMPARE(play.state().pose, Pose::Run);
        run(play, 3, goRight);
        QCOMPARE(box(play).bottomRight(), QPointF(1280, 640));
        run(play, 12, goLeft);
        QVERIFY(isNear(box(play).left(), 0));
        QCOMPARE(play.state().facing, -1);
    }

    void clearsThreeTilesOfAnySizeButNotFour()
    {
        for (const int tile : {8, 16, 70}) {
            for (const int wall : {3, 4}) {
                Level level = field();
                level.tileSize = {tile, tile};
                level.tilesets[0].renderSize = Tileset::RenderSize::Grid;
                level.layers[1].objects = {shape(QRectF(50 * tile, 39 * tile, tile, tile), "Hero")};
                fillCells(level, {52, 40 - wall, 40, wall}, block);
                Playtest play(level);
                run(play, 1.5, leapRight);
                QVERIFY(isNear(box(play).bottom(), (wall == 3 ? 37 : 40) * tile));
            }
        }
    }

    void jumpsAsHighAsItIsHeld()
    {
        QVERIFY(isNear(jumpHeight(field({.jumpHeight = 100}), 1), 100, 0.1));
        QVERIFY(jumpHeight(field(), 0.02) < 30);
        QVERIFY(isNear(jumpHeight(field({.variableJump = false}), 0.02), 56, 0.1));
    }

    void jumpsJustAfterALedge()
    {
        for (const auto &[coyote, late] : {std::pair(0.1, 0.075), {0.1, 0.125}, {0.0, 0.02}}) {
            Level level = field({.coyoteTime = coyote});
            fillCells(level, {52, 40, 20, 2}, 0);
            Playtest play(level);
            while (play.state().pose != Pose::Jump)
                play.step(goRight);
            run(play, late, goRight);
            QCOMPARE(play.step(leapRight).testFlag(PlayEvent::Jump), late < coyote);
        }
    }

    void remembersAJumpJustBeforeLanding()
    {
        // The fall of 112 px takes half a second.
        for (const double early : {0.09, 0.16}) {
            Playtest play(field(), QPointF(800, 633 - 112));
            run(play, 0.5 - early);
            QCOMPARE(run(play, 0.4, jump).testFlag(PlayEvent::Jump), early < 0.12);
        }
    }

    void walksSlopesWithoutBouncingOrSliding()
    {
        Level level = field();
        for (int i = 0; i < 4; ++i) {
            level.layers[0].cells.set({52 + i, 39 - i}, slope);
            level.layers[0].cells.set({60 - i, 39 - i}, slope | gid::flipX);
            fillCells(level, {53 + i, 39 - i, 7 - 2 * i, 1}, block);
        }
        add(level, polygon({{1000, 640}, {1030, 590}, {1060, 620}, {1100, 600}, {1200, 640}}), 2);
        add(level, polygon({{1250, 640}, {1300, 610}, {1350, 640}}, Shape::Polyline)).className = "oneway";
        Playtest play(level);
        run(play, 0.4, goRight);
        run(play, 0.2);
        const QRectF resting = box(play);
        QVERIFY(resting.bottom() < 630);
        run(play, 1);
        QCOMPARE(box(play), resting);

        QMap<int, double> feet;
        const auto note = [&] { feet[int(box(play).center().x() / 4) * 4] = box(play).bottom(); };
        QCOMPARE(run(play, 4.5, goRight, note), PlayEvents());
        QVERIFY(isNear(feet[904], 576) && isNear(feet[1028], 590) && isNear(feet[1300], 610));
        QVERIFY(isNear(box(play).left() - resting.left(), 4.5 * 128, 6));
    }

    void slidesOffWhatIsTooSteep()
    {
        Level level = field();
        add(level, polygon({{850, 640}, {880, 500}, {910, 640}}), 2);
        Playtest play(level, QPointF(865, 480));
        run(play, 2);
        QVERIFY(isNear(box(play).bottom(), 640));
        run(play, 2, goRight);
        QVERIFY(box(play).bottom() > 635 && box(play).right() < 852);
    }

    void oneWayPlatformsHoldFromAboveOnly()
    {
        QList<Level> levels(3, field());
        fillCells(levels[0], {48, 38, 5, 1}, platform);
        add(levels[1], shape({770, 608, 60, 8}, "oneway"));
        Layer shapes;
        shapes.objects << shape({0, 0, 16, 4});
        writeSettings(shapes.objects[0].properties, platformFields(), {true});
        levels[2].tilesets[0].describe(5).collision = Shared(shapes);
        fillCells(levels[2], {48, 38, 5, 1}, 6);
        for (const Level &level : levels) {
            Playtest play(level);
            run(play, 1, jump);
            run(play, 0.1);
            QVERIFY(isNear(box(play).bottom(), 608));
            QVERIFY(!run(play, 1, {.down = true, .jump = true}).testFlag(PlayEvent::Jump));
            QVERIFY(isNear(box(play).bottom(), 640));
        }
    }

    void layersCollideWhereTheyAreDrawn()
    {
        Level level = field();
        level.bounded = false;
        Layer &ground = level.layers[0];
        ground.scale = 0.5;
        ground.offset = {0, 340};
        ground.loop.x = true;
        for (const double x : {800.0, -5000.0, 1e9}) {
            Playtest play(level, QPointF(x, 600));
            run(play, 1);
            QCOMPARE(run(play, 14, goRight), PlayEvents());
            QVERIFY(isNear(box(play).bottom(), 660));
        }
    }

    void oversizedTilesCollideWhole()
    {
        Level level = field();
        Picture &tall = level.tilesets[0].describe(9).picture;
        tall.path = "/tall.png";
        tall.pixels = filled({32, 96}, Qt::red);
        level.layers[0].cells.set({60, 39}, 10);
        level.layers[0].cells.set({70, 39}, 10 | gid::flipDiagonal);
        const Playtest play(level);
        QCOMPARE(play.groundBelow({990, 500}).y() + 7, 640 - 96);
        QCOMPARE(play.groundBelow({1210, 500}).y() + 7, 640 - 32);
    }

    void theFullestLayerIsSolidIfNoneIsMarked()
    {
        Level level = field();
        QCOMPARE(Playtest(level).world().guessedSolid(), 0);
        level.layers[0].solid = level.layers[2].solid = false;
        addTileLayer(level).cells.set({1, 1}, block);
        Layer &far = addTileLayer(level, 0.5);
        far.cells = level.layers[0].cells;
        far.cells.set({1, 1}, block);
        Playtest play(level);
        QCOMPARE(play.world().guessedSolid(), level.layers[0].id);
        QCOMPARE(run(play, 2), PlayEvents());
    }

    void editsTakeEffectAtOnce()
    {
        Level level = field();
        Playtest play(level);
        run(play, 1);
        fillCells(level, {45, 38, 10, 2}, block);
        setSettings(level, level.layers[1].objects[0], heroFields(), {.speed = 30});
        play.setLevel(level);
        QVERIFY(isNear(box(play).bottom(), 608));
        QCOMPARE(play.state().seconds, 1);
        run(play, 1, goRight);
        QVERIFY(isNear(box(play).center().x(), 830, 2));
        QVERIFY(isNear(box(Playtest(level)).bottom(), 608));
    }

    void aWorldThatFollowsEditsIsLikeANewOne()
    {
        QRandomGenerator random(3);
        const auto anyObject = [&] {
            return shape({random.bounded(3000.0), random.bounded(900.0), 20, 20},
                         std::array{"", "", "coin", "hazard", "camera"}[random.bounded(5)]);
        };
        const auto contentOf = [](const World &world) {
            QList<std::tuple<int, QRectF, Role>> all;
            for (const Piece &piece : world.piecesIn({1000, 0, 500, 600}))
                all.append({piece.origin.object, piece.bounds, piece.role});
            for (const Zone &zone : world.zones())
                all.append({zone.origin.object, zone.area, Role::None});
            return all;
        };
        Level level = field();
        for (int i = 0; i < 3000; ++i)
            add(level, anyObject(), 2);
        World followed;
        for (int round = 0; round < 40; ++round) {
            Layer &layer = level.layers[2];
            const int place = random.bounded(int(layer.objects.size()) - 200);
            for (int left = random.bounded(1, 200); left > 0; --left) {
                if (round % 3 == 0)
                    layer.objects.insert(place, anyObject());
                else if (round % 3 == 1)
                    layer.objects.remove({place});
                else
                    layer.objects[place + left] = anyObject();
            }
            layer.solid = round < 30;
            followed.setLevel(level);
            World fresh;
            fresh.setLevel(level);
            QVERIFY(contentOf(fresh).size() > 100);
            QVERIFY(contentOf(followed) == contentOf(fresh));
        }
    }

    void collectsCoinsOnceAndRespawns()
    {
        Level level = field();
        add(level, shape({830, 630, 8, 8}, "coin"));
        add(level, tileObject(coin, {860, 640}));
        addTileLayer(level).cells.set({56, 39}, coin);
        level.layers[0].cells.set({60, 39}, spikes);
        fillCells(level, {40, 40, 5, 2}, 0);
        Playtest play(level);
        QCOMPARE(run(play, 1.1, goRight), PlayEvent::Coin);
        QCOMPARE(play.collected().size(), 3);
        Level scenery = play.world().level();
        play.clearScenery(scenery);
        QVERIFY(scenery.layers[3].cells.isEmpty());
        QVERIFY(std::ranges::none_of(scenery.layers[1].objects, &Object::visible));
        QCOMPARE(run(play, 0.5, goRight), PlayEvent::Hazard | PlayEvent::Respawn);
        QCOMPARE(play.trail().size(), 2);

        Playtest falling(level);
        run(falling, 0.9, goLeft);
        QCOMPARE(run(falling, 2), PlayEvent::Respawn);
        QCOMPARE(box(falling).center(), QPointF(800, 633));
    }

    void theFlyerFollowsThePointerOrTheKeys()
    {
        Level level = field({.body = Body::Flyer});
        level.camera.mode = CameraMode::Free;
        Playtest play(level);
        run(play, 2, {.pointer = QPointF(60, 20)});
        QVERIFY(isNear(box(play).center().x(), 700) && isNear(box(play).center().y(), 563));
        run(play, 2, {.down = true, .pointer = QPointF(60, 20)});
        run(play, 1, {.pointer = QPointF(60, 20)});
        QVERIFY(isNear(box(play).bottom(), 640));
    }

    void theBouncerGoesOnForEver()
    {
        Level level = field({.body = Body::Bouncer, .speed = 400});
        level.bounded = false;
        add(level, shape({1000, 200, 300, 200}), 2).shape = Shape::Ellipse;
        Playtest play(level);
        for (int i = 0; i < 30; ++i) {
            QCOMPARE(run(play, 10), PlayEvent::Bounce);
            QVERIFY(QRectF(-0.01, -0.01, 3200.02, 640.02).contains(box(play)));
            QVERIFY(isNear(QLineF({}, play.hero().value_or(Hero()).velocity).length(), 400));
        }
        QCOMPARE(play.trail().first().size(), 60 * stepsPerSecond);
        run(play, 12, goLeft);
        QVERIFY(box(play).left() < 100);
    }

    void theArcIsTheRealJump()
    {
        Level level = field();
        fillCells(level, {61, 38, 5, 2}, block);
        Playtest play(level);
        run(play, 1, goRight);
        const QPolygonF arc = play.jumpArc(box(play).center(), 1);
        QVERIFY(isNear(arc.last().y(), 601));
        for (const QPointF point : arc) {
            QVERIFY((box(play).center() - point).manhattanLength() < 0.01);
            play.step(leapRight);
        }
    }

    void showsItsPose()
    {
        Level level = field({.jumpTile = 2});
        level.layers[1].objects[0].gid = block;
        level.layers[1].objects[0].position.setY(640);
        Tile &running = level.tilesets[0].describe(5);
        running.className = "run";
        running.animation = {{3, 100, {}}, {4, 100, {}}};
        Playtest play(level);
        const auto shown = [&](double seconds, const PlayInput &input) {
            run(play, seconds, input);
            const HeroTile tile = play.heroTile().value_or(HeroTile{nullptr, -1});
            return Gid(tile.id) | tile.flips;
        };
        QCOMPARE(shown(0.1, {}), 0U);
        QCOMPARE(shown(0.05, goRight), 3U);
        QCOMPARE(shown(0.1, goRight), 4U);
        QCOMPARE(shown(0.1, {.left = true, .jump = true}), 2 | gid::flipX);
    }

    void settingsAreInheritedAndStoredOnlyWhenTheyDiffer()
    {
        Level level = field();
        writeSettings(level.tilesets[0].describe(0).properties, heroFields(),
                      {.body = Body::Flyer, .speed = 5});
        Template prototype;
        writeSettings(prototype.object.properties, heroFields(), {.speed = 0.1 + 0.2});
        Object object = tileObject(block, {});
        object.prototype = Shared(prototype);
        object.ownFields = ~0U;
        const Properties strange{{"diorama.body", "string", {}, "swimmer", {}, {}}};
        object.properties = strange;
        HeroSettings settings = settingsOf(level, object, heroFields());
        QVERIFY(settings == HeroSettings({.body = Body::Flyer, .speed = 0.1 + 0.2}));
        for (const bool variable : {false, true}) {
            settings.variableJump = variable;
            setSettings(level, object, heroFields(), settings);
            QVERIFY(settingsOf(level, object, heroFields()) == settings);
        }
        QVERIFY(object.properties == strange);
    }

    void absurdLevelsPlayToFiniteNumbers()
    {
        const Scratch scratch;
        for (quint32 seed = 0; seed < 150; ++seed) {
            Level level = randomLevel(seed, scratch);
            level.orientation = Orientation::Orthogonal;
            Playtest play(level, QPointF(20, 20));
            run(play, 0.5, leapRight);
            const QPointF sum = play.state().camera + box(play).center();
            QVERIFY2(std::isfinite(sum.x() + sum.y()), QByteArray::number(seed));
        }
    }

    void neverEntersASolidOrTunnels()
    {
        for (quint32 seed = 0; seed < 90; ++seed) {
            QRandomGenerator random(seed);
            const double speed = std::array{128.0, 900.0, 30000.0}[seed / 3 % 3];
            Level level = field({.body = Body(seed % 3), .speed = speed, .gravity = speed * 7});
            addClutter(level, random);
            const QRectF cage(600, 400, 400, 240); // Of lines without thickness.
            add(level, polygon(QPolygonF(cage), Shape::Polyline), 2);
            Playtest play(level);
            const Collider solids{play.world(), {}};
            for (int turn = 0; turn < 60; ++turn) {
                const quint32 keys = random.generate();
                bool sound = true;
                run(play, 0.25,
                    {bool(keys & 1), bool(keys & 2), bool(keys & 4), bool(keys & 8), bool(keys & 16)},
                    [&] { sound &= !solids.isInSolid(box(play)) && grown(cage, 0.01).contains(box(play)); });
                QVERIFY2(sound, QByteArray::number(seed));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestPlayHero)
#include "test_playhero.moc"
