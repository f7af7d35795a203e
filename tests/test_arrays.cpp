#include "formats/arrays.h"
#include "level/error.h"
#include "level/layertree.h"
#include "support/files.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

namespace {

// As in "name: 1 2/3 4; other: 5".
QString spelled(const QList<NumberArray> &arrays)
{
    QStringList all;
    for (const NumberArray &array : arrays) {
        QStringList rows;
        for (const QList<int> &row : array.rows) {
            QStringList numbers;
            for (const int number : row)
                numbers << QString::number(number);
            rows << numbers.join(' ');
        }
        all << array.name + ": " + rows.join('/');
    }
    return all.join("; ");
}

Level levelOf(const QList<NumberArray> &arrays, Numbering numbering = Numbering::FromZero)
{
    Progress progress;
    return levelFromArrays(arrays, {}, {8, 8}, numbering, progress);
}

QImage sheetOfFourTiles()
{
    QImage sheet(16, 16, QImage::Format_ARGB32);
    sheet.fill(Qt::red);
    return sheet;
}

void addRow(const char *tag, const QString &text, const QString &expected)
{
    QTest::newRow(tag) << text << expected;
}

} // namespace

class TestArrays : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addRow("tutorial", "var ground = [[172, 79], [-1, 0]];", "ground: 172 79/-1 0");
        addRow("several", "const a = [1, 2]\nlet земля = [[3], [4, 5,],], c = [6]",
               "a: 1 2; земля: 3/4 5; c: 6");
        addRow("comments", "// var x = [9]\nvar a = [ /* [8] */ 1, // 7\n 2];", "a: 1 2");
        addRow("other code", R"(s = "b = [9]"; t = `c = [8]
               `; r = /['[0]/; d = e / 2; f = m[0][1]; g = [0.5, 1]; h = ["x"]; i = []; dash([4, 2]);
               j = [[0, 0], [w, m[1]]]; k = m?.[3]; a = [7];)",
               "a: 7");
        addRow("keys", R"(map = {cols: 2, tiles: [1, 2], "far hills": [[3]], all: [{data: [4]}]})",
               "tiles: 1 2; far hills: 3; data: 4");
        addRow("wrapped", "export const a = Object.freeze([[1]]); this.b = new Uint8Array([2]);",
               "a: 1; b: 2");
        addRow("typed", "const a: number[][] = [[1]];", "a: 1");
        addRow("three deep", "var layers = [[[1], [2]], [[3]]];", "layers: 1/2; layers 2: 3");
        addRow("spellings", "a = [0x1F, 010, 2.0, +3, 1_000, null, , 4]", "a: 31 10 2 3 1000 -1 -1 4");
        addRow("from a web page", "var\u00a0a\u00a0=\u00a0[1,\u00a02]", "a: 1 2");
        addRow("bare", "[[1, 2], [], [3]]", "pasted: 1 2//3");
        addRow("bare and flat", "[1, 2]", "pasted: 1 2");
        addRow("loose rows", "  [1, 2],\n  [3, 4],\n", "pasted: 1 2/3 4");
        addRow("commas", "1,2,\r\n3, 4\r\n", "pasted: 1 2/3 4");
        addRow("old Mac", "1,2\r3,4", "pasted: 1 2/3 4");
        addRow("semicolons", "sep=;\n1,0;2,00\n\"3\";-1", "pasted: 1 2/3 -1");
        addRow("cells", "\t1\t\t2\n\t\t\t\n3.0\t\t\t\n\t\t\t\n", "pasted: -1 1 -1 2//3");
        addRow("indented", "\t1,\t2,\n\t3,\t4", "pasted: 1 2/3 4");
        addRow("spaces", "Level 1\n 1  2\n10 \u22121", "pasted: 1 2/10 -1");
        addRow("title", "\"Cave; part [2], draft\",,\n,,\nA,B,C\n1,2,3\n\n4,5,6", "pasted: 1 2 3/4 5 6");
        addRow("empty sky", ",,\n,1,", "pasted: /-1 1");
        addRow("exponents", "1.72E+02,7.9E+01", "pasted: 172 79");
    }

    void reads()
    {
        QFETCH(const QString, text);
        QTEST(spelled(parseArrays(text, "pasted")), "expected");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        addRow("nothing", "", "in:1: there are no tile numbers");
        addRow("only code", "a = [];", "in:1: there is no array of tile numbers");
        addRow("cut short", "a = [[1, 2],\n[3", "in:2: the file ends inside an array");
        addRow("unclosed", "a = [[1, 2],\n[3];\nb = [4];", "in:2: a closing bracket is missing");
        addRow("no comma", "a = [1,\n2 3]", "in:2: a comma is missing before this number");
        addRow("no comma after a row", "a = [[1, 2]\n[3, 4]]", "in:2: a comma is missing before this row");
        addRow("slip", "a = [1]; b = [[1,2,3,4,5,6],\n[1,2,3,4,5,O]]", "in:2: “O” is not a tile number");
        addRow("fraction", "a = [1,\n1.5]", "in:2: “1.5” is not a tile number");
        addRow("huge", "1,2\n3,99999999999", "in:2: “99999999999” is not a tile number");
        addRow("word", "1,2\n3,wall", "in:2: “wall” is not a tile number");
        addRow("word in the only row", "1,wall", "in:1: “wall” is not a tile number");
        addRow("thousands", "1;2\n1.000;3", "in:2: “1.000” may be a decimal");
        addRow("quote", "1,2\n\"3,4", "in:2: a quotation mark is never closed");
        addRow("wide", QString("1,").repeated(65537), "in:1: there are more cells along one side");
        addRow("wide array", "a=[" + QString("1,").repeated(65537) + ']', "in:1: there are more cells along");
        addRow("many", QString("a=[1];").repeated(4097), "in:1: there are more layers");
    }

    void refuses()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(failureOf([&] { parseArrays(text, "in"); }).left(expected.size()), expected);
    }

    void readsUtf16UnderAnUpperCaseName()
    {
        const Scratch scratch;
        QStringEncoder encode(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QString path = scratch.write("Пещера.CSV", QByteArray(encode(QString("1\t2\r\n3\t4\r\n"))));
        QCOMPARE(spelled(readArrays(path)), "Пещера: 1 2/3 4");
        QCOMPARE(spelled(readArrays(scratch.write("a.JS", "\xef\xbb\xbfvar b = [5];"))), "b: 5");
    }

    void layerCoversBothLevelAndArray()
    {
        const Level level = blankLevel({2, 5}, {8, 8}, "old");
        const NumberArray array{"new", {{0, 1, -1}, {2}}};
        const Layer layer = layerFromArray(level, array, 10, Numbering::FromZero);
        QCOMPARE(layer.size, QSize(3, 5));
        QCOMPARE(layer.cells.at({0, 0}), 10U);
        QCOMPARE(layer.cells.at({2, 0}), 0U);
        QCOMPARE(layer.cells.at({1, 1}), 0U);
        const Layer fromOne = layerFromArray(level, array, 10, Numbering::FromOne);
        QCOMPARE(fromOne.cells.at({0, 0}), 0U);
        QCOMPARE(fromOne.cells.at({0, 1}), 11U);
        QVERIFY(failureOf([&] {
                    layerFromArray(level, {"a", {{(1 << 28) - 5}}}, 10, Numbering::FromZero);
                }).contains("too large"));
    }

    void refusesALevelOverTheLimit()
    {
        const QList<NumberArray> arrays{{"wide", {QList<int>(60000, 1)}}, {"tall", QList<QList<int>>(60000)}};
        QVERIFY(failureOf([&] { levelOf(arrays); }).contains("cells in all layers"));
    }

    void exportReadsBackAlike()
    {
        QRandomGenerator random(3);
        const QStringList names{"", "a", "a", "a_2", "2 небо", "var", "x\n*/ = [1]", "🙂"};
        for (int round = 0; round < 100; ++round) {
            const Numbering numbering = round % 2 ? Numbering::FromOne : Numbering::FromZero;
            Level level = levelOf({});
            level.size = {random.bounded(1, 40), random.bounded(1, 40)};
            for (int count = random.bounded(1, 6); count > 0; --count) {
                Layer layer = newLayer(level, LayerKind::Tiles, names[random.bounded(names.size())]);
                for (int tiles = random.bounded(60); tiles > 0; --tiles)
                    layer.cells.set({random.bounded(level.size.width()), random.bounded(level.size.height())},
                                    random.bounded(500));
                addLayer(level, layer, {});
            }
            const QByteArray code = exportArrays(level, "out", "map", numbering).files.at(0).pieces.join();
            const Level back = levelOf(parseArrays(code, "map.js"), numbering);
            QCOMPARE(back.size, level.size);
            QCOMPARE(back.layers.size(), level.layers.size());
            for (qsizetype i = 0; i < level.layers.size(); ++i)
                QVERIFY(back.layers[i].cells == level.layers.at(i).cells);
        }
    }

    void exportMakesIdentifiersAndNamesItsLosses()
    {
        Level level =
            levelOf({{"Far hills", {{0}}}, {"Far-hills", {{1}}}, {"2 небо", {{7}}}, {"new", {{-1}}}});
        level.tilesets << level.tilesets.first();
        level.tilesets.last().name = "Trees";
        level.tilesets.last().firstGid = 6;
        level.layers[0].cells.set({0, 0}, 1 | gid::flipX);
        level.layers[1].speed = {0.5, 1};
        addLayer(level, newLayer(level, LayerKind::Objects, "Enemies"), {});

        const ExportedArrays exported = exportArrays(level, "out", "map", Numbering::FromZero);
        QCOMPARE(exported.files.at(0).path, "out/map.js");
        QCOMPARE(spelled(parseArrays(exported.files.at(0).pieces.join(), {})),
                 "Far_hills: 0; Far_hills_2: 1; _2_небо: 7; new_: -1");
        const QString notes = exported.notes.join('\n');
        for (const char *part :
             {"“Far hills”: the flips", "“Far-hills”: speed", "“Enemies”", "“Trees” from 5"})
            QVERIFY2(notes.contains(part), part);
    }

    void exportCountsInTheTilesetInUseFromTheFirstCell()
    {
        Level level = levelOf({{"a", {}}});
        level.infinite = true;
        level.tilesets << level.tilesets.first();
        level.tilesets.last().firstGid = 100;
        level.layers[0].cells.set({-3, -1}, 100);
        level.layers[0].cells.set({-2, 0}, 104);
        const ExportedArrays exported = exportArrays(level, "out", "map", Numbering::FromOne);
        QCOMPARE(spelled(parseArrays(exported.files.at(0).pieces.join(), {})), "a: 1 0/0 5");
        QVERIFY(exported.notes.contains("The arrays begin at cell -3, -1."));
    }

    void commandsConvertAndExport()
    {
        const Scratch scratch;
        const QString map = scratch.path("map.tmx");
        const Outcome converted =
            runDiorama({"convert", scratch.write("in.js", "var a = [[0, 4], [1]];"), map, "--zero-empty",
                        "--tileset", scratch.write("sheet.png", sheetOfFourTiles()), "--tile", "8x8"});
        QCOMPARE(converted.errors, "");
        QCOMPARE(converted.status, 0);
        const Level level = load(map);
        QCOMPARE(level.tilesets.at(0).statedCount, 4);
        QCOMPARE(level.layers.at(0).cells.at({1, 0}), 4U);

        const Outcome exported = runDiorama({"export", "arrays", map, scratch.path("new/folder")});
        QCOMPARE(exported.errors, "");
        QCOMPARE(spelled(readArrays(scratch.path("new/folder/map.js"))), "a: -1 3/0 -1");
    }

    void convertWarnsAboutTheSheet()
    {
        const Scratch scratch;
        const QStringList command{"convert", scratch.write("in.csv", "4"), scratch.path("map.tmj")};
        const QList<std::pair<QStringList, QString>> cases{
            {{}, "no pictures"},
            {{"--tile", "8x8", "--tileset", scratch.path("gone.png")}, "gone.png: the file is missing"},
            {{"--tile", "8x8", "--tileset", scratch.write("sheet.png", sheetOfFourTiles())}, "has 4 tiles"}};
        for (const auto &[options, warning] : cases) {
            const Outcome outcome = runDiorama(command + options);
            QCOMPARE(outcome.status, 0);
            QVERIFY2(outcome.errors.contains(warning), qPrintable(outcome.errors));
            QCOMPARE(load(command.last()).layers.at(0).cells.at({0, 0}), 5U);
        }
    }

    void commandsFailWithoutWriting()
    {
        const Scratch scratch;
        const QString input = scratch.write("in.csv", "1,2\n3,x");
        const QString output = scratch.write("map.tmx", "before");
        const Outcome outcome = runDiorama({"convert", input, output});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.errors.contains("in.csv:2: “x”"));
        QCOMPARE(runDiorama({"convert", input, output, "--tileset", "a.png"}).status, 2);
        QCOMPARE(runDiorama({"convert", input, output, "--tile", "70000x8"}).status, 2);
        QCOMPARE(runDiorama({"convert", input, output, "--level", "A"}).status, 2);
        QCOMPARE(runDiorama({"convert", output, output, "--zero-empty"}).status, 2);
        QCOMPARE(runDiorama({"export", "pottery", output, scratch.path("out")}).status, 2);
        QCOMPARE(runDiorama({"export", "arrays", output, scratch.path("out")}).status, 1);
        QCOMPARE(scratch.read("map.tmx"), "before");
        QVERIFY(!QFileInfo::exists(scratch.path("out")));
    }
};

QTEST_GUILESS_MAIN(TestArrays)
#include "test_arrays.moc"
