#include "formats/scalars.h"
#include "level/terrainfields.h"
#include "level/terrainscatter.h"
#include "level/wangsets.h"
#include "support/editor.h"
#include "support/playground.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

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
        for (int round = 0; round < 200; ++round) {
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
};

QTEST_MAIN(TestTerrain)
#include "test_terrain.moc"
