#include "document/samples.h"
#include "editor/inspector.h"
#include "editor/leveltabs.h"
#include "editor/minimap.h"
#include "editor/presets.h"
#include "editor/projectlist.h"
#include "editor/startcard.h"
#include "editor/startpage.h"
#include "editor/theme.h"
#include "editor/tilesetview.h"
#include "level/references.h"
#include "motion/depthhaze.h"
#include "motion/playtest.h"
#include "motion/world.h"
#include "scene/workbench.h"
#include "support/access.h"
#include "support/editor.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QToolBar>

namespace {

StartCard *cardNamed(Editor &editor, const QString &title)
{
    const QList<StartCard *> cards = editor.window.findChildren<StartCard *>();
    return *std::ranges::find(cards, title, &StartCard::text);
}

QWidget *dock(Editor &editor, const char *name)
{
    return editor.window.findChild<QDockWidget *>(name);
}

bool isInFront(const QWidget *widget)
{
    const QWidget *there =
        widget->window()->childAt(widget->mapTo(widget->window(), widget->rect().center()));
    return widget->isAncestorOf(there);
}

void showOnLaptop(Editor &editor)
{
    editor.window.resize(1366, 740);
    editor.choose("Reset Layout");
    QTest::qWait(20);
}

} // namespace

class TestWindow : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }
    void init() { QSettings().clear(); }

    void aNamedLevelOpensWithoutTheStartPage()
    {
        Editor editor;
        QCOMPARE(editor.window.windowTitle(), "Diorama");
        editor.window.begin(firstSample());
        QVERIFY(editor.window.windowTitle().startsWith("chicken-run.tmx"));
        QVERIFY(!editor.window.findChild<StartPage *>());
    }

    void theStartPageComesAndGoesAndLeavesTheLayoutAsItWas()
    {
        const Scratch folder;
        Editor editor;
        dock(editor, "depthDock")->raise();
        QTest::qWait(20);
        const QSize scene = editor.scene()->size();
        editor.window.begin({});
        QVERIFY(!editor.scene()->isVisible() && !editor.tree().isVisible());
        QTRY_VERIFY(cardNamed(editor, "Runner")->hasPicture()
                    && cardNamed(editor, "Landscape")->hasPicture());
        QCOMPARE(unnamedControls(editor.window), QString());
        QTest::mouseClick(cardNamed(editor, "Landscape"), Qt::LeftButton);
        QCOMPARE(editor.window.document().name(), "landscape.tmx");
        QTRY_COMPARE(editor.scene()->size(), scene);
        QVERIFY(isInFront(dock(editor, "depthDock")));

        QVERIFY(editor.window.open(writeSmallLevel(folder)));
        editor.choose("Close");
        auto *recent = editor.window.findChild<StartPage *>()->findChild<ProjectList *>();
        QVERIFY(recent->isVisible());
        QTest::mouseClick(recent->viewport(), Qt::LeftButton, {}, {20, 20});
        QCOMPARE(editor.window.document().path(), folder.path("level.tmx"));
        for (const Qt::Key way : {Qt::Key_Escape, Qt::Key_G}) {
            editor.choose("Start Page");
            QVERIFY(!editor.scene()->isVisible());
            editor.press(way);
            QVERIFY(editor.scene()->isVisible() && editor.tree().isVisible());
        }
    }

    void theDefaultLayoutComesBackFromAnyOther()
    {
        Editor editor;
        const QList<QDockWidget *> docks = editor.window.findChildren<QDockWidget *>();
        const QSize scene = editor.scene()->size();
        QRandomGenerator random(1);
        for (int round = 0; round < 60; ++round) {
            for (int i = random.bounded(8); i > 0; --i) {
                if (random.bounded(3) == 0)
                    editor.choose(std::array{"Hide Panels", "Start Page", "Next Panel"}[random.bounded(3)]);
                else
                    docks[random.bounded(int(docks.size()))]->toggleViewAction()->trigger();
                if (random.bounded(2) == 0)
                    QCoreApplication::processEvents();
            }
            editor.choose("Reset Layout");
            if (!editor.scene()->isVisible())
                editor.choose("Start Page");
            QTRY_COMPARE(editor.scene()->width(), scene.width());
            QVERIFY(std::ranges::none_of(docks, &QWidget::isHidden));
        }
    }

    void quittingFromTheStartPageKeepsThePanels()
    {
        {
            Editor editor;
            editor.window.begin({});
            QVERIFY(editor.window.close());
        }
        Editor editor(firstSample());
        QVERIFY(editor.tree().isVisible());
    }

    void eachPresetHasAHeroWhoGetsSomewhere()
    {
        for (const Preset preset : presets) {
            const Level level = presetLevel(preset);
            QVERIFY(findTile(level.tilesets, findHero(level).value().object->gid).tileset);
            Playtest play(level);
            const QPointF start = play.state().hero.value().center();
            for (int step = 0; step < 60; ++step)
                QVERIFY(!(play.step({.right = preset != Preset::Flyer}) & PlayEvent::Respawn));
            QVERIFY(play.state().hero.value().center().x() > start.x() + 40);
            QVERIFY(play.director().frame().contains(play.state().hero.value()));
        }
    }

    void aPresetIsSavedWithItsOwnArtAndReplacesNothing()
    {
        const Scratch folder;
        folder.write("first-art/sky.png", QByteArray("mine"));
        Editor editor;
        editor.window.begin({});
        editor.press(Qt::Key_Return);
        editor.type("parallaxx", "2");
        editor.answerWithPath(folder.path("first.tmx"));
        editor.press(QKeySequence::Save);
        QVERIFY(!editor.window.isWindowModified());
        editor.press(QKeySequence::Undo);
        editor.press(QKeySequence::Save);
        QCOMPARE(folder.read("first-art/sky.png"), "mine");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 2);
        QVERIFY(folder.read("first.tmx").contains("\"first-art-2/tiles.png\""));
        QCOMPARE(missingFiles(load(folder.path("first.tmx"))), QStringList());
    }

    void namesakeTabsAreToldApart()
    {
        Editor editor;
        editor.choose("Runner");
        editor.type("parallaxx", "2");
        editor.choose("Flyer");
        const auto *tabs = editor.window.findChild<LevelTabs *>();
        QCOMPARE((QStringList{tabs->tabText(0), tabs->tabText(1)}), (QStringList{"Untitled*", "Untitled 2"}));
    }

    void aLaptopHasRoomForTheSceneTheTilesAndTheLayersSettings()
    {
        Editor editor(firstSample());
        editor.window.resizeDocks({qobject_cast<QDockWidget *>(dock(editor, "tilesetsDock"))}, {500},
                                  Qt::Vertical);
        showOnLaptop(editor);
        QVERIFY(editor.scene()->width() > 950 && editor.scene()->height() >= 450);
        const QSize pane = editor.window.centralWidget()->size();
        QVERIFY(2 * pane.width() * pane.height() > editor.window.width() * editor.window.height());
        for (const QWidget *overflow : editor.window.findChildren<QWidget *>("qt_toolbar_ext_button"))
            QVERIFY(!overflow->isVisible());
        const auto *tiles = editor.window.findChild<TilesetView *>();
        QVERIFY(tiles->viewport()->rect().contains(tiles->cellRect({11, 3})));
        QVERIFY(isInFront(editor.field("tintcolor")));
        editor.press(Qt::SHIFT | Qt::Key_F4);
        QTRY_VERIFY(editor.scene()->width() > 1300 && editor.scene()->height() > 630);
        editor.press(Qt::SHIFT | Qt::Key_F4);
        QTRY_VERIFY(isInFront(tiles));
    }

    void aBrushBringsItsPanelButLeavesOthersInFront()
    {
        Editor editor(firstSample());
        editor.press(Qt::Key_T);
        QTRY_VERIFY(isInFront(dock(editor, "terrainsDock")));
        editor.press(Qt::Key_B);
        QTRY_VERIFY(isInFront(dock(editor, "tilesetsDock")));
        dock(editor, "depthDock")->raise();
        editor.press(Qt::Key_T);
        QTRY_VERIFY(isInFront(dock(editor, "depthDock")));
    }

    void theKeyboardVisitsEveryPanelAndAllThatIsInThemHasAName()
    {
        Editor editor(firstSample());
        for (const char *name : {"layersDock", "objectsDock", "projectDock", "inspectorDock", "tilesetsDock",
                                 "terrainsDock", "depthDock", "problemsDock"}) {
            editor.press(Qt::CTRL | Qt::Key_F6);
            QVERIFY2(dock(editor, name)->isAncestorOf(QApplication::focusWidget()), name);
            QTRY_VERIFY(isInFront(dock(editor, name)));
            QCOMPARE(unnamedControls(editor.window), QString());
        }
        QVERIFY(QApplication::focusWidget()->findChild<QWidget *>("focusRing")->isVisible());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.window.view().hasFocus());

        editor.choose("Endless Floor");
        editor.choose("Add Camera Zone");
        editor.choose("Edit Tiles…");
        for (QTabWidget *pages : editor.window.findChildren<QTabWidget *>()) {
            for (int page = 0; page < pages->count(); ++page) {
                pages->setCurrentIndex(page);
                QCOMPARE(unnamedControls(editor.window), QString());
            }
        }
    }

    void tabGoesDownEachInspectorPageAndComesBackToTheScene()
    {
        Editor editor(firstSample());
        editor.choose("Endless Floor");
        auto *inspector = editor.window.findChild<Inspector *>();
        for (int page = 0; page < inspector->count(); ++page) {
            inspector->setCurrentIndex(page);
            const QWidget *form = qobject_cast<QScrollArea *>(inspector->currentWidget())->widget();
            editor.window.view().setFocus();
            int presses = 0;
            int lowest = 0;
            do {
                editor.press(Qt::Key_Tab);
                if (const QWidget *stop = QApplication::focusWidget(); form->isAncestorOf(stop)) {
                    const int top = stop->mapTo(form, QPoint()).y();
                    QVERIFY2(top + stop->height() > lowest, qPrintable(stop->accessibleName()));
                    lowest = top;
                }
                QVERIFY(++presses < 200);
            } while (!editor.window.view().hasFocus());
        }
    }

    void everyToolExplainsItself()
    {
        Editor editor(firstSample());
        editor.window.findChild<TilesetView *>()->setFocus();
        editor.press(Qt::Key_Right);
        QList<QAction *> tools = editor.window.findChild<QToolBar *>("paintBar")->actions();
        tools.removeIf(std::mem_fn(&QAction::isSeparator));
        QVERIFY(tools.size() > 15);
        for (QAction *tool : std::as_const(tools)) {
            tool->trigger();
            QVERIFY2(!tool->data().toString().isEmpty(), qPrintable(tool->text()));
            QCOMPARE(editor.window.findChild<QLabel *>("hint")->text(), tool->data().toString());
        }
    }

    void theKeyboardAlonePaintsAndTravels()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.window.view().lookAt({800, 200}, 1);
        editor.window.findChild<TilesetView *>()->setFocus();
        editor.press(Qt::Key_Right);
        editor.press(Qt::Key_Escape);
        editor.press(Qt::CTRL | Qt::Key_Up);
        const QPoint first = editor.window.workbench().hoveredCell().value();
        for (const QKeyCombination keys :
             {Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Right,
              Qt::SHIFT | Qt::Key_Return, Qt::CTRL | Qt::Key_Right, Qt::CTRL | Qt::Key_Right,
              Qt::CTRL | Qt::Key_Return})
            editor.press(keys);
        QList<Gid> row;
        for (int x = 0; x < 5; ++x)
            row << editor.layer("ground").cells.at(first + QPoint(x, 0));
        QCOMPARE(row, (QList<Gid>{2, 2, 2, 0, 2}));
        QCOMPARE(editor.history().count(), 2);

        editor.window.findChild<Minimap *>()->setFocus();
        editor.press(Qt::Key_Right);
        QCOMPARE(editor.camera().focus(), QPointF(960, 200));
        editor.press(Qt::Key_End);
        QCOMPARE(editor.camera().focus().x(), editor.camera().levelBounds().right());
    }

    void aThemeShowsAtOnceInEveryPanel()
    {
        Editor editor(firstSample());
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            chooseTheme(theme);
            QCoreApplication::processEvents();
            QCOMPARE(chosenTheme(), theme);
            for (QDockWidget *each : editor.window.findChildren<QDockWidget *>()) {
                each->raise();
                const QImage mean = each->grab().toImage().scaled(1, 1, {}, Qt::SmoothTransformation);
                QVERIFY2((qGray(mean.pixel(0, 0)) > 128) == (theme == Theme::Light),
                         qPrintable(each->objectName()));
            }
        }
    }

    void anImageIsExportedOfTheViewOrOfTheWholeLevel()
    {
        const Scratch folder;
        Editor editor(writeSmallLevel(folder));
        editor.window.view().lookAt({900, 380}, 1);
        const auto exported = [&](int subject, int percent) {
            editor.whenAsked([=](QDialog &dialog) {
                dialog.findChild<QComboBox *>()->setCurrentIndex(subject);
                dialog.findChild<QSpinBox *>()->setValue(percent);
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            const QString path = folder.path(QString("shot%1").arg(subject));
            editor.answerWithPath(path);
            editor.choose("Export Image…");
            return QImage(path + ".png").convertToFormat(QImage::Format_RGB32);
        };
        QCOMPARE(exported(0, 100), editor.renderedPicture());
        QCOMPARE(exported(1, 50).width(), pixelBounds(editor.level()).width() / 2);
    }

    void aHeroWithoutATileIsShownAsInPlay()
    {
        Editor editor;
        editor.choose("Add Hero");
        const auto orangePixels = [&] {
            const QImage shown = editor.framePicture();
            const auto *pixels = reinterpret_cast<const QRgb *>(shown.constBits());
            return std::count_if(pixels, pixels + shown.sizeInBytes() / 4,
                                 [](QRgb pixel) { return qRed(pixel) > 220 && qGreen(pixel) < 160; });
        };
        QVERIFY(orangePixels() > 10);
        editor.choose("Shapes and Text");
        QCOMPARE(orangePixels(), 0);
    }

    void hazeStartsPaleAndABareCorridorGetsASky()
    {
        QVERIFY(hazeOf(load(firstSample())).color.lightness() > 210);
        Editor editor;
        editor.choose("Endless Corridor");
        QVERIFY(editor.level().background.isValid());
    }

    void wordsShowWhileTheyAreTyped()
    {
        Editor editor;
        editor.window.workbench().setMode(Workbench::Mode::Text);
        QTest::mouseClick(editor.scene(), Qt::LeftButton);
        const auto words = [](const Level &level) { return level.layers.last().objects.last().text->words; };
        const QString first = words(editor.level());
        QTest::keyClicks(QApplication::focusWidget(), "Hello");
        QCOMPARE(words(editor.window.view().shownLevel()), "Hello");
        editor.press(Qt::Key_Escape);
        QCOMPARE(words(editor.window.view().shownLevel()), first);
        QCOMPARE(words(editor.level()), first);
    }
};

QTEST_MAIN(TestWindow)
#include "test_window.moc"
