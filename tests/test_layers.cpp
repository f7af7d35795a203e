#include "motion/parallax.h"
#include "support/art.h"
#include "support/editor.h"

#include <QAbstractItemModelTester>
#include <QColorDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QSlider>
#include <QTest>
#include <QToolBar>

namespace {

QStringList rowNames(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QStringList names;
    for (int row = model.rowCount(parent) - 1; row >= 0; --row)
        names << model.index(row, 0, parent).data().toString()
              << rowNames(model, model.index(row, 0, parent));
    return names;
}

} // namespace

class TestLayers : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        m_level = writeSmallLevel(m_folder);
    }

    void aLevelOpensOnItsTopTileLayerWithThumbnails()
    {
        Editor editor(m_level);
        QCOMPARE(editor.tree().selectedIds(), QList{editor.layer("ground").id});
        const auto thumbnail = [&] {
            const QModelIndex hills = editor.tree().model()->index(2, LayerModel::Name);
            return hills.data(Qt::DecorationRole).value<QIcon>().pixmap(Thumbnails::size).toImage();
        };
        QTRY_COMPARE(qBlue(thumbnail().pixel(20, 12)), 200);
        const QModelIndex sky = editor.tree().model()->index(3, LayerModel::Speed);
        QCOMPARE(sky.data().toString(), "0×");
        QVERIFY(sky.siblingAtColumn(LayerModel::Loops).data(Qt::DecorationRole).isValid());
    }

    void draggingReordersAndRegroupsAndKeepsPositions()
    {
        Editor editor(m_level);
        const QAbstractItemModelTester tester(editor.tree().model());
        editor.clickRow("things");
        editor.press(Qt::CTRL | Qt::Key_G);
        editor.type("parallaxx", "0.5");
        const QPointF position = positionOf(editor.level(), editor.layer("hills").id);
        editor.clickRow("sky");
        editor.clickRow("hills", LayerModel::Name, Qt::ControlModifier);
        Editor::drag(editor.tree().viewport(), editor.rowOf("hills").center(),
                     editor.rowOf("Group").center());
        QCOMPARE(editor.layerNames(), QStringList({"ground", "Group", "things", "sky", "hills"}));
        QCOMPARE(editor.layer("Group").children.size(), 3);
        QCOMPARE(positionOf(editor.level(), editor.layer("hills").id), position);
        QCOMPARE(editor.tree().selectedIds().size(), 2);

        Editor::drag(editor.tree().viewport(), editor.rowOf("things").center(),
                     editor.rowOf("ground").center() + QPoint(0, 40));
        QCOMPARE(editor.layerNames(), QStringList({"things", "ground", "Group", "sky", "hills"}));
    }

    void keysRaiseRenameDuplicateAndDelete()
    {
        Editor editor(m_level);
        editor.clickRow("hills");
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Up);
        editor.press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>far</b>");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(editor.layerNames(), QStringList({"sky", "ground", "<b>far</b>", "things"}));
        QVERIFY(editor.tree().currentIndex().data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        editor.press(Qt::CTRL | Qt::Key_D);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(editor.layerNames().at(2), "<b>far</b> copy");
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.layerNames(), QStringList({"sky", "ground", "<b>far</b>", "things"}));
        QCOMPARE(editor.history().count(), 5);
    }

    void hidingAndLockingAreEditsAndSoloIsNot()
    {
        Editor editor(m_level);
        const QImage all = editor.framePicture();
        editor.clickRow("hills", LayerModel::Visible, Qt::ShiftModifier);
        const QImage solo = editor.framePicture();
        QVERIFY(!editor.window.isWindowModified());
        editor.clickRow("hills", LayerModel::Visible);
        QCOMPARE(editor.framePicture(), all);
        for (const char *name : {"sky", "ground", "things"})
            editor.clickRow(name, LayerModel::Visible);
        QCOMPARE(editor.framePicture(), solo);
        QVERIFY(solo != all);
        editor.clickRow("ground", LayerModel::Locked);
        QVERIFY(editor.layer("ground").locked);
        QVERIFY(!editor.field("parallaxx")->isEnabled());
        editor.choose("Delete");
        QVERIFY(editor.layerNames().contains("ground"));
    }

    void randomEditsKeepTheModelTrueAndUndoToTheStart()
    {
        Editor editor(m_level);
        const QAbstractItemModelTester tester(editor.tree().model());
        const Level first = editor.level();
        const QStringList commands{"Duplicate", "Group Selected", "Raise", "Lower",
                                   "Delete",    "Tile Layer",     "Group", "Show or Hide"};
        QRandomGenerator random(5);
        for (int step = 0; step < 150; ++step) {
            const QList<FlatLayer> layers = flatten(editor.level());
            const auto any = [&] { return layers[random.bounded(int(layers.size()))].layer->id; };
            editor.tree().select(layers.isEmpty() ? QList<LayerId>() : QSet{any(), any()}.values());
            editor.choose(layers.isEmpty()     ? "Tile Layer"
                          : layers.size() > 30 ? "Delete"
                                               : commands[random.bounded(int(commands.size()))]);
            QCOMPARE(rowNames(*editor.tree().model()), editor.layerNames());
        }
        const Level last = editor.level();
        QVERIFY(editor.history().count() > 100);
        while (editor.history().canUndo()) {
            editor.press(QKeySequence::Undo);
            QCOMPARE(rowNames(*editor.tree().model()), editor.layerNames());
        }
        QVERIFY(editor.level() == first);
        while (editor.history().canRedo())
            editor.press(QKeySequence::Redo);
        QVERIFY(editor.level() == last);
        QCOMPARE(editor.framePicture(), editor.renderedPicture());
    }

    void aSliderDragIsLiveAndIsOneUndoStep()
    {
        Editor editor(m_level);
        editor.window.view().lookAt({200, 390}, 1);
        editor.clickRow("hills");
        const Level before = editor.level();
        const QImage picture = editor.framePicture();
        auto *slider = editor.field("parallaxx")->findChild<QSlider *>();
        const auto at = [&](int x) { return slider->mapTo(&editor.window, QPoint(x, slider->height() / 2)); };
        QTest::mousePress(editor.window.windowHandle(), Qt::LeftButton, {}, at(slider->width() / 2 - 20));
        QTest::mouseMove(editor.window.windowHandle(), at(30));
        QVERIFY(editor.framePicture() != picture);
        QTest::mouseMove(editor.window.windowHandle(), at(0));
        QTest::mouseRelease(editor.window.windowHandle(), Qt::LeftButton, {}, at(0));
        QCOMPARE(editor.layer("hills").speed, QPointF(-1, 1));
        QCOMPARE(positionOf(editor.level(), editor.layer("hills").id), QPointF(0, 380));
        QCOMPARE(editor.history().count(), 1);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.level() == before);
    }

    void severalLayersAreEditedAtOnce()
    {
        Editor editor(m_level);
        editor.clickRow("ground");
        editor.clickRow("sky", LayerModel::Name, Qt::ControlModifier);
        QCOMPARE(editor.field("parallaxx")->findChild<QLineEdit *>()->text(), "");
        editor.type("parallaxx", "0"); // What the first of them has already.
        editor.tick("repeaty");
        editor.type("diorama.period.x", "1000,5");
        for (const char *name : {"ground", "sky"}) {
            QCOMPARE(editor.layer(name).speed.x(), 0);
            QVERIFY(editor.layer(name).loop.y);
            QCOMPARE(editor.layer(name).period.x(), 1000.5);
        }
        QCOMPARE(editor.history().count(), 3);
        editor.type("diorama.period.x", "");
        QCOMPARE(editor.layer("sky").period.x(), 0);
        editor.type("diorama.scale", "");
        QCOMPARE(editor.field("diorama.scale")->findChild<QLineEdit *>()->text(), "1");
    }

    void aTypedNumberIsUndoneAtOnceAndMayMarkThousands()
    {
        Editor editor(m_level);
        editor.type("position.x", "1,000");
        QCOMPARE(editor.layer("ground").offset.x(), 1000);
        QVERIFY(editor.window.view().hasFocus());
        editor.field("position.x")->setFocus();
        editor.press(Qt::Key_Up);
        QCOMPARE(editor.layer("ground").offset.x(), 1001);
        editor.press(QKeySequence::Undo);
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.layer("ground").offset.x(), 0);
    }

    void aGroupPassesLoopAndDriftToItsLeaves()
    {
        Editor editor(m_level);
        editor.clickRow("hills");
        editor.clickRow("things", LayerModel::Name, Qt::ShiftModifier);
        editor.choose("Group Selected");
        editor.tick("diorama.mirror");
        editor.type("diorama.drift.x", "-12");
        editor.type("opacity", "0.5");
        QVERIFY(editor.layer("things").mirror && !editor.layer("Group").mirror);
        QCOMPARE(editor.layer("hills").drift.x(), -12);
        QCOMPARE(editor.layer("Group").opacity, 0.5);
        QCOMPARE(editor.layer("hills").opacity, 1);
    }

    void buttonsPutALayerAtTheTopAndBottomOfTheScreen()
    {
        Editor editor(m_level);
        editor.clickRow("hills");
        editor.type("parallaxy", "0.4");
        editor.type("diorama.scale", "2");
        QTest::mouseClick(editor.field("align-top"), Qt::LeftButton);
        editor.clickRow("hills", LayerModel::Visible, Qt::ShiftModifier);
        const int zoom = int(editor.camera().zoom());
        QCOMPARE(editor.framePicture().pixel(0, 0), qRgb(0, 0, 200));
        QTest::mouseClick(editor.field("align-bottom"), Qt::LeftButton);
        QCOMPARE(editor.framePicture().pixel(0, 60 * zoom), qRgb(0, 0, 200));
        QCOMPARE(editor.framePicture().pixel(0, 180 * zoom - 1), qRgb(0, 59, 200));
    }

    void aColourShowsAtOnceAndCancellingLeavesNoTrace()
    {
        Editor editor(m_level);
        for (const bool accepted : {false, true}) {
            editor.whenAsked([&](QDialog &dialog) {
                qobject_cast<QColorDialog *>(&dialog)->setCurrentColor(Qt::green);
                qobject_cast<QColorDialog *>(&dialog)->setCurrentColor(Qt::red);
                const QColor shown = editor.layer("ground").tint;
                dialog.done(accepted);
                QCOMPARE(shown, QColor(Qt::red));
            });
            QTest::mouseClick(editor.field("tintcolor")->focusProxy(), Qt::LeftButton);
            QCOMPARE(editor.history().count(), int(accepted));
            QCOMPARE(editor.layer("ground").tint.isValid(), accepted);
        }
    }

    void theLevelPageSetsSizeViewAndBounds()
    {
        Editor editor(m_level);
        editor.type("diorama.view.width", "500");
        QCOMPARE(editor.camera().view(), QSize(500, 180));
        QCOMPARE(positionOf(editor.level(), editor.layer("sky").id), QPointF(0, 0));
        editor.type("width", "50");
        QCOMPARE(editor.layer("ground").cells.bounds().right(), 49);
        editor.tick("diorama.camera.bounded");
        Editor::drag(editor.scene(), {100, 300}, {800, 300}, Qt::MiddleButton);
        QVERIFY(editor.camera().centre().x() < 0);
        editor.type("width", "65536");
        editor.type("height", "65536");
        QCOMPARE(editor.level().size, QSize(65536, 30));
    }

    void sixDroppedPicturesBecomeAMovingScene()
    {
        Editor editor;
        QStringList paths;
        for (const int number : {10, 2, 1, 3, 9, 4})
            paths << m_folder.write(QString("layer %1.PNG").arg(number),
                                    filled({64, 48}, QColor(0, 0, number, number == 1 ? 255 : 40)));
        const QPointF start = editor.camera().focus();
        editor.drop(paths);
        QTRY_COMPARE(editor.layerNames(), QStringList({"layer 1", "layer 2", "layer 3", "layer 4", "layer 9",
                                                       "layer 10", "Ground"}));
        QCOMPARE(editor.history().count(), 1);
        QVERIFY(editor.camera().isAutoScrolling());

        QTRY_VERIFY(editor.camera().focus().x() > start.x() + 5);
        editor.press(Qt::Key_B);
        QVERIFY(!editor.camera().isAutoScrolling() && QLineF(editor.camera().focus(), start).length() < 0.01);
        for (const char *name : {"reeds", "Foreground"}) {
            editor.drop({m_folder.write(name + QString(".png"), filled({64, 48}, QColor(0, 0, 0, 40)))});
            QTRY_VERIFY(editor.layerNames().contains(name));
        }
        QCOMPARE(editor.layerNames().mid(5), QStringList({"layer 10", "reeds", "Ground", "Foreground"}));
    }

    void noTwoEntriesOfAMenuShareALetter()
    {
        const Editor editor;
        for (const QMenu *menu : editor.window.findChildren<QMenu *>()) {
            QSet<QKeySequence> taken;
            for (const QAction *action : menu->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(letter.isEmpty() || !taken.contains(letter), qPrintable(action->text()));
                taken << letter;
            }
        }
    }

    void everyToolButtonIsInAMenu()
    {
        const Editor editor;
        QList<QAction *> inMenus;
        for (const QMenu *menu : editor.window.menuBar()->findChildren<QMenu *>())
            inMenus << menu->actions();
        for (const QToolBar *bar : editor.window.findChildren<QToolBar *>()) {
            for (QAction *action : bar->actions())
                QVERIFY2(action->text().isEmpty() || inMenus.contains(action), qPrintable(action->text()));
        }
    }

private:
    Scratch m_folder;
    QString m_level;
};

QTEST_MAIN(TestLayers)
#include "test_layers.moc"
