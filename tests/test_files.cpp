#include "document/samples.h"
#include "editor/prompts.h"
#include "formats/ldtk.h"
#include "level/references.h"
#include "support/art.h"
#include "support/editor.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTest>
#include <QThread>

namespace {

void clickOk(QDialog &dialog)
{
    QTest::mouseClick(dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
}

} // namespace

class TestFiles : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theMainJob_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("tmx") << "level.tmx";
        QTest::newRow("tmj") << "level.tmj";
    }

    void theMainJob()
    {
        QFETCH(QString, name);
        const Scratch folder;
        const QString path = writeSmallLevel(folder, name);
        Editor editor;
        editor.answerWithPath(path);
        editor.press(QKeySequence::Open);
        QVERIFY(editor.window.windowTitle().startsWith(name));

        Editor::drag(editor.tree().viewport(), editor.rowOf("hills").center(),
                     editor.rowOf("things").topLeft() + QPoint(40, 2));
        editor.type("parallaxx", "0.35");
        editor.tick("repeatx");
        editor.clickRow("ground");
        editor.tick("repeatx");
        QCOMPARE(editor.layerNames(), QStringList({"sky", "ground", "things", "hills"}));
        QCOMPARE(editor.layer("hills").speed.x(), 0.35);
        QVERIFY(editor.layer("hills").loop.x && editor.layer("ground").loop.x);

        Editor::drag(editor.scene(), {700, 300}, {100, 300}, Qt::MiddleButton);
        const double dragged = editor.camera().focus().x();
        QVERIFY(dragged > 400);
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(editor.camera().focus().x() > dragged + 5);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(!editor.camera().isMoving());

        QVERIFY(editor.window.isWindowModified());
        editor.press(QKeySequence::Save);
        QVERIFY(!editor.window.isWindowModified());

        Editor again(path);
        QVERIFY(again.level() == editor.level());
        again.window.view().lookAt(editor.camera().focus(), editor.camera().zoom());
        const QImage picture = editor.framePicture();
        QCOMPARE(again.framePicture(), picture);
        const QPointF at = editor.camera().centre();
        QCOMPARE(runDiorama({"render", path, folder.path("seen.png"), "--zoom",
                             QString::number(editor.camera().zoom()), "--at",
                             QString("%1,%2").arg(at.x(), 0, 'g', 17).arg(at.y(), 0, 'g', 17)})
                     .status,
                 0);
        QCOMPARE(QImage(folder.path("seen.png")).convertToFormat(picture.format()), picture);

        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed, so it cannot be asked to open the saved file.");
        QCOMPARE(runProgram("tiled", {"--export-map", "tmx", path, folder.path("resaved.tmx")}).status, 0);
        Level resaved = load(folder.path("resaved.tmx"));
        QCOMPARE(resaved.layers[2].objects[0].size, QSizeF(16, 16)); // Or Tiled would not show it.
        if (name.endsWith("tmj")) // Tiled 1.8.2 does not read "repeatx" from JSON, even from its own files.
            resaved.layers.first().loop.x = resaved.layers.last().loop.x = true;
        QCOMPARE(seenFrom(resaved, {500, 300}), seenFrom(editor.level(), {500, 300}));
    }

    void saveAsKeepsPathsRightAndIsRemembered()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        QDir(folder.path()).mkpath("a/b");
        editor.answerWithPath(folder.path("a/b/copy [*].tmj"));
        editor.choose("Save As…");
        QVERIFY(folder.read("a/b/copy [*].tmj").contains("\"../../art/tiles.png\""));
        QVERIFY(editor.window.windowHandle()->title().startsWith("copy [*].tmj"));
        editor.choose(folder.path("level.tmx"));
        QCOMPARE(editor.window.document().name(), "level.tmx");
    }

    void aFailedSaveLeavesTheDocumentModified()
    {
        const Scratch folder;
        QDir(folder.path()).mkdir("gone");
        Editor editor(writeSmallLevel(folder, "gone/level.tmx"));
        editor.type("parallaxx", "2");
        QDir(folder.path("gone")).removeRecursively();
        editor.answer(QMessageBox::Save);
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        QVERIFY(editor.lastMessage().contains("gone/level.tmx"));
        QVERIFY(editor.window.isWindowModified());
    }

    void savingOverAnOutsideChangeAsksFirst()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        const QByteArray outside = folder.read("level.tmx").replace("hills", "far hills");
        folder.write("level.tmx", outside);
        editor.type("parallaxx", "2");
        editor.answer(QMessageBox::Cancel);
        editor.press(QKeySequence::Save);
        QCOMPARE(folder.read("level.tmx"), outside);
        QVERIFY(editor.window.isWindowModified());
    }

    void closingAsksAboutUnsavedWorkEvenIfItIsStillBeingTyped()
    {
        const Scratch folder;
        const QString path = writeSmallLevel(folder);
        Editor editor(path);
        QWidget *speed = editor.field("parallaxx")->focusProxy();
        speed->setFocus();
        QTest::keySequence(speed, QKeySequence::SelectAll);
        QTest::keyClicks(speed, "3");
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.window.close());
        editor.answer(QMessageBox::Save);
        QVERIFY(editor.window.close());
        QCOMPARE(load(path).layers[2].speed.x(), 3);
    }

    void aBadFileIsNamedAndTheOpenLevelStays()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.answer(QMessageBox::Ok);
        editor.drop({folder.write("bad.tmx", "<map>\n<layer></map>\n\n")});
        QTRY_VERIFY(editor.lastMessage().contains("bad.tmx:2"));
        QCOMPARE(editor.window.document().name(), "level.tmx");
        editor.drop({writeSmallLevel(folder, "other.TMJ")});
        QTRY_COMPARE(editor.window.document().name(), "other.TMJ");
    }

    void aNewLevelAsksWhereToBeSaved()
    {
        const Scratch folder;
        Editor editor(firstSample());
        editor.type("parallaxx", "2");
        editor.whenAsked([](QDialog &dialog) {
            dialog.findChild<QSpinBox *>("columns")->setValue(77);
            clickOk(dialog);
        });
        editor.press(QKeySequence::New);
        editor.answerWithPath(folder.path("fresh"));
        editor.press(QKeySequence::Save);
        QCOMPARE(load(folder.path("fresh.tmx")).size, QSize(77, 15));
    }

    void theSampleIsSavedWithItsArtAndReplacesNothing()
    {
        const Scratch folder;
        for (const QString &where : {QString(), QString("chicken-run/")}) {
            Editor editor(firstSample());
            editor.type("parallaxx", "2");
            editor.answerWithPath(folder.path());
            editor.press(QKeySequence::Save);
            QCOMPARE(editor.window.document().path(), folder.path(where + "chicken-run.tmx"));
            editor.press(QKeySequence::Undo);
            editor.press(QKeySequence::Save);
            QVERIFY(!folder.read(where + "chicken-run.tmx").contains("samples/"));
            QCOMPARE(seenFrom(load(folder.path(where + "chicken-run.tmx")), {}),
                     seenFrom(load(firstSample()), {}));
        }
    }

    void nothingIsWrittenAmongTheSamples()
    {
        const Scratch folder;
        QVERIFY(QFile::link(samplesFolder(), folder.path("link")));
        const Level level = load(firstSample());
        for (const QString &place : {samplesFolder(), folder.path("link")}) {
            QVERIFY(failureOf([&] { save(level, place + "/mine.tmx"); }).contains("cannot be written"));
            QVERIFY(
                failureOf([&] { sampleCopy(level, firstSample(), place); }).contains("cannot be written"));
        }
        QVERIFY(!isSample(samplesFolder() + "-mine/level.tmx"));
    }

    void theSamplesOldPathsDoNoHarm()
    {
        const Scratch folder;
        const QString level = folder.write(
            "old.tmx",
            QByteArray("<map width='1' height='1' tilewidth='8' tileheight='8'><imagelayer id='1' name='sky'>"
                       "<image source=':/samples/chicken-run/sky.png'/></imagelayer></map>"));
        QSettings().setValue("session/levels",
                             QVariantList{QVariantMap{{"path", ":/samples/chicken-run/chicken-run.tmx"}},
                                          QVariantMap{{"path", level}, {"zoom", 1}}});
        Editor editor;
        editor.window.begin({});
        QCOMPARE(editor.window.document().path(), level);
        QVERIFY(!editor.layer("sky").picture.pixels.isNull());
    }

    void whatAFormatCannotHoldIsNamedFirst()
    {
        const Scratch folder;
        writeSmallLevel(folder);
        Editor editor(
            folder.write("odd.tmx", folder.read("level.tmx").replace("<map ", "<map mood=\"calm\" ")));
        editor.answerWithPath(folder.path("odd.tmj"));
        editor.answer(QMessageBox::Cancel);
        editor.choose("Save As…");
        QVERIFY(editor.lastMessage().contains("mood"));
        QVERIFY(!QFile::exists(folder.path("odd.tmj")));
    }

    void locatingOneMissingFileMendsItsSiblings()
    {
        const Scratch folder;
        const QString path = writeSmallLevel(folder);
        const QImage whole = Editor(path).framePicture();
        QDir(folder.path()).rename("art", "moved");
        Editor editor(path);
        QVERIFY(editor.framePicture() != whole);
        const QStringList missing = missingFiles(editor.level());
        QCOMPARE(missing.size(), 3);
        editor.answerWithPath(QString(missing.last()).replace("/art/", "/moved/"));
        editor.choose("Locate Missing File…");
        QCOMPARE(editor.framePicture(), whole);
        editor.press(QKeySequence::Save);
        QVERIFY(missingFiles(load(path)).isEmpty());
    }

    void arraysArePastedOverAPreviewAndExportedAgain()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        QGuiApplication::clipboard()->setText("var walls = [[0, 2], [3]];");
        editor.whenAsked([](QDialog &dialog) {
            const auto close = qScopeGuard([&] { clickOk(dialog); });
            const auto cornerAlpha = [preview = dialog.findChild<QLabel *>("preview")] {
                return preview->pixmap().isNull() ? -1 : qAlpha(preview->pixmap().toImage().pixel(5, 5));
            };
            QTRY_COMPARE(cornerAlpha(), 255);
            QTest::mouseClick(dialog.findChild<QCheckBox *>(), Qt::LeftButton, {}, {6, 10});
            QTRY_COMPARE(cornerAlpha(), 0);
        });
        editor.press(QKeySequence::Paste);
        QCOMPARE(editor.layerNames().last(), "walls");
        QCOMPARE(editor.layer("walls").cells.at({1, 0}), 2);
        QCOMPARE(editor.history().count(), 1);

        editor.answerWithPath(folder.path("out"));
        editor.answer(QMessageBox::Ok);
        editor.choose("Export Arrays…");
        QVERIFY(editor.lastMessage().contains("sky"));
        editor.whenAsked([&](QDialog &dialog) {
            editor.answerWithPath(folder.path("art/tiles.png"));
            QTest::mouseClick(dialog.findChild<QPushButton *>("browse"), Qt::LeftButton);
            dialog.findChild<QSpinBox *>("tileWidth")->setValue(16);
            dialog.findChild<QSpinBox *>("tileHeight")->setValue(16);
            clickOk(dialog);
        });
        QVERIFY(editor.window.open(folder.path("out.js")));
        QCOMPARE(editor.layerNames(), QStringList({"ground", "walls"}));
        QCOMPARE(editor.layer("walls").cells.at({0, 1}), 3);
        QCOMPARE(editor.level().tilesets.first().sheetCells(), QSize(6, 1));
        QVERIFY(editor.window.document().path().isEmpty()); // Save must not write a map over the script.
    }

    void anLdtkProjectAsksWhichLevel()
    {
        const QString project = corpusFile("ldtk/app/extraFiles/samples/Typical_2D_platformer_example.ldtk");
        if (project.isEmpty())
            QSKIP("The public corpus is not beside the project.");
        Editor editor;
        QString chosen;
        editor.whenAsked([&](QDialog &dialog) {
            auto *levels = dialog.findChild<QComboBox *>();
            QTest::keyClick(levels, Qt::Key_Down);
            chosen = levels->currentText();
            clickOk(dialog);
        });
        editor.answer(QMessageBox::Ok);
        QVERIFY(editor.window.open(project));
        QVERIFY(editor.wasAsked());
        Progress progress;
        QCOMPARE(editor.level().size, importLdtk(project, chosen, progress).level.size);
        QVERIFY(editor.level().size != importLdtk(project, {}, progress).level.size);
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        Editor editor;
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [] {
            if (auto *dialog = qobject_cast<QProgressDialog *>(QApplication::activeModalWidget()))
                QTest::mouseClick(dialog->findChild<QPushButton *>(), Qt::LeftButton);
        });
        watch.start(20);
        QVERIFY(!runTask(&editor.window, "Working", "Failed", [](Progress &progress) {
            for (int i = 0; i < 3000; ++i) {
                QThread::msleep(10);
                progress.advance();
            }
        }));
    }

    void theCommandLineAnswersWithoutADisplay()
    {
        const Scratch folder;
        const QString level = writeSmallLevel(folder);
        const QString out = folder.path("out.png");
        QVERIFY(runDiorama({"--version"}).output.startsWith("diorama 0."));
        QVERIFY(runDiorama({"--help"}).output.contains("diorama convert"));
        QVERIFY(runDiorama({"render", "--help"}).output.contains("--whole"));
        for (const QStringList &wrong : {QStringList{"--colour"},
                                         {"render", level},
                                         {"render", level, out, "--at", "1"},
                                         {"render", level, out, "--zoom", "0"},
                                         {"render", level, "out.txt"},
                                         {"render", level, out, "--view", "0x9"},
                                         {"convert", level, out}})
            QCOMPARE(runDiorama(wrong).status, 2);
        QCOMPARE(runDiorama({folder.path("absent.tmx")}).status, 1);
        QCOMPARE(runDiorama({"render", level, out, "--view", "60000x60000"}).status, 1);
        QVERIFY(!QFile::exists(out));

        QCOMPARE(runDiorama({"render", level, out}).status, 0);
        QCOMPARE(QImage(out).convertToFormat(QImage::Format_ARGB32_Premultiplied),
                 seenFrom(load(level), {0, 300}));
        QCOMPARE(
            runDiorama({"render", level, out, "--view", "100x50", "--zoom", "1.5", "--at", "-9,-9"}).status,
            0);
        QCOMPARE(QImage(out).size(), QSize(150, 75));
    }
};

QTEST_MAIN(TestFiles)
#include "test_files.moc"
