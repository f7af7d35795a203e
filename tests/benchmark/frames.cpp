// Times the frames that caches help least, in the real window, with a scene of 1920 x 1080.

#include "benchmark/benchmark.h"
#include "editor/fieldeditor.h"
#include "scene/workbench.h"
#include "support/art.h"
#include "support/editor.h"

#include <QPainter>
#include <QSlider>
#include <QTest>

namespace {

class Screening : public Editor
{
public:
    explicit Screening(const Level &level, double zoom = 1)
    {
        window.document().open(level, {}, false);
        for (int i = 0; i < 4; ++i) {
            window.resize(window.size() + QSize(1920, 1080) - scene()->size());
            window.view().lookAt({6000, level.size.height() * 8.0}, zoom);
            QTest::qWait(250);
        }
    }

    // `step` is followed by its repaint, and then by a rest such as a display's refresh gives.
    void report(const char *name, int frames, const std::function<void(int)> &step)
    {
        static const double floor = opaquePictureMs();
        const std::vector<double> times = timesOf(frames, step, restMs());
        const double median = times[times.size() / 2];
        printf("%-36s %8.2f %8.2f %8.2f %8.1f\n", name, median, times[times.size() * 95 / 100], times.back(),
               median / floor);
        fflush(stdout);
    }

    void reportPanning(const char *name)
    {
        report(name, 150, [&](int) { window.view().pan({7, 0}); });
    }

    void reportZooming(const char *name, double from, double to)
    {
        window.view().zoomAt({960, 540}, from);
        QTest::qWait(100);
        constexpr int steps = 100;
        report(name, steps, [&](int i) {
            window.view().zoomAt({960, 540}, from * std::pow(to / from, (i + 1.0) / steps));
        });
    }

    void reportDragging(const char *name, QWidget *widget, QPoint from, QPoint step)
    {
        const auto at = [&](int i) { return widget->mapTo(&window, from + step * std::abs(i % 40 - 20)); };
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(0));
        report(name, 80, [&](int i) { QTest::mouseMove(window.windowHandle(), at(i + 1)); });
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(80));
    }

    void reportSlider(const char *name, const char *key)
    {
        auto *slider = field(key)->findChild<QSlider *>();
        reportDragging(name, slider, {slider->width() / 3, slider->height() / 2}, {2, 0});
        history().undo();
    }

private:
    // In play only a tick draws, so one must fall due in each step.
    int restMs() { return window.view().stage().isDriven() ? 17 : 6; }

    double opaquePictureMs()
    {
        const QImage picture =
            gradient(scene()->size() * window.devicePixelRatio()).convertToFormat(QImage::Format_RGB32);
        QImage target = picture.copy();
        return timesOf(
            21, [&](int) { QPainter(&target).drawImage(0, 0, picture); }, 6)[10];
    }
};

void printHeading(const char *what)
{
    printf("\n%-36s %8s %8s %8s %8s\n", what, "median", "95%", "longest", "x floor");
}

} // namespace

void benchmarkPaintedLevel()
{
    printHeading("backdrops and tiles, ms");
    Screening screening(paintedLevel(11));
    screening.reportPanning("panning, 11 layers");
    screening.reportZooming("zooming in, 1 to 4", 1, 4);
    screening.reportZooming("zooming out, 1 to 1/8", 1, 0.125);
    screening.window.view().lookAt({6000, 540}, 1);
    screening.window.workbench().layersWanted({1});
    screening.reportSlider("speed slider", "parallaxx");
    screening.reportSlider("opacity slider", "opacity");
    const Gesture gesture = Document::newGesture();
    auto *tint = qobject_cast<FieldEditor *>(screening.field("tintcolor"));
    screening.report("tint, as its dialog sets it", 80,
                     [&](int i) { emit tint->edited(QColor::fromHsv(i * 4, 120, 255), gesture); });
    screening.history().undo();

    screening.window.workbench().layersWanted({10});
    Stamp stamp{{1, 1}, {{}}, {}};
    stamp.parts[0].cells.set({}, 2);
    screening.window.workbench().setStamp(stamp);
    screening.press(Qt::Key_F5);
    QTest::qWait(300);
    screening.reportDragging("painting during play", screening.scene(), {600, 300}, {16, 8});
    screening.press(Qt::Key_Escape);

    const QSize size = screening.window.size();
    screening.report("resizing the window", 60, [&](int i) {
        screening.window.resize(size - QSize(3, 2) * (i + 1));
        QCoreApplication::processEvents();
    });
}

void benchmarkLayers()
{
    printHeading("panning, ms");
    Screening(paintedLevel(64)).reportPanning("64 layers");
    Level level = paintedLevel(11);
    addImageLayer(level, gradient(level.view, 99), 0.5).loop = {true, true};
    for (const auto &[name, blend] : {std::pair("a screen of Multiply on top", Blend::Multiply),
                                      std::pair("a screen of Soft Light on top", Blend::SoftLight)}) {
        level.layers.last().blend = blend;
        Screening(level).reportPanning(name);
    }
}

void benchmarkTileLevels()
{
    printHeading("four tile layers, ms");
    {
        Level level = tileLevel({600, 68});
        for (int tile = 0; tile < 6; ++tile)
            level.tilesets[0].tiles[tile].animation = {{tile, 100, {}}, {(tile + 1) % 6, 100, {}}};
        Screening screening(level);
        screening.window.view().stage().setPaused(true);
        screening.report("every tile animated", 80,
                         [&](int i) { screening.window.view().stage().setSeconds((i + 1) * 0.1); });
    }

    Screening screening(tileLevel({4096, 1024}));
    screening.reportZooming("4096x1024x4: zooming, 1 to 1/8", 1, 0.125);
    screening.reportZooming("4096x1024x4: zooming, 1/8 to 1/32", 0.125, 1.0 / 32);
    screening.report("4096x1024x4: zoom to fit", 20, [&](int i) {
        screening.window.view().zoomToLevel();
        screening.window.view().zoomAt({960, 540}, screening.camera().zoom() * (1 - i * 1e-4)); // No cache.
    });
}

void benchmarkLargeScreen()
{
    printHeading("3840x2160 at pixel ratio 2, ms");
    Screening(paintedLevel(11)).reportPanning("panning, 11 layers");
    Screening(tileLevel({4096, 1024})).reportPanning("panning, 4096x1024x4");
}
