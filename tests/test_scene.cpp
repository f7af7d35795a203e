#include "document/samples.h"
#include "motion/parallax.h"
#include "scene/items.h"
#include "support/editor.h"

#include <QScrollBar>
#include <QTest>

namespace {

class PaintLog : public QObject
{
public:
    explicit PaintLog(QWidget *widget) { widget->installEventFilter(this); }

    int count = 0;
    QRegion region;

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            ++count;
            region += static_cast<QPaintEvent *>(event)->region();
        }
        return false;
    }
};

} // namespace

// Also run at a fractional device pixel ratio.
class TestScene : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        m_level = writeSmallLevel(m_folder);
    }

    void theFrameShowsWhatRenderDraws()
    {
        Editor editor(firstSample());
        editor.press(Qt::Key_F7);
        for (const double zoom : {1.0, 0.77, 0.3}) {
            for (const QPointF focus : {QPointF(400, 255), QPointF(1234.56, 231.4), QPointF(3460, 270)}) {
                editor.window.view().lookAt(focus, zoom);
                editor.window.resize(editor.window.size() + QSize(1, 3));
                QCOMPARE(editor.framePicture(), editor.renderedPicture());
            }
        }
        QCOMPARE(editor.camera().focus(), QPointF(3460, 270));
    }

    // Unlike a grab of the view alone, the window has it begin between two device pixels.
    void theWindowShowsTheSamePixels()
    {
        Editor editor(m_level);
        const QImage expected = editor.renderedPicture();
        QImage window = editor.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
        window.setDevicePixelRatio(1);
        const QPointF corner =
            QPointF(editor.scene()->mapTo(&editor.window, QPoint())) * editor.window.devicePixelRatioF();
        QCOMPARE(window.copy(editor.window.view()
                                 .gameFrame()
                                 .translated(snapped(corner.x()), snapped(corner.y()))
                                 .toRect()),
                 expected);
    }

    void theSceneHoldsLayerItemsAndTileItems()
    {
        Editor editor(m_level);
        editor.framePicture();
        const QList<QGraphicsItem *> items = editor.window.view().items();
        QCOMPARE(std::ranges::count(items, LayerItem::Type, &QGraphicsItem::type), 4);
        QVERIFY(std::ranges::count(items, TileItem::Type, &QGraphicsItem::type) > 0);
    }

    void draggingPansOneToOne()
    {
        Editor editor(m_level);
        editor.window.view().lookAt({1000, 200}, 2);
        Editor::drag(editor.scene(), {400, 300}, {240, 332}, Qt::MiddleButton);
        QCOMPARE(editor.camera().focus(), QPointF(1080, 184));
        Editor::drag(editor.scene(), {400, 300}, {240, 300});
        QCOMPARE(editor.camera().focus(), QPointF(1080, 184));
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Space);
        Editor::drag(editor.scene(), {400, 300}, {240, 300});
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Space);
        QCOMPARE(editor.camera().focus(), QPointF(1160, 184));
    }

    void theWheelScrollsAndZoomsAtThePointer()
    {
        Editor editor(m_level);
        SceneView &view = editor.window.view();
        view.lookAt({1000, 200}, 1);
        const QPoint pointer(200, 310);
        editor.wheel(pointer, {0, -120});
        editor.wheel(pointer, {0, -240}, Qt::ShiftModifier);
        QCOMPARE(editor.camera().focus(), QPointF(1160, 280));
        editor.wheel(pointer, {14, 6}, {}, {7, 3});
        QCOMPARE(editor.camera().focus(), QPointF(1153, 277));

        const QPointF held = view.levelPointAt(pointer);
        editor.wheel(pointer, {0, 240}, Qt::ControlModifier);
        QCOMPARE(editor.camera().zoom(), 2);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, pointer,
                                  pointer, pointer, 0.25, {});
        QCoreApplication::sendEvent(editor.scene(), &pinch);
        QCOMPARE(editor.camera().zoom(), 2.5);
        QCOMPARE(view.levelPointAt(pointer), held);
    }

    void scrollBarsAndZoomToFitCoverTheLevel()
    {
        Editor editor(m_level);
        auto *bar =
            editor.window.view().parentWidget()->findChild<QScrollBar *>({}, Qt::FindDirectChildrenOnly);
        QTRY_VERIFY(std::abs(3200.0 * bar->pageStep() / bar->maximum()
                             - editor.scene()->width() / editor.camera().zoom())
                        < 1
                    && std::abs(3200.0 * bar->value() / bar->maximum() - editor.camera().focus().x()) < 1);
        Editor::drag(bar, {70, bar->height() / 2}, {bar->width() + 40, bar->height() / 2});
        QCOMPARE(editor.camera().focus().x(), 3200);
        QCOMPARE(editor.camera().centre().x(), 3040);
        editor.choose("Zoom to Fit");
        const SceneView &view = editor.window.view();
        const QRectF seen(view.levelPointAt({0, 0}), view.levelPointAt(editor.scene()->rect().bottomRight()));
        QVERIFY(seen.contains(QRectF(0, 0, 3200, 480)) && seen.width() < 3500);
    }

    void theArrowsOfAMenuAreNotTheCameras()
    {
        Editor editor(m_level);
        const QPointF start = editor.camera().focus();
        editor.press(Qt::ALT | Qt::Key_L);
        QWidget *menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Right);
        QVERIFY(!editor.camera().isMoving() && editor.camera().focus() == start);
        QVERIFY(QApplication::activePopupWidget() != menu);
        QApplication::activePopupWidget()->close();
    }

    void arrowKeysCoastAndThenTheSceneRests()
    {
        Editor editor(m_level);
        QTest::keyPress(editor.window.windowHandle(), Qt::Key_Right);
        QTRY_VERIFY(editor.camera().focus().x() > 180);
        QTest::keyRelease(editor.window.windowHandle(), Qt::Key_Right);
        const double released = editor.camera().focus().x();
        QTRY_VERIFY(!editor.window.view().stage().isTicking());
        QVERIFY(editor.camera().focus().x() > released);
        QTest::qWait(100);
        const PaintLog log(editor.scene());
        QTest::qWait(150);
        QCOMPARE(log.count, 0);
    }

    void driftRunsUntilItIsPaused()
    {
        Editor editor(firstSample());
        const Stage &stage = editor.window.view().stage();
        const QImage first = editor.framePicture();
        QTRY_VERIFY(editor.framePicture() != first);
        editor.press(Qt::Key_F7);
        const double held = stage.seconds();
        QTest::qWait(60);
        QVERIFY(!stage.isTicking());
        QCOMPARE(stage.seconds(), held);
        editor.choose("Rewind Drift");
        QCOMPARE(stage.seconds(), 0);
    }

    void animatedTilesPlayAndRepaintOnlyTheirPart()
    {
        Editor editor(m_level);
        editor.window.document().edit({}, [](Level &level) {
            level.layers[2].cells.crop({0, 0, 1, 30});
            level.tilesets[0].tiles[0].animation = {{1, 40, {}}, {2, 40, {}}};
        });
        QTest::qWait(100);
        const PaintLog log(editor.scene());
        QTRY_VERIFY(log.count > 3);
        QVERIFY(log.region.boundingRect().width() < 270);
        QCOMPARE(editor.framePicture(), editor.renderedPicture());
    }

    void autoScrollRunsWhileSpeedsAreTuned()
    {
        Editor editor(m_level);
        editor.press(Qt::Key_F6);
        editor.clickRow("hills");
        editor.type("parallaxx", "0.3");
        const double start = editor.camera().centre().x();
        QTRY_VERIFY(editor.camera().centre().x() > start + 10);
        editor.press(Qt::Key_F6);
        QVERIFY(!editor.camera().isMoving());
    }

    void gameViewFitsTheFrameAndMasksTheRest()
    {
        Editor editor(m_level);
        const double zoom = editor.camera().zoom();
        editor.press(Qt::Key_F4);
        const QImage all = editor.scene()->grab().toImage();
        QVERIFY(std::abs(editor.window.view().gameFrame().width() - all.width()) <= 1);
        QCOMPARE(all.pixel(5, 5), all.pixel(all.width() - 5, all.height() - 5));
        QVERIFY(qGray(all.pixel(5, 5)) < 30);
        Editor::drag(editor.scene(), {100, 300}, {400, 200}, Qt::MiddleButton);
        QCOMPARE(editor.camera().focus(), QPointF(160, 390));
        editor.clickRow("hills");
        editor.type("position.x", "40");
        QCOMPARE(editor.framePicture(), editor.renderedPicture());
        editor.press(Qt::Key_F4);
        QCOMPARE(editor.camera().zoom(), zoom);
    }

    void publicLevelsScrollWithParallax()
    {
        for (const char *name : {"forest/forest.tmx", "sticker-knight/map/sandbox.tmx"}) {
            const QString path = corpusFile(QString("tiled/examples/") + name);
            if (path.isEmpty())
                QSKIP("The public corpus is not beside the project.");
            Editor editor(path);
            editor.press(Qt::Key_F7);
            editor.choose("Shapes and Text");
            Level flat = editor.level();
            flat.background = Qt::black;
            editor.window.document().edit({}, [&](Level &level) { level = flat; });
            Editor::drag(editor.scene(), {600, 300}, {440, 300}, Qt::MiddleButton);
            const QImage scrolled = editor.framePicture();
            QCOMPARE(scrolled, editor.renderedPicture());
            forEachLayer(flat.layers, [](Layer &layer) { layer.speed = {1, 1}; });
            editor.window.document().edit({}, [&](Level &level) { level = flat; });
            QVERIFY(editor.framePicture() != scrolled);
        }
    }

private:
    Scratch m_folder;
    QString m_level;
};

QTEST_MAIN(TestScene)
#include "test_scene.moc"
