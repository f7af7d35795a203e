#include "formats/scalars.h"
#include "level/terrainedits.h"
#include "level/terrainfields.h"
#include "level/terrainscatter.h"
#include "level/wangsets.h"
#include "motion/terrainstarters.h"
#include "render/compositor.h"
#include "render/stills.h"
#include "render/terrainbake.h"
#include "scene/workbench.h"
#include "support/editor.h"
#include "support/playground.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>

#include <malloc.h>

namespace {

Layer &addTerrain(Level &level, const Terrain &terrain)
{
    Layer &layer = addObjectLayer(level);
    layer.terrain = Shared(terrain);
    layer.solid = true;
    return layer;
}

// Its one tile is the tileset's first.
void addWangSet(Level &level, const QString &type)
{
    WangSet set;
    set.name = set.type = type;
    addWangColor(set, "rock");
    setMarks(set, 0, {1, 1, 1, 1, 1, 1, 1, 1});
    level.tilesets[0].wangSets << set;
}

// The ceiling is the first layer and the floor the second.
Level corridor(const Terrain &ceiling, Terrain floor)
{
    Level level = levelWithTiles({50, 38}, {800, 600});
    level.bounded = false;
    addWangSet(level, "mixed");
    addWangSet(level, "corner");
    Tileset items;
    items.name = "items";
    items.firstGid = 100;
    for (int id = 0; id < 3; ++id)
        items.describe(id).picture = {.path = "/item.png",
                                      .embedded = {},
                                      .embeddedFormat = {},
                                      .colorKey = {},
                                      .pixels = filled({16 + 8 * id, 24}, Qt::yellow)};
    level.tilesets << items;
    floor.ceiling = addTerrain(level, ceiling).id;
    addTerrain(level, floor);
    return level;
}

Terrain terrainFrom(const QJsonObject &wall)
{
    Terrain terrain;
    terrain.coins.tileset = terrain.hazards.tileset = terrain.decorations.tileset = "items";
    for (const Field<Terrain> &field : endlessTerrainFields()) {
        const QJsonValue value = wall["settings"][QString(field.key).section('.', 2)];
        if (!value.isUndefined())
            field.set(terrain, parseValue(field, value.toVariant().toString().toStdString()));
    }
    terrain.wangSet = wall["tiles"].toString();
    terrain.fill = wall.contains("tiles") ? TerrainFill::Tiles : TerrainFill::Color;
    return terrain;
}

Terrain randomTerrain(QRandomGenerator &random, Side side)
{
    Terrain terrain;
    terrain.side = side;
    terrain.seed = int(random.generate());
    terrain.step = 60 + random.bounded(300.0);
    terrain.min = random.bounded(100) + (side == Side::Floor ? 250 : 50);
    terrain.max = terrain.min + random.bounded(220);
    terrain.shape = TerrainShape(random.bounded(2));
    terrain.octaves = 1 + random.bounded(4);
    terrain.roughness = random.bounded(0.6);
    terrain.ramp = random.bounded(2) * random.bounded(1.0);
    terrain.rampLength = 3000;
    terrain.gap = random.bounded(100);
    return terrain;
}

Level randomCorridor(
    QRandomGenerator &random, const std::function<void(Terrain &)> &change = [](Terrain &) {})
{
    Terrain ceiling = randomTerrain(random, Side::Ceiling);
    Terrain floor = randomTerrain(random, Side::Floor);
    change(ceiling);
    change(floor);
    return corridor(ceiling, floor);
}

double randomPlace(QRandomGenerator &random)
{
    return std::array{0.0, -1e9, 1e9, 1e11}[random.bounded(4)] + random.bounded(8000) - 4000;
}

const char *const canyon = DIORAMA_SOURCE "/resources/samples/canyon-flight/canyon-flight.tmx";

// Steers for the middle of the corridor.
PlayInput autopilot(const Playtest &play)
{
    const double x = playground::box(play).center().x() + 16;
    const double middle = (play.world().surfaceAt(Side::Floor, x).value_or(0)
                           + play.world().surfaceAt(Side::Ceiling, x).value_or(0))
                          / 2;
    return {.pointer = QPointF(200, middle)};
}

} // namespace

class TestTerrain : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void agreesWithTheVectors()
    {
        QFile file(DIORAMA_SOURCE "/tests/vectors/terrain.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonDocument vectors = QJsonDocument::fromJson(file.readAll());
        QCOMPARE(vectors["cases"].toArray().size(), 8);
        for (const QJsonValue row : vectors["hashes"].toArray())
            QCOMPARE(terrainHash(row[0].toInt(), row[1].toInt(), row[2].toDouble()), row[3].toInteger());
        for (const QJsonValue each : vectors["cases"].toArray()) {
            const Terrain own = terrainFrom(each["own"].toObject());
            const Terrain other = terrainFrom(each["other"].toObject());
            const int index = own.side == Side::Floor;
            Level level = index == 1 ? corridor(other, own) : corridor(own, other);
            level.layers[1 - index].offset = {each["other"]["origin"][0].toDouble(),
                                              each["other"]["origin"][1].toDouble()};
            if (each["other"].isUndefined())
                level.layers[1 - index].terrain = {};
            const Land land(level, level.layers[index]);
            for (const QJsonValue row : each["edges"].toArray())
                QVERIFY2(land.edge(row[0].toDouble()) == row[1].toDouble(),
                         qPrintable(each["name"].toString()));
            for (const ScatterKind kind : scatterKinds) {
                for (const QJsonValue row :
                     each[std::array{"coins", "hazards", "decorations"}[size_t(kind)]].toArray()) {
                    const std::optional<Scattered> item =
                        Scatterer(level, land, kind).inSlot(row[0].toDouble());
                    QCOMPARE((item ? QJsonArray{row[0], item->variant, item->box.left(), item->box.top(),
                                                item->hangs}
                                   : QJsonArray{row[0]}),
                             row.toArray());
                }
            }
        }
    }

    void keepsRangeContinuityAndGapInAnyOrder()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 40; ++round) {
            const Level level = randomCorridor(random);
            const Land ceiling(level, level.layers[0]);
            const Land floor(level, level.layers[1]);
            const double start = randomPlace(random);
            QList<double> heights;
            for (int i = 0; i < 2000; ++i) {
                const double x = start + i / 4.0;
                heights << floor.edge(x);
                QVERIFY(floor.edge(x) - ceiling.edge(x) > floor.terrain().gap - 1e-9);
                for (const Land *land : {&ceiling, &floor}) {
                    QVERIFY(land->edge(x) >= land->terrain().min
                            && land->edge(x) <= land->terrain().max + 1e-9);
                    QVERIFY(std::abs(land->edge(x + 0.25) - land->edge(x)) < 4);
                }
            }
            const Land again(level, level.layers[1]);
            for (int i = 1999; i >= 0; i -= 1 + random.bounded(9))
                QVERIFY(again.edge(start + i / 4.0) == heights[i]);
        }
    }

    void scattersNothingInsideAWall()
    {
        QRandomGenerator random(2);
        qsizetype count = 0;
        for (int round = 0; round < 60; ++round) {
            const Level level = randomCorridor(random, [&](Terrain &terrain) {
                terrain.coins = {0.7,     40, 0, ScatterPlace(random.bounded(2)), random.bounded(80) - 20.0,
                                 "items", 0,  3};
                terrain.fill = round % 3 ? TerrainFill::Color : TerrainFill::Tiles;
            });
            const Land ceiling(level, level.layers[0]);
            const Land floor(level, level.layers[1]);
            const double start = randomPlace(random);
            for (const Scattered &item : Scatterer(level, round % 2 ? floor : ceiling, ScatterKind::Coins)
                                             .touching({start, 0, 1000, 600})) {
                ++count;
                for (int x = 0; x < 2 * item.box.width(); ++x) {
                    QVERIFY(item.box.bottom() < floor.edge(item.box.left() + x / 2.0) + 0.5);
                    QVERIFY(item.box.top() > ceiling.edge(item.box.left() + x / 2.0) - 0.5);
                }
            }
        }
        QVERIFY(count > 500);
    }

    void everySettingSurvivesSaving()
    {
        const Scratch scratch;
        Terrain terrain;
        for (const Field<Terrain> &field : endlessTerrainFields()) {
            field.set(terrain, field.type == FieldType::Color  ? QVariant(QColor(1, 2, 3, 4))
                               : field.type == FieldType::Text ? QVariant("a & b")
                               : field.type == FieldType::Real
                                   ? QVariant(std::max(field.range.least, 0.0) + 0.125)
                               : field.type == FieldType::Int ? QVariant(3)
                                                              : QVariant(1));
        }
        Level level = blankLevel({10, 10}, {16, 16}, "tiles");
        addTerrain(level, {});
        Layer &layer = addTerrain(level, terrain);
        layer.picture.path = scratch.write("rock.png", filled({4, 4}, Qt::red));
        playground::add(level, playground::shape({1, 2, 3, 4}), 2);
        for (const QString name : {"a.tmx", "a.tmj"}) {
            QVERIFY(save(level, scratch.path(name)).isEmpty());
            const Level loaded = load(scratch.path(name));
            QVERIFY(loaded.layers[1].terrain == Shared(Terrain()));
            QVERIFY(loaded.layers[2].terrain == layer.terrain);
            QVERIFY(loaded.layers[2].properties.isEmpty());
            QCOMPARE(loaded.layers[2].objects.size(), 1);
            QCOMPARE(loaded.layers[2].picture.pixels.size(), QSize(4, 4));
        }
    }

    void theDrawnEdgeIsTheOneThatIsMet()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 24; ++round) {
            Level level = randomCorridor(random, [&](Terrain &terrain) {
                terrain.fill = TerrainFill(round % 4);
                terrain.wangSet = round % 8 == 3 ? "corner" : "mixed";
                terrain.edgeColor = round % 3 ? QColor() : Qt::white;
                terrain.gap = 40;
            });
            const QPointF offset(random.bounded(50), random.bounded(50));
            for (Layer &layer : level.layers) {
                layer.offset = offset;
                layer.scale = round % 2 ? 1 : 0.75;
                layer.picture.pixels = gradient({30, 20});
            }
            World world;
            world.setLevel(level);
            const double left = randomPlace(random);
            const QImage seen = seenFrom(level, {left, 0});
            for (int column = 0; column < 800; column += 7) {
                const double x = left + column + 0.5;
                double filled = 0;
                for (int y = 0; y < 600; ++y)
                    filled += qAlpha(seen.pixel(column, y)) / 255.0;
                const double ceiling = world.surfaceAt(Side::Ceiling, x).value_or(0);
                const double floor = world.surfaceAt(Side::Floor, x).value_or(0);
                QVERIFY(floor - ceiling > 29.99);
                QVERIFY2(std::abs(filled - ceiling - std::max(0.0, 600 - floor)) < 0.5,
                         QByteArray::number(round));
                QCOMPARE(qAlpha(seen.pixel(column, int(floor + ceiling) / 2)), 0);
                for (const auto &[way, y] : {std::pair(1000, floor), {-1000, ceiling}}) {
                    QRectF probe(x - 0.01, (floor + ceiling) / 2, 0.02, 0.02);
                    Collider{world, grown({}, noWall)}.move(probe, Axis::Y, way);
                    QVERIFY(std::abs(probe.center().y() - y) < 0.5);
                }
            }
        }
    }

    void aDeepWallHidesWhatIsBehindIt()
    {
        Level level = load(canyon);
        Compositor compositor;
        compositor.setLevel(level, {});
        const Frame frame = compositor.compose(gameShot({1e9, 2000}, {800, 600}, 1, 0), {800, 600});
        for (const LayerFrame &layer : frame.layers)
            QCOMPARE(layer.patches.empty(), layer.id != 5);
    }

    void aFlyerCrashesAndStartsOver()
    {
        Level level = load(canyon);
        editTerrain(level.layers[4], [](Terrain &terrain) { terrain.reseeds = true; });
        for (const std::optional<int> seed : {std::optional<int>(), {5}}) {
            Playtest play(level, {}, seed);
            const std::optional<double> ground = play.world().surfaceAt(Side::Floor, 0);
            for (int step = 0; step < 600; ++step)
                QVERIFY(!play.step(autopilot(play)).testFlag(PlayEvent::Respawn));
            QVERIFY(play.score().coins > 3 && play.score().distance > 1200);
            Level shown = play.world().level();
            const QPointF corner = play.director().frame().topLeft();
            const QImage withCoins = seenFrom(shown, corner);
            play.clearScenery(shown = level);
            QVERIFY(seenFrom(shown, corner) != withCoins);
            QCOMPARE(shown.layers[4].terrain->seed, play.world().level().layers[4].terrain->seed);

            for (int step = 0; step < 600 && !play.lastScore(); ++step)
                play.step({.pointer = QPointF(200, 590)});
            QVERIFY(play.lastScore().value_or(Score()).coins > 3 && play.bestScore().distance > 1200);
            QVERIFY(play.score().distance == 0 && play.collected().isEmpty());
            QCOMPARE(play.state().camera, QPointF(400, 300));
            QCOMPARE(play.world().surfaceAt(Side::Floor, 0) != ground, seed.has_value());
            // The pointer still lies in the wall.
            QVERIFY(!playground::run(play, 0.3, {.pointer = QPointF(200, 590)}).testFlag(PlayEvent::Respawn));
        }
    }

    void playIsReproducible()
    {
        const Scratch scratch;
        Level level = load(canyon);
        editTerrain(level.layers[4], [](Terrain &terrain) { terrain.reseeds = true; });
        save(level, scratch.path("a.tmx"));
        const auto play = [&](const QStringList &more) {
            return runDiorama(
                       QStringList{"play", scratch.path("a.tmx"), "--seconds", "4", "--input", "down@0-4"}
                       + more)
                .output;
        };
        const QString stored = play({});
        const QString seeded = play({"--seed", "-7"});
        QVERIFY(stored.contains("hazard respawn") && seeded.contains("hazard respawn") && stored != seeded);
        QVERIFY(play({}) == stored && play({"--seed", "-7"}) == seeded);
    }

    void memoryIsFlatOverAnHour()
    {
        Playtest play(load(canyon));
        size_t early = 0;
        for (int minute = 0; minute < 60; ++minute) {
            for (int step = 0; step < 60 * stepsPerSecond; ++step)
                play.step(autopilot(play));
            early = minute == 2 ? mallinfo2().uordblks : early;
        }
        QVERIFY(!play.lastScore() && play.score().coins > 5000 && play.score().distance > 860000);
        QVERIFY(play.collected().size() < 100);
        QVERIFY(mallinfo2().uordblks < early + 50000);
    }

    void startersPlayAtOnce()
    {
        for (int seed = 0; seed < 10; ++seed) {
            Level hills = blankLevel({100, 23}, {32, 32}, "tiles");
            Level cave = hills;
            addEndlessFloor(hills, seed);
            Playtest walk(hills);
            for (int step = 0; step < 2000; ++step) {
                walk.step(playground::goRight);
                QVERIFY(step < 60 || walk.state().pose == Pose::Run);
            }
            QVERIFY(walk.score().distance > 4000);
            addEndlessCorridor(cave, seed);
            Playtest flight(cave);
            QVERIFY(!playground::run(flight, 0.25).testFlag(PlayEvent::Respawn));
            QVERIFY(playground::run(flight, 3, {.up = true}).testFlag(PlayEvent::Hazard));
        }
    }

    void bakingKeepsTheLookAndTheEdge()
    {
        QRandomGenerator random(4);
        const Level tiled =
            randomCorridor(random, [](Terrain &terrain) { terrain.fill = TerrainFill::Tiles; });
        for (const Level &level : {load(canyon), tiled}) {
            for (const BakeForm form : {BakeForm::Tiles, BakeForm::Polygons}) {
                Level baked = level;
                Progress progress;
                const LayerId floor = level.layers[level.layers.size() == 2 ? 1 : 4].id;
                QCOMPARE(bakeTerrain(baked, {floor, -300, 2000, form, "/baked.png"}, progress).isNull(),
                         level == tiled);
                World before;
                World after;
                before.setLevel(level);
                after.setLevel(baked);
                QVERIFY(!after.isEndless());
                for (const double left : {-200, 1100})
                    QVERIFY(largestDifference(seenFrom(level, {left, 0}), seenFrom(baked, {left, 0})) <= 3);
                for (int x = -290; x < 2000; x += 13) {
                    const double y = before.surfaceAt(Side::Floor, x + 0.5).value_or(0);
                    QRectF probe(x + 0.49, y - 10, 0.02, 0.02);
                    Collider{after, grown({}, noWall)}.move(probe, Axis::Y, 100);
                    QVERIFY(std::abs(probe.bottom() - y) < 0.5);
                }
                QVERIFY(failureOf([&] {
                            bakeTerrain(baked = level, {floor, 0, 1e12}, progress);
                        }).contains("limit"));
            }
        }
    }

    void isAddedTunedAndBakedInTheWindow()
    {
        const Scratch scratch;
        Editor editor(writeSmallLevel(scratch));
        editor.choose("Endless Corridor");
        const Level added = editor.level();
        const auto floor = [&] { return *editor.layer("Floor").terrain; };
        const Terrain first = floor();
        QCOMPARE(first.ceiling, editor.layer("Ceiling").id);

        QTest::mouseClick(editor.field("dice"), Qt::LeftButton);
        QVERIFY(floor().seed != first.seed);
        editor.type("diorama.terrain.step", "77");
        QCOMPARE(floor().step, 77);
        auto *ceilings = qobject_cast<QComboBox *>(editor.field("diorama.terrain.ceiling"));
        QCOMPARE(ceilings->currentText(), "Ceiling");
        ceilings->setFocus();
        QTest::keyClick(ceilings, Qt::Key_Up);
        QCOMPARE(floor().ceiling, 0);

        editor.window.view().lookAt({100, first.min}, 1);
        const QPoint handle = editor.scene()->rect().center();
        Editor::drag(editor.scene(), handle, handle - QPoint(0, 30));
        QVERIFY(std::abs(floor().min - (first.min - 30)) <= 2 && floor().max == first.max);
        for (int step = 0; step < 4; ++step)
            editor.history().undo();
        QVERIFY(editor.level() == added);

        editor.whenAsked([](QDialog &dialog) { dialog.accept(); });
        editor.answerWithPath(scratch.path("baked.png"));
        editor.choose("Bake…");
        QVERIFY(editor.layer("Floor").isGroup() && editor.layer("Ceiling").isGroup());
        save(editor.level(), scratch.path("baked.tmx"));
        QCOMPARE(seenFrom(load(scratch.path("baked.tmx")), {}), seenFrom(editor.level(), {}));
        editor.history().undo();
        QVERIFY(editor.level() == added);
    }

    void survivesASaveInTiled()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed.");
        const Scratch scratch;
        const Level level = load(canyon);
        save(level, scratch.path("ours.tmx"));
        for (const auto &[format, name] : {std::pair("tmx", "theirs.tmx"), {"json", "theirs.tmj"}}) {
            QCOMPARE(
                runProgram("tiled", {"--export-map", format, scratch.path("ours.tmx"), scratch.path(name)})
                    .status,
                0);
            const Level theirs = load(scratch.path(name));
            for (int index = 1; index < 5; ++index)
                QVERIFY(theirs.layers[index].terrain == level.layers[index].terrain
                        && theirs.layers[index].properties.isEmpty());
            QCOMPARE(seenFrom(theirs, {1e9, 0}), seenFrom(level, {1e9, 0}));
        }
    }
};

QTEST_MAIN(TestTerrain)
#include "test_terrain.moc"
