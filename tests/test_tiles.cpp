#include "editor/animationframes.h"
#include "editor/tileeditor.h"
#include "editor/tilenotice.h"
#include "level/objects.h"
#include "level/tilesetedits.h"
#include "support/easel.h"

#include <QRandomGenerator>
#include <QSpinBox>
#include <QToolButton>

namespace {

// Of 16 px tiles. A tile looks the same at its column and row, whatever the sheet's size.
Picture sheetOf(QSize cells, int blue = 0)
{
    Picture picture;
    picture.path = "/sheet.png";
    picture.pixels = gradient(cells * 16, blue);
    picture.statedSize = picture.pixels.size();
    return picture;
}

// A map of one row that uses sheet.tsx, 4 by 2 tiles, and then other.png.
QString writeSharingLevel(const Scratch &folder, const QString &name, const QByteArray &objects = {})
{
    folder.write("sheet.png", sheetOf({4, 2}).pixels);
    folder.write("other.png", sheetOf({2, 1}, 200).pixels);
    folder.write("sheet.tsx",
                 R"(<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="8" columns="4">
        <image source="sheet.png" width="64" height="32"/><tile id="5" type="spike"/></tileset>)");
    folder.write(
        "spike.tx",
        R"(<template><tileset firstgid="1" source="sheet.tsx"/><object gid="6" width="16" height="16"/></template>)");
    return folder.write(name,
                        R"(<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="sheet.tsx"/>
        <tileset firstgid="9" name="other" tilewidth="16" tileheight="16"><image source="other.png"/></tileset>
        <layer id="1" name="ground" width="4" height="1"><data encoding="csv">2,6,10,0</data></layer>
        <objectgroup id="2" name="things">)"
                            + objects + "</objectgroup></map>");
}

void clickButton(const QWidget &owner, const QString &text)
{
    QCoreApplication::processEvents();
    for (QToolButton *button : owner.findChildren<QToolButton *>()) {
        if (button->isVisible() && button->text().startsWith(text))
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("no button " + text));
}

void typeInto(const QWidget &owner, const QString &key, const QString &text)
{
    QWidget *box = owner.findChild<QWidget *>(key)->focusProxy();
    QVERIFY(box->isVisible());
    box->setFocus();
    QTest::keySequence(box, QKeySequence::SelectAll);
    QTest::keyClicks(box, text);
    QTest::keyClick(box, Qt::Key_Return);
}

QString framesOf(const Level &level, int id)
{
    QStringList frames;
    for (const AnimationFrame &frame : level.tilesets[0].tiles.value(id).animation)
        frames << QString("%1:%2").arg(frame.tile).arg(frame.duration);
    return frames.join(' ');
}

TileEditor &shownEditor(Editor &editor)
{
    auto *tiles = editor.window.findChild<TileEditor *>();
    if (!tiles || !QTest::qWaitForWindowActive(tiles))
        qFatal("the tile editor did not open");
    return *tiles;
}

} // namespace

class TestTiles : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void framesAreAddedTimedMovedAndRemoved()
    {
        Easel easel;
        auto *panel = easel.window.findChild<TilesetView *>();
        QTest::mouseDClick(panel->viewport(), Qt::LeftButton, {}, panel->cellRect({0, 0}).center());
        const TileEditor &editor = shownEditor(easel);
        auto *sheet = editor.findChild<TilesetView *>();
        auto *strip = editor.findChild<AnimationStrip *>();
        Editor::drag(sheet->viewport(), sheet->cellRect({1, 0}).center(), sheet->cellRect({2, 0}).center());
        typeInto(editor, "duration", "20");
        QTest::mouseClick(sheet->viewport(), Qt::LeftButton, {}, sheet->cellRect({0, 0}).center());
        QCOMPARE(framesOf(easel.level(), 0), "1:20 2:20 0:20");

        const auto *preview = editor.findChild<AnimationPreview *>();
        const QImage first = preview->pixmap().toImage();
        QTRY_VERIFY(preview->pixmap().toImage() != first);

        QTest::mouseClick(strip->viewport(), Qt::LeftButton, {},
                          strip->visualItemRect(strip->item(2)).center());
        typeInto(editor, "duration", "500");
        clickButton(editor, "Move Earlier");
        QCOMPARE(framesOf(easel.level(), 0), "1:20 0:500 2:20");
        strip->model()->moveRow({}, 0, {}, 3); // As a drop does.
        QTRY_COMPARE(framesOf(easel.level(), 0), "0:500 2:20 1:20");
        QTest::keyClick(strip, Qt::Key_Delete);
        QCOMPARE(framesOf(easel.level(), 0), "2:20 1:20");
        QTest::keySequence(strip, QKeySequence::SelectAll);
        QTest::keyClick(strip, Qt::Key_Delete);
        QVERIFY(easel.level().tilesets[0].tiles.isEmpty() && easel.level().tilesets[0].tileOrder.isEmpty());
        QTest::keySequence(strip, QKeySequence::Undo);
        QCOMPARE(strip->count(), 2);
    }

    void pickedTilesAreEditedTogetherAndTheSceneFollows()
    {
        Easel easel([](Level &level) { level.layers[0].cells.set({15, 10}, 2); });
        easel.pickTiles(2, 4);
        easel.choose("Edit Tiles…");
        const TileEditor &editor = shownEditor(easel);
        typeInto(editor, "probability", "0.25");
        QCOMPARE(easel.level().tilesets[0].tileOrder, QList({1, 2, 3}));
        QCOMPARE(easel.level().tilesets[0].tile(3)->probability, 0.25);
        typeInto(editor, "probability", "1");
        QVERIFY(easel.level().tilesets[0].tiles.isEmpty());

        const QImage panel = easel.window.findChild<TilesetView *>()->grab().toImage();
        clickButton(editor, "Use Picked Tiles");
        QCOMPARE(framesOf(easel.level(), 1), "1:100 2:100 3:100");
        QVERIFY(easel.window.findChild<TilesetView *>()->grab().toImage() != panel); // The badge.
        const QImage scene = easel.framePicture();
        QTRY_VERIFY(easel.framePicture() != scene);
    }

    void collisionShapesOpenForOnePickedTile()
    {
        Easel easel;
        easel.pickTiles(2, 2);
        easel.choose("Edit Tiles…");
        easel.whenAsked([](QDialog &dialog) { dialog.reject(); });
        clickButton(shownEditor(easel), "Collision Shapes");
        QVERIFY(easel.wasAsked());
    }

    void anExternalTilesetIsSavedWithTheLevel()
    {
        const Scratch folder;
        Editor editor(
            writeSharingLevel(folder, "a.tmx", R"(<object id="1" template="spike.tx" x="48" y="16"/>)"));
        auto *panel = editor.window.findChild<TilesetView *>();
        QTest::mouseDClick(panel->viewport(), Qt::LeftButton, {}, panel->cellRect({1, 1}).center());
        const TileEditor &tiles = shownEditor(editor);
        typeInto(*tiles.findChild<QTabWidget *>()->currentWidget(), "class", "lava");
        QCOMPARE(effectiveClass(editor.level(), editor.layer("things").objects[0]), "lava");
        editor.choose("Settings…");
        typeInto(tiles, "name", "cave");
        typeInto(tiles, "y", "3");
        editor.choose("Save");
        const Tileset saved = load(folder.path("a.tmx")).tilesets[0];
        QCOMPARE(saved.path, folder.path("sheet.tsx"));
        QCOMPARE(saved.name, "cave");
        QCOMPARE(saved.tileOffset, QPoint(0, 3));
        QCOMPARE(saved.tile(5)->className, "lava");
    }

    void resizedSheetsKeepEveryLook()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 60; ++round) {
            Level level = levelWithTiles({20, 10}, {320, 160});
            level.tilesets.clear();
            for (int blue : {0, 100, 200})
                addTileset(level, sheetTileset(sheetOf({random.bounded(1, 6), random.bounded(1, 5)}, blue),
                                               {16, 16}, 0, 0));
            const int numbers = level.tilesets[2].firstGid + level.tilesets[2].gidSpan();
            const auto anyGid = [&] { return Gid(random.bounded(1, numbers)) | random.bounded(8U) << 29; };
            for (Tileset &tileset : level.tilesets) {
                const auto anyId = [&] { return random.bounded(tileset.statedCount); };
                tileset.describe(anyId()).animation = {{anyId(), 100, {}}, {anyId(), 100, {}}};
            }
            Layer &ground = addTileLayer(level);
            for (int cell = 0; cell < 200; ++cell)
                ground.cells.set({cell % 20, cell / 20}, anyGid());
            addObjectLayer(level).objects = {tileObject(anyGid(), {40, 40}), tileObject(anyGid(), {90, 90})};
            std::shuffle(level.tilesets.begin(), level.tilesets.end(), random);

            Level grown = level;
            for (Tileset &tileset : grown.tilesets)
                tileset.sheet.pixels =
                    sheetOf(tileset.sheetCells() + QSize(random.bounded(3), random.bounded(3)),
                            qBlue(tileset.sheet.pixels.pixel(0, 0)))
                        .pixels;
            QCOMPARE(fitToSheets(grown).lost, 0);
            for (const double seconds : {0.0, 0.15})
                QCOMPARE(seenFrom(grown, {}, 1, seconds), seenFrom(level, {}, 1, seconds));
            for (const Tileset &tileset : std::as_const(grown.tilesets))
                QCOMPARE(findTile(grown.tilesets, tileset.firstGid + tileset.gidSpan() - 1).tileset,
                         &tileset);
            const Level fitted = grown;
            fitToSheets(grown);
            QVERIFY(grown == fitted);
        }
    }

    void terrainsFollowAndLostColumnsAreCounted()
    {
        Level level = levelWithTiles({4, 1}, {64, 16});
        level.tilesets = {sheetTileset(sheetOf({4, 2}), {16, 16}, 0, 0)};
        WangSet &set = level.tilesets[0].wangSets.emplace_back();
        set.tile = 4;
        set.colors.emplace_back().tile = 5;
        set.tiles = {{.tile = 3, .colors = {}, .unknowns = {}}, {.tile = 6, .colors = {}, .unknowns = {}}};
        level.tilesets[0].describe(4).animation = {{7, 1, {}}, {5, 2, {}}};
        addTileLayer(level).cells.writeRow({}, std::array<Gid, 3>{4, 7 | gid::flipX, 8});
        level.tilesets[0].sheet.pixels = sheetOf({3, 2}).pixels;
        QCOMPARE(fitToSheets(level).lost, 2);
        QCOMPARE(level.layers[0].cells.bounds(), QRect(1, 0, 1, 1));
        QCOMPARE(level.layers[0].cells.at({1, 0}), 6 | gid::flipX);
        QCOMPARE(framesOf(level, 3), "4:2");
        const WangSet &after = level.tilesets[0].wangSets[0];
        QCOMPARE(QList({after.tile, after.colors[0].tile, after.tiles[0].tile, int(after.tiles.size())}),
                 QList({3, 4, 5, 1}));
    }

    void aWrongOrAbsentStatementMovesNothing()
    {
        for (const auto &[columns, width] : {std::pair(3, 64), {3, 0}, {0, 0}, {4, 32}, {3, 32}, {4, 70}}) {
            Level level = levelWithTiles({4, 1}, {64, 16});
            level.tilesets = {sheetTileset(sheetOf({4, 2}), {16, 16}, 0, 0)};
            level.tilesets[0].statedColumns = columns;
            level.tilesets[0].sheet.statedSize.setWidth(width);
            addTileLayer(level).cells.set({}, 6);
            Level fitted = level;
            fitToSheets(fitted);
            QVERIFY(fitted == level);
        }
    }

    void levelsThatShareAWidenedSheetAllKeepTheirLook()
    {
        const Scratch folder;
        const QByteArray spike = R"(<object id="1" template="spike.tx" x="48" y="16"/>)";
        const QString a = writeSharingLevel(folder, "a.tmx", spike);
        const QString b = writeSharingLevel(folder, "b.tmx", spike);
        const QImage look = seenFrom(load(a), {});
        folder.write("sheet.png", sheetOf({6, 2}).pixels);
        QVERIFY(seenFrom(load(a), {}) != look);

        Editor editor(a);
        const auto &notice = *editor.window.findChild<TileNotice *>();
        QCOMPARE(seenFrom(editor.level(), {}), look);
        QVERIFY(notice.isVisible());
        QCOMPARE(editor.history().count(), 1);
        editor.choose("Save");
        QCOMPARE(seenFrom(load(a), {}), look);
        QCOMPARE(load(a).tilesets[0].tile(7)->className, "spike");

        editor.openInstead(b); // It cannot be known which width this one is numbered for.
        QCOMPARE(editor.layer("ground").cells.at({1, 0}), 6);
        clickButton(notice, "Renumber from 4");
        QCOMPARE(seenFrom(editor.level(), {}), look);
        QVERIFY(!notice.isVisible());
        editor.choose("Save");

        folder.write("sheet.png", sheetOf({7, 3}).pixels); // From now on it can.
        for (const QString &path : {a, b}) {
            editor.openInstead(path);
            QCOMPARE(seenFrom(editor.level(), {}), look);
            editor.choose("Save");
        }
        editor.openInstead(a);
        QVERIFY(!notice.isVisible() && !editor.window.isWindowModified());
    }

    void scatteredTilesFollowTheirTileset()
    {
        const Scratch folder;
        Level level = load(writeSharingLevel(folder, "a.tmx"));
        Terrain terrain;
        terrain.coins.tileset = level.tilesets[0].name = "sheet";
        terrain.coins.tile = 5;
        addObjectLayer(level).terrain = Shared(terrain);
        level.tilesets[0].sheet.pixels = sheetOf({6, 2}).pixels;
        fitToSheets(level);
        editTileset(level, 0, [](Tileset &tileset) { tileset.name = "gems"; });
        const Scatter coins = level.layers.last().terrain->coins;
        QCOMPARE(std::pair(coins.tileset, coins.tile), std::pair(QString("gems"), 7));
    }

    void theOldNumbersCanBeKept()
    {
        const Scratch folder;
        const QString path = writeSharingLevel(folder, "a.tmx");
        folder.write("sheet.png", sheetOf({6, 2}).pixels);
        const QImage look = seenFrom(load(path), {});
        Editor editor(path);
        clickButton(*editor.window.findChild<TileNotice *>(), "Keep Old Numbers");
        editor.choose("Save");
        editor.openInstead(path);
        QCOMPARE(editor.history().count(), 0);
        QCOMPARE(seenFrom(editor.level(), {}), look);
    }

    void aLocatedOrReplacedPictureKeepsTheLook()
    {
        const Scratch folder;
        const QString path = writeSharingLevel(folder, "a.tmx");
        const QImage look = seenFrom(load(path), {});
        QFile::remove(folder.path("sheet.png"));
        Editor editor(path);
        editor.answerWithPath(folder.write("new/sheet.png", sheetOf({5, 2}).pixels));
        editor.choose("Locate Missing File…");
        QCOMPARE(seenFrom(editor.level(), {}), look);
        editor.answerWithPath(folder.write("wide.png", sheetOf({9, 2}).pixels));
        editor.choose("Replace Picture…");
        QCOMPARE(editor.level().tilesets[0].statedColumns, 9);
        QCOMPARE(seenFrom(editor.level(), {}), look);

        editor.whenAsked([](QDialog &dialog) {
            dialog.findChild<QSpinBox *>("spacing")->setValue(2);
            dialog.accept();
        });
        editor.choose("Cut Sheet Again…");
        QCOMPARE(editor.level().tilesets[0].statedColumns, 8);
        QCOMPARE(editor.layer("ground").cells.at({1, 0}), 10); // Still the second of the second row.
    }

    void aCollectionGrowsPastTheNextTileset()
    {
        Easel easel([](Level &level) {
            level.tilesets.prepend(collectionTileset("props", {sheetOf({1, 1})}));
            level.tilesets[1].firstGid = 2;
            level.layers[0].cells.writeRow({}, std::array<Gid, 3>{1, 2, 3});
        });
        const QImage look = seenFrom(easel.level(), {});
        easel.answerWithPath(easel.folder.write("tree.png", filled({16, 40}, Qt::green)));
        easel.choose("Add Pictures…");
        QCOMPARE(easel.level().tilesets[0].tileOrder, QList({0, 1}));
        QCOMPARE(easel.rows({0, 0, 3, 1}), "134");
        QCOMPARE(seenFrom(easel.level(), {}), look);
    }

    void removingAUsedTilesetAsksFirst()
    {
        const Scratch folder;
        Editor editor(writeSharingLevel(
            folder, "a.tmx",
            R"(<object id="1" gid="3"/><object id="2" gid="9"/><object id="3" template="spike.tx"/>)"));
        editor.answer(QMessageBox::Cancel);
        editor.choose("Remove Tileset");
        QCOMPARE(editor.history().count(), 0);
        editor.answer(QMessageBox::Ok);
        editor.choose("Remove Tileset");
        QCOMPARE(editor.level().tilesets.size(), 1);
        QCOMPARE(editor.layer("ground").cells.bounds(), QRect(2, 0, 1, 1));
        QCOMPARE(editor.layer("things").objects.size(), 2);
        QCOMPARE(editor.layer("things").objects[0].id, 2);
    }
};

QTEST_MAIN(TestTiles)
#include "test_tiles.moc"
