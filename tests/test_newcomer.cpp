#include "editor/layertreeview.h"
#include "level/playfields.h"
#include "level/playproperties.h"
#include "motion/parallax.h"
#include "motion/world.h"
#include "render/pixels.h"
#include "support/art.h"
#include "support/editor.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>
#include <QStatusBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

namespace {

QImage ridge(QSize size, const QColor &color = Qt::green)
{
    QImage picture = filled(size, color);
    std::fill_n(targetIn(picture).first, size.width() * size.height() / 2, 0);
    return picture;
}

} // namespace

// The places where a first level goes wrong most easily.
class TestNewcomer : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aLevelTakesItsGridFromItsFirstSheet()
    {
        const Scratch folder;
        Editor editor;
        const QRectF bounds = pixelBounds(editor.level());
        for (const int side : {16, 8}) {
            editor.answerWithPath(folder.write("sheet.png", gradient({64, 64})));
            editor.whenAsked([side](QDialog &dialog) {
                for (const char *name : {"tileWidth", "tileHeight"})
                    dialog.findChild<QSpinBox *>(name)->setValue(side);
                dialog.accept();
            });
            editor.choose("From a Sheet…");
            QCOMPARE(editor.level().tilesets.last().tileSize, QSize(side, side));
            QCOMPARE(editor.level().tileSize, QSize(16, 16));
            QCOMPARE(pixelBounds(editor.level()), bounds);
            QCOMPARE(editor.layer("Ground").size, editor.level().size);
        }
        editor.type("tilewidth", "24");
        QCOMPARE(editor.level().tileSize, QSize(24, 16));
        editor.type("tileheight", "0");
        QCOMPARE(editor.level().tileSize, QSize(24, 1));
    }

    void aSetOfBackdropsIsExplained()
    {
        const Scratch folder;
        Editor editor;
        editor.drop(
            {folder.write("foreground.png", ridge({240, 20})), folder.write("hills.png", ridge({240, 120})),
             folder.write("peaks.png", ridge({240, 200})), folder.write("sky.png", gradient({240, 240}))});
        QCOMPARE(editor.layerNames(), QStringList({"sky", "peaks", "hills", "Ground", "foreground"}));
        QCOMPARE(editor.layer("hills").speed.x(), 0.8);
        QVERIFY(editor.window.statusBar()->currentMessage().startsWith("Scaled by 2 "));
        QCOMPARE(editor.tree().model()->index(3, LayerModel::Speed).data(), "0.303×");
        QVERIFY(editor.tree().sizeHintForIndex(editor.tree().model()->index(3, LayerModel::Speed)).width()
                <= editor.tree().columnWidth(LayerModel::Speed));

        editor.drop({folder.write("pebbles.png", ridge({240, 8}))});
        QVERIFY(editor.window.statusBar()->currentMessage().contains("hidden"));
        editor.drop({folder.write("trees.png", ridge({240, 200}, Qt::blue))});
        QCOMPARE(editor.window.statusBar()->currentMessage(), "");
    }

    void aWalkerWithoutGroundIsToldSo()
    {
        Editor editor;
        editor.choose("Add Hero");
        const auto *hint = editor.window.findChild<QLabel *>("hint");
        editor.press(Qt::Key_F5);
        QVERIFY(hint->text().contains("nothing to stand on"));
        editor.press(Qt::Key_Escape);
        editor.clickRow("Ground");
        editor.tick("diorama.solid");
        editor.press(Qt::Key_F5);
        QVERIFY(hint->text().startsWith("The arrows"));
    }

    void anUnsetPoseTileIsAnEmptyField()
    {
        Editor editor;
        editor.choose("Add Hero");
        const char *key = "diorama.animation.run";
        const auto shown = [&] { return editor.field(key)->findChild<QLineEdit *>()->text(); };
        QCOMPARE(shown(), "");
        editor.type(key, "0");
        QCOMPARE(shown(), "0");
        editor.type(key, "");
        QCOMPARE(shown(), "");
        QCOMPARE(settingsOf(editor.level(), *findHero(editor.level())->object, heroFields()).runTile, -1);
    }

    void anExportMakesItsFolder()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.whenAsked([&](QDialog &dialog) {
            auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
            name->setText(folder.path("new/game"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.answer(QMessageBox::Ok);
        editor.choose("Web Page (Canvas)…");
        QVERIFY(QFileInfo::exists(folder.path("new/game/index.html")));
    }

    void anExportKeepsClearOfOtherFilesAndLevels()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder, "one.tmx"));
        const Scratch elsewhere;
        QVERIFY(editor.window.open(writeSmallLevel(elsewhere, "two.tmx")));
        editor.choose("Close");
        editor.whenAsked([](QDialog &dialog) { dialog.accept(); });
        editor.answer(QMessageBox::Yes);
        editor.answer(QMessageBox::Ok);
        editor.choose("Web Page (Canvas)…");
        QVERIFY(!QFileInfo::exists(folder.path("index.html")));
        const QByteArray first = folder.read("one-canvas/level.js");
        QVERIFY(first.contains("\"one\""));

        QVERIFY(editor.window.open(elsewhere.path("two.tmx")));
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
            QCOMPARE(folder.read("one-canvas/level.js"), first);
            editor.answerWithPath(folder.path("one-canvas"));
            editor.answer(answer);
            if (answer == QMessageBox::Yes)
                editor.answer(QMessageBox::Ok);
            editor.choose("Web Page (Canvas)…");
        }
        QVERIFY(folder.read("one-canvas/level.js").contains("\"two\""));
        editor.press(Qt::CTRL | Qt::Key_E); // It is its own folder now, so nothing is asked.
    }

    void aNewHeroStandsOnTheGround()
    {
        Editor editor;
        const int row = editor.level().size.height() - 2;
        editor.window.document().edit("Paint", [row](Level &level) {
            for (int x = 0; x < level.size.width(); ++x)
                level.layers[0].cells.set({x, row}, 1);
        });
        editor.choose("Add Hero");
        QCOMPARE(findHero(editor.level())->box.bottom(), row * editor.level().tileSize.height());
    }

    void aNumberFieldLeavesGoToStartToTheLevel()
    {
        Editor editor;
        const QPointF start = editor.camera().focus();
        editor.window.view().pan({300, 0});
        editor.field("parallaxx")->setFocus();
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Home, Qt::ControlModifier);
        QCOMPARE(editor.camera().focus(), start);
    }

    void aLevelThatHasGoneIsNamedAtStart()
    {
        QSettings().setValue("session/levels", QVariantList{QVariantMap{{"path", "/nowhere/flyer.tmx"}}});
        Editor editor;
        editor.window.begin({});
        QVERIFY(editor.window.statusBar()->currentMessage().endsWith(": flyer.tmx"));
    }

    void theManualFollowsItsLinks()
    {
        Editor editor;
        editor.press(Qt::Key_F1);
        auto *pages = editor.window.findChild<QTextBrowser *>();
        QVERIFY(pages->toPlainText().contains("side-scrolling"));
        QCOMPARE(pages->textCursor().block().text(), "Manual");
        emit pages->anchorClicked(QUrl("docs/formats.md#limits"));
        QCOMPARE(pages->textCursor().block().text(), "Limits");
        emit pages->anchorClicked(QUrl("play.md"));
        QVERIFY(pages->toPlainText().contains("Bouncer"));
    }
};

QTEST_MAIN(TestNewcomer)
#include "test_newcomer.moc"
