// Measures what should stay flat, or grow only in step, as levels get larger and scrolling goes on.

#include "benchmark/benchmark.h"

#include "check/check.h"
#include "formats/levelfile.h"
#include "render/batch.h"
#include "render/compositor.h"
#include "support/files.h"

#include <malloc.h>

namespace {

// Draws frames of 1920 x 1080 without a window, each 8 px further right.
class Scroller
{
public:
    Scroller(const Level &level, QPointF start, double zoom) : m_shot{start, {}, {960, 540}, zoom, 0}
    {
        m_compositor.setLevel(level, {});
    }

    double medianFrameMs(int frames, double pixelsPerFrame = 8)
    {
        return medianMs(frames, [&](int) {
            m_shot.camera.rx() += pixelsPerFrame / m_shot.zoom;
            m_shot.seconds += 1.0 / 60;
            const Frame frame = m_compositor.compose(m_shot, m_screen.size());
            m_batch.add(frame);
            QPainter painter(&m_screen);
            m_batch.drawAndClear(painter);
        });
    }

private:
    QImage m_screen{1920, 1080, QImage::Format_RGB32};
    Compositor m_compositor;
    Batch m_batch;
    Shot m_shot;
};

Figures measureFile(const Level &level)
{
    const Scratch folder;
    const QString path = folder.path("level.tmx");
    Progress progress;
    return {{"save, ms", medianMs(3, [&](int) { writeFiles(encodeLevel(level, path, progress).files); })},
            {"open, ms", medianMs(3, [&](int) { loadLevel(path, progress); })},
            {"frame, ms", Scroller(level, {1000, 600}, 1).medianFrameMs(300)}};
}

Figures measureCheck(const Level &level)
{
    Progress progress;
    return {{"level check, ms", medianMs(3, [&](int) { Checker().check(level, progress); })}};
}

Figures measureTerrain(double x)
{
    const Level canyon = load(DIORAMA_SOURCE "/resources/samples/canyon-flight/canyon-flight.tmx");
    const double height = gameView(canyon).height();
    return {{"frame, ms", Scroller(canyon, {x, height / 2}, 1080 / height).medianFrameMs(600)}};
}

// An hour at 60 frames a second and 480 px a second. Ten frames are drawn as one, over the same ground.
void measureAnHour()
{
    Level level = paintedLevel(11);
    for (Layer &layer : level.layers)
        layer.loop.x = true;
    Scroller scroller(level, {0, 540}, 0.9);
    const auto minutes = [&](int count) -> Figures {
        const double frame = scroller.medianFrameMs(count * 360, 80);
        return {{"frame, ms", frame},
                {"memory in use, MB", double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6}};
    };
    const Figures early = minutes(1);
    compare("scrolling for", "a minute", early, "an hour", minutes(59));
}

} // namespace

void benchmarkGrowth()
{
    compare("four layers of", "1024x400", measureFile(tileLevel({1024, 400})), "4096x1000",
            measureFile(tileLevel({4096, 1000})));
    compare("objects", "50,000", measureFile(objectLevel(50'000)), "500,000",
            measureFile(objectLevel(500'000)));
    compare("layers", "11", measureCheck(paintedLevel(11)), "110", measureCheck(paintedLevel(110)));
    compare("endless terrain", "x = 0", measureTerrain(0), "x = 1e9", measureTerrain(1e9));
    measureAnHour();
}
