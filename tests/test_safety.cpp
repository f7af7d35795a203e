#include "editor/conflictbar.h"
#include "editor/leveltabs.h"
#include "formats/levelfile.h"
#include "level/objects.h"
#include "level/region.h"
#include "level/tilesetedits.h"
#include "support/art.h"
#include "support/editor.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

// Two levels, a.tmx and b.tmx, that share tiles.tsx. The first also has an instance of crate.tx.
void writeSharingLevels(const Scratch &folder)
{
    Level level = load(writeSmallLevel(folder));
    level.tilesets[0].path = folder.path("tiles.tsx");
    save(level, folder.path("b.tmx"));
    const Template crate{folder.path("crate.tx"), true, level.tilesets, tileObject(2, {}), {}};
    writeFiles({encodeTileset(level.tilesets[0]), encodeTemplate(crate)});
    level.layers.last().objects << instanceOf(Shared(crate), {60, 400});
    save(level, folder.path("a.tmx"));
}

void setProbability(Editor &editor, int tile, double probability)
{
    editor.window.document().edit("Change", [&](Level &level) {
        editTiles(level, 0, {tile}, [&](Tile &each) { each.probability = probability; });
    });
}

double probabilityOf(const Level &level, int id)
{
    const Tile *tile = level.tilesets[0].tile(id);
    return tile ? tile->probability : 1;
}

void clickTab(Editor &editor, int index)
{
    auto *tabs = editor.window.findChild<LevelTabs *>();
    QCoreApplication::processEvents();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).topLeft() + QPoint(12, 10));
}

void clickButton(QWidget &parent, const QString &text)
{
    const QList<QPushButton *> buttons = parent.findChildren<QPushButton *>();
    const auto button = std::ranges::find(buttons, text, &QPushButton::text);
    QVERIFY(button != buttons.end());
    QTest::mouseClick(*button, Qt::LeftButton);
}

QStringList recoveryCopies()
{
    QStringList paths;
    for (QDirIterator each(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation), {"*.tmx"},
                           QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        paths << each.next();
    return paths;
}

// Another instance, which edits a level, its tileset and an untitled level until it is killed.
int workUntilKilled(const QString &path, const QByteArray &dataHome)
{
    prepareApplication();
    qputenv("XDG_DATA_HOME", dataHome);
    Editor editor;
    editor.type("parallaxx", "3");
    editor.window.open(path);
    editor.type("parallaxx", "2");
    setProbability(editor, 1, 7);
    for (int width = 100;; ++width) { // With never a pause.
        editor.window.document().edit("Change", [&](Level &level) { level.view.setWidth(width); });
        QTest::qWait(20);
    }
}

} // namespace

class TestSafety : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { QSettings().clear(); }

    void tabsKeepTheirHistoryCameraAndLayerAlsoAfterARestart()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        {
            Editor editor(folder.path("a.tmx"));
            editor.clickRow("hills");
            editor.type("parallaxx", "0.5");
            editor.window.view().lookAt({900, 200}, 2);
            QVERIFY(editor.window.open(folder.path("b.tmx")));
            QVERIFY(!editor.history().canUndo() && !editor.window.isWindowModified());
            editor.type("parallaxx", "0.7");
            clickTab(editor, 0);
            QCOMPARE(std::pair(editor.camera().focus(), editor.tree().currentId()),
                     std::pair(QPointF(900, 200), editor.layer("hills").id));
            editor.press(QKeySequence::Undo);
            QCOMPARE(editor.layer("hills").speed.x(), 1);
            editor.press(QKeySequence::Redo);
            editor.choose("Save All");
            QCOMPARE(load(folder.path("b.tmx")).layers[2].speed.x(), 0.7);
            QVERIFY(editor.window.open(folder.path("./a.tmx")));
            QCOMPARE(editor.window.document().levels().size(), 2);
            QVERIFY(editor.window.close());
        }
        Editor editor;
        editor.window.begin({});
        QCOMPARE(editor.window.document().levels().size(), 2);
        QCOMPARE(editor.window.document().name(), "a.tmx");
        QCOMPARE(std::tuple(editor.camera().focus(), editor.camera().zoom(), editor.tree().currentId()),
                 std::tuple(QPointF(900, 200), 2.0, editor.layer("hills").id));
        editor.type("parallaxx", "4");
        editor.answer(QMessageBox::Cancel);
        editor.choose("Close");
        QCOMPARE(editor.window.document().name(), "a.tmx");
        editor.answer(QMessageBox::Discard);
        editor.choose("Close");
        editor.choose("Close");
        QCOMPARE(editor.window.document().name(), "Untitled");
    }

    void aSharedTilesetIsOneThing()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        Editor editor(folder.path("a.tmx"));
        setProbability(editor, 0, 2);
        editor.window.open(folder.path("b.tmx"));
        QCOMPARE(probabilityOf(editor.level(), 0), 2);
        editor.type("parallaxx", "0.7");
        setProbability(editor, 1, 3);
        clickTab(editor, 0);
        editor.press(QKeySequence::Undo); // Takes back its own edit, and leaves the other's.
        clickTab(editor, 1);
        QCOMPARE(std::pair(probabilityOf(editor.level(), 0), probabilityOf(editor.level(), 1)),
                 std::pair(1.0, 3.0));
        QVERIFY(editor.window.document().levels()[0]->isModified());
        editor.press(QKeySequence::Save);
        QVERIFY(!editor.window.document().levels()[0]->isModified());
        QCOMPARE(probabilityOf(load(folder.path("a.tmx")), 1), 3);
    }

    void aTilesetThatIsAddedAndThenEditedIsSaved()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        Editor editor;
        editor.drop({folder.path("tiles.tsx")});
        QTRY_COMPARE(editor.level().tilesets.size(), 1);
        setProbability(editor, 2, 5);
        editor.answerWithPath(folder.path("new.tmx"));
        editor.press(QKeySequence::Save);
        QCOMPARE(probabilityOf(load(folder.path("b.tmx")), 2), 5);
    }

    void replacedPicturesShowHoweverTheyAreWritten()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.type("parallaxx", "2");
        const QString sky = editor.layer("sky").picture.path;
        const auto seen = [&] { return editor.framePicture().pixelColor(200, 20); };
        for (const QColor color : {Qt::red, Qt::green, Qt::yellow, Qt::cyan}) {
            const QString next = folder.write("next.png", filled({256, 200}, color));
            const QByteArray bytes = folder.read("next.png");
            if (color == Qt::green || color == Qt::cyan) {
                QCOMPARE(rename(qPrintable(next), qPrintable(sky)), 0);
            } else {
                const QColor before = seen();
                folder.write(QDir(folder.path()).relativeFilePath(sky), bytes.first(bytes.size() / 2));
                QTest::qWait(color == Qt::red ? 450 : 0);
                QCOMPARE(seen(), before);
                folder.write(QDir(folder.path()).relativeFilePath(sky), bytes);
            }
            QTRY_COMPARE(seen(), color);
        }
        QCOMPARE(editor.history().count(), 1);
        editor.press(QKeySequence::Undo);
        QCOMPARE(seen(), QColor(Qt::cyan));
        QVERIFY(!editor.window.isWindowModified());
    }

    void changedTilesetsTemplatesAndSheetsAreTakenUp()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        Editor editor(folder.path("a.tmx"));
        setProbability(editor, 0, 2);
        Template crate = *editor.layer("things").objects.last().prototype;
        crate.object.name = "barrel";
        Tileset outside = load(folder.path("b.tmx")).tilesets[0];
        outside.describe(1).probability = 9;
        writeFiles({encodeTemplate(crate), encodeTileset(outside)});
        QTRY_COMPARE(editor.layer("things").objects.last().name, "barrel");
        QTRY_COMPARE(probabilityOf(editor.level(), 1), 9);
        QCOMPARE(probabilityOf(editor.level(), 0), 2);
        editor.press(QKeySequence::Undo);
        QCOMPARE(std::pair(probabilityOf(editor.level(), 0), probabilityOf(editor.level(), 1)),
                 std::pair(1.0, 9.0));
        QCOMPARE(editor.layer("things").objects.last().name, "barrel");
        QVERIFY(!editor.window.isWindowModified());

        const QImage before = editor.framePicture();
        const Picture sheet = editor.level().tilesets[0].sheet;
        QVERIFY(sheet.pixels.copy(0, 0, 160, 32).save(sheet.path));
        QTRY_COMPARE(editor.level().tilesets[0].statedColumns, 10);
        QCOMPARE(editor.framePicture(), before);
    }

    void aWiderSheetRenumbersEveryOpenLevel()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        Level other = load(folder.path("b.tmx"));
        const Picture sheet = other.tilesets[0].sheet;
        QVERIFY(gradient({32, 48}).save(sheet.path));
        other.tilesets[0].sheet.statedSize = {32, 48};
        other.tilesets[0].statedColumns = 2;
        writeFiles({encodeTileset(other.tilesets[0])});
        const QImage look = seenFrom(load(folder.path("b.tmx")), {0, 300});

        Editor editor(folder.path("b.tmx"));
        editor.window.open(folder.path("a.tmx"));
        QVERIFY(gradient({64, 48}).save(sheet.path));
        QTRY_COMPARE(editor.level().tilesets[0].statedColumns, 4);
        editor.press(QKeySequence::Save);
        QVERIFY(editor.window.document().levels()[0]->isModified());
        editor.choose("Save All");
        QCOMPARE(seenFrom(load(folder.path("b.tmx")), {0, 300}), look);
    }

    void aLevelWhoseFolderHasGoneIsNotClosedUnasked()
    {
        const Scratch folder;
        const Scratch elsewhere;
        Editor editor(writeSmallLevel(folder));
        QDir(folder.path()).removeRecursively();
        QTRY_VERIFY(editor.window.isWindowModified());
        editor.answerWithPath(elsewhere.path("rescued.tmx"));
        editor.answer(QMessageBox::Ok);
        editor.choose("Save As…");
        QVERIFY(editor.lastMessage().contains("tiles.png") && !editor.window.isWindowModified());
    }

    void savingKeepsLinksAndPermissions()
    {
        const Scratch folder;
        const QString path = writeSmallLevel(folder);
        const auto permissions = QFile::permissions(path) & ~(QFile::ReadGroup | QFile::ReadOther);
        QVERIFY(QFile::setPermissions(path, permissions) && QFile::link(path, folder.path("link.tmx")));
        Editor editor(folder.path("link.tmx"));
        editor.type("parallaxx", "2");
        editor.press(QKeySequence::Save);
        QVERIFY(QFileInfo(folder.path("link.tmx")).isSymLink() && QFile::permissions(path) == permissions);
        QCOMPARE(load(path).layers[2].speed.x(), 2);
    }

    void aLevelChangedOnDiskReloadsOrAsks()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        const QByteArray first = folder.read("level.tmx");
        folder.write("level.tmx", first.first(300));
        QTest::qWait(450);
        folder.write("level.tmx", QByteArray(first).replace("hills", "downs"));
        QTRY_VERIFY(editor.layerNames().contains("downs"));
        QVERIFY(!editor.window.isWindowModified());
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.layerNames().contains("hills") && editor.window.isWindowModified());

        auto *bar = editor.window.findChild<ConflictBar *>();
        folder.write("level.tmx", QByteArray(first).replace("hills", "dunes"));
        QTRY_VERIFY(bar->isVisible());
        clickButton(*bar, "&Keep Mine");
        QVERIFY(editor.layerNames().contains("hills") && !bar->isVisible());
        folder.write("level.tmx", QByteArray(first).replace("hills", "peaks!"));
        QTRY_VERIFY(bar->isVisible());
        clickButton(*bar, "&Reload");
        QVERIFY(editor.layerNames().contains("peaks!"));
        editor.press(QKeySequence::Undo);
        editor.press(QKeySequence::Save); // Without a question, since that version has been seen.
        QVERIFY(folder.read("level.tmx").contains("hills"));
    }

    void aFullDiskIsReportedAndSaveAsIsOffered()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        const QByteArray before = folder.read("level.tmx");
        editor.type("parallaxx", "2");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{2000, usual.rlim_max};
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        editor.whenAsked([&](QDialog &dialog) {
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(editor.window.isWindowModified());
            clickButton(dialog, "Save &As…");
        });
        editor.answerWithPath(folder.path("elsewhere.tmx"));
        editor.press(QKeySequence::Save);
        QCOMPARE(folder.read("level.tmx"), before);
        QVERIFY(load(folder.path("elsewhere.tmx")).layers[2].speed.x() == 2
                && !editor.window.isWindowModified());
    }

    void anEditDuringASaveStaysUnsaved()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.type("parallaxx", "2");
        const QList<QAction *> actions = editor.window.findChildren<QAction *>();
        QAction *saving = *std::ranges::find(actions, "&Save", &QAction::text);
        QMetaObject::invokeMethod(
            &editor.window, [&] { setProbability(editor, 0, 4); }, Qt::QueuedConnection);
        saving->trigger();
        const Level saved = load(folder.path("level.tmx"));
        QCOMPARE(std::pair(saved.layers[2].speed.x(), probabilityOf(saved, 0)), std::pair(2.0, 1.0));
        QCOMPARE(probabilityOf(editor.level(), 0), 4);
        QVERIFY(editor.window.isWindowModified());
    }

    void aKillDuringASaveLeavesWholeFiles()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        const Level first = load(folder.path("b.tmx"));
        std::array<QList<OutputFile>, 2> versions;
        for (int i = 0; i < 2; ++i) {
            Level level = first;
            level.tilesets[0].describe(0).probability = 2 + i;
            rewrite(level.layers[2].cells, rectangleRegion({{}, level.size}),
                    [i](QPoint, Gid) { return 1 + i; });
            Progress progress;
            versions[i] = encodeLevel(level, folder.path("b.tmx"), progress, &first).files;
            QCOMPARE(versions[i].size(), 2);
        }
        writeFiles(versions[0]);
        QRandomGenerator random(1);
        QSet<QByteArray> seen;
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> started{};
            QCOMPARE(pipe(started.data()), 0);
            const pid_t child = fork();
            if (child == 0) {
                close(started[1]);
                for (int turn = round;; ++turn)
                    writeFiles(versions[turn % 2]);
            }
            char nothing = 0;
            close(started[1]);
            QCOMPARE(read(started[0], &nothing, 1), 0);
            close(started[0]);
            usleep(random.bounded(round % 20 == 0 ? 200'000 : 5000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            for (int file = 0; file < 2; ++file) {
                const QByteArray bytes = folder.read(QFileInfo(versions[0][file].path).fileName());
                QVERIFY(bytes == versions[0][file].pieces.join() || bytes == versions[1][file].pieces.join());
                seen << bytes;
            }
        }
        QCOMPARE(seen.size(), 4); // So the saves did get on.
    }

    void aRecoveredUntitledLevelStaysOpenAndSavesItsTileset()
    {
        const Scratch folder;
        writeSharingLevels(folder);
        const QDir crashed(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                           + "/recovery/crashed");
        for (const bool editsTileset : {false, true}) {
            {
                Editor editor;
                editor.window.document().open(load(folder.path("b.tmx")), {}, false);
                editor.type("parallaxx", "2");
                setProbability(editor, 1, editsTileset ? 6 : 1);
                QTRY_COMPARE(recoveryCopies().size(), 1);
                QVERIFY(crashed.mkpath(".")
                        && QFile::copy(recoveryCopies().first(), crashed.filePath("1.tmx")));
            }
            Editor editor;
            editor.whenAsked([](QDialog &dialog) { clickButton(dialog, "&Recover"); });
            editor.choose("Recover Unsaved Work…");
            editor.window.open(folder.path("a.tmx"));
            QCOMPARE(editor.window.document().levels().size(), 2);
            clickTab(editor, 0);
            editor.answerWithPath(folder.path(editsTileset ? "c.tmx" : "d.tmx"));
            editor.press(QKeySequence::Save);
            QCOMPARE(probabilityOf(load(folder.path("b.tmx")), 1), editsTileset ? 6 : 1);
        }
    }

    void workComesBackAfterACrashAndNotBefore()
    {
        const Scratch folder;
        writeSharingLevels(folder);

        QProcess other;
        other.start(QCoreApplication::applicationFilePath(),
                    {"work", folder.path("a.tmx"), qEnvironmentVariable("XDG_DATA_HOME")});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 2, 60'000);
        {
            Editor bystander; // Any dialog would fail the test.
            bystander.choose("Recover Unsaved Work…");
        }
        other.kill();
        QVERIFY(other.waitForFinished());
        QTest::qWait(20);
        folder.write("a.tmx", folder.read("a.tmx").replace("hills", "downs"));
        const QByteArray files = folder.read("a.tmx") + folder.read("tiles.tsx");
        {
            Editor hesitant;
            hesitant.whenAsked([](QDialog &dialog) { clickButton(dialog, "&Not Now"); });
            hesitant.window.begin({});
            QTRY_VERIFY(hesitant.wasAsked() && !QApplication::activeModalWidget());
        }
        {
            Editor editor;
            editor.whenAsked([](QDialog &dialog) {
                const auto *list = dialog.findChild<QListWidget *>();
                QCOMPARE(list->count(), 2);
                QVERIFY(list->item(0)->text().contains(
                            QLocale().toString(QDate::currentDate(), QLocale::ShortFormat))
                        || QTime::currentTime().hour() == 0);
                clickButton(dialog, "&Recover");
            });
            editor.choose("Recover Unsaved Work…");
            Document &document = editor.window.document();
            QCOMPARE(document.levels().size(), 2);
            QVERIFY(std::ranges::all_of(document.levels(), &OpenLevel::isModified));
            QCOMPARE(recoveryCopies().size(), 2);
            QCOMPARE(folder.read("a.tmx") + folder.read("tiles.tsx"), files);
            document.setCurrent(*document.levelFrom(folder.path("a.tmx")));
            editor.answer(QMessageBox::Save); // Over what has been saved since.
            editor.press(QKeySequence::Save);
            QVERIFY(editor.wasAsked());
            const Level saved = load(folder.path("a.tmx"));
            QCOMPARE(std::pair(saved.layers[2].speed.x(), probabilityOf(saved, 1)), std::pair(2.0, 7.0));
            QVERIFY(saved.properties.isEmpty() && saved.tilesets[0].properties.isEmpty());
            QCOMPARE(saved.tilesets[0].path, folder.path("tiles.tsx"));
            QCOMPARE(recoveryCopies().size(), 1);
            editor.choose("Close");
            QCOMPARE(editor.layer("Ground").speed.x(), 3);
        }
        QVERIFY(recoveryCopies().isEmpty());
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == u"work")
        return workUntilKilled(words[2], QFile::encodeName(words[3]));
    TestSafety test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_safety.moc"
