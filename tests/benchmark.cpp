// Times editing through the real window, on a small level and on a huge one in the same run.

#include "render/batch.h"
#include "render/stills.h"
#include "scene/workbench.h"
#include "support/art.h"
#include "support/editor.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>
#include <QThread>

#include <malloc.h>

namespace {

using Figures = QList<std::pair<const char *, double>>;

Level levelOf(QSize cells)
{
    Level level = levelWithTiles(cells, {800, 450});
    QRandomGenerator random(1);
    for (int i = 0; i < 3; ++i)
        rewrite(addTileLayer(level).cells, rectangleRegion({{}, cells}),
                [&](QPoint, Gid) { return random.bounded(7); });
    addTileLayer(level);
    return level;
}

// Each time includes the repaint that follows.
double medianMs(int runs, const std::function<void(int)> &work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work(run);
        QCoreApplication::processEvents();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double megabytesOfHistory(Editor &editor)
{
    const size_t withHistory = mallinfo2().uordblks;
    editor.history().clear();
    return double(withHistory - mallinfo2().uordblks) / 1e6;
}

Figures measure(QSize cells)
{
    Editor editor;
    editor.window.document().open(levelOf(cells), {}, false);
    editor.window.view().lookAt({512, 512}, 1);
    Stamp stamp{{1, 1}, {{}}, {}};
    stamp.parts[0].cells.set({}, 2);
    editor.window.workbench().setStamp(stamp);
    QTest::qWait(500);

    QWindow *window = editor.window.windowHandle();
    const auto at = [&](int i) {
        return editor.scene()->mapTo(&editor.window, QPoint(40 + i % 40 * 16, 40 + i / 40 * 16));
    };
    Figures figures;
    QTest::mousePress(window, Qt::LeftButton, {}, at(0));
    figures.append({"brush step, ms", medianMs(39, [&](int i) { QTest::mouseMove(window, at(i + 1)); })});
    QTest::mouseRelease(window, Qt::LeftButton, {}, at(39));
    editor.history().undo();

    editor.press(Qt::Key_F);
    figures.append({"bucket fill of a layer, ms",
                    medianMs(1, [&](int) { QTest::mouseClick(window, Qt::LeftButton, {}, at(0)); })});
    figures.append({"its undo, ms", medianMs(1, [&](int) { editor.history().undo(); })});

    editor.press(Qt::Key_B);
    figures.append({"one-tile stroke, ms",
                    medianMs(1000, [&](int i) { QTest::mouseClick(window, Qt::LeftButton, {}, at(i)); })});
    // The recovery copy, the check, the minimap and the thumbnails all follow that edit.
    double longest = 0;
    for (const QDeadlineTimer end(3000); !end.hasExpired(); QThread::msleep(4))
        longest = std::max(longest, medianMs(1, [&](int) {
                               editor.window.view().pan({0, end.remainingTime() % 2 ? 1.0 : -1.0});
                           }));
    figures.append({"longest frame after them, ms", longest});
    figures.append({"start of play, ms", medianMs(1, [&](int) { editor.press(Qt::Key_F5); })});
    editor.press(Qt::Key_Escape);
    figures.append({"history of 1,000 strokes, MB", megabytesOfHistory(editor)});
    return figures;
}

Figures measureObjects(int count)
{
    const int side = int(std::sqrt(count) * 2); // As crowded at any count.
    Level level = levelWithTiles({side, side}, {800, 450});
    QRandomGenerator random(2);
    Layer &layer = addObjectLayer(level);
    while (layer.objects.size() < count)
        layer.objects << tileObject(random.bounded(1, 7),
                                    QPointF(random.bounded(side * 16), random.bounded(side * 16)));
    layer.objects << tileObject(1, {504, 520});
    Editor editor;
    editor.window.document().open(level, {}, false);
    editor.window.view().lookAt({512, 512}, 1);
    editor.press(Qt::Key_V);
    QTest::qWait(1500);

    QWindow *window = editor.window.windowHandle();
    const auto at = [&](int i) {
        return editor.scene()->mapTo(&editor.window, editor.scene()->rect().center() + QPoint(i * 5, 0));
    };
    Figures figures;
    figures.append(
        {"first pick, ms", medianMs(1, [&](int) { QTest::mouseClick(window, Qt::LeftButton, {}, at(0)); })});
    figures.append({"pick, ms",
                    medianMs(40, [&](int i) { QTest::mouseClick(window, Qt::LeftButton, {}, at(39 - i)); })});
    QTest::mousePress(window, Qt::LeftButton, {}, at(0));
    figures.append({"drag step, ms", medianMs(39, [&](int i) { QTest::mouseMove(window, at(i + 1)); })});
    QTest::mouseRelease(window, Qt::LeftButton, {}, at(39));
    figures.append({"duplicate, ms", medianMs(1000, [&](int) { editor.press(Qt::CTRL | Qt::Key_J); })});
    figures.append({"history of 1,000 of those, MB", megabytesOfHistory(editor)});
    return figures;
}

// Soft-edged backdrops behind and before three tile layers.
Level paintedLevel(QSize view)
{
    Level level = levelWithTiles({4000, view.height() / 16 + 1}, view);
    const auto addBackdrop = [&](double speed, double top) {
        QImage picture = filled(view, Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor::fromHsvF(float(speed / 2), 0.5, 0.75));
        painter.drawRect(QRectF(0, view.height() * top, view.width(), view.height()));
        for (int x = 0; x <= view.width(); x += 240)
            painter.drawEllipse(QPointF(x, view.height() * top), 120, 80);
        painter.end();
        Layer &layer = addImageLayer(level, picture, speed);
        layer.speed.setY(1);
        layer.offset.setY(0);
        layer.loop.x = true;
    };
    for (const double speed : {0.0, 0.3, 0.45, 0.6, 0.75})
        addBackdrop(speed, speed);
    QRandomGenerator random(3);
    for (const double share : {0.04, 0.0, 0.03}) {
        rewrite(addTileLayer(level).cells, rectangleRegion({{}, level.size}), [&](QPoint cell, Gid) {
            return share == 0                    ? Gid(cell.y() > 0.8 * level.size.height())
                   : random.bounded(1.0) < share ? 6
                                                 : 0;
        });
    }
    addBackdrop(1.4, 0.95);
    return level;
}

// Composes and draws ten seconds of 1920 x 1080 frames that scroll by 8 device px.
Figures measureFrames(const Level &level, double x)
{
    const QSize screen(1920, 1080);
    const double zoom = 1.0 * screen.height() / gameView(level).height();
    QImage target(screen, QImage::Format_RGB32);
    Compositor compositor;
    compositor.setLevel(level, {});
    Batch batch;
    constexpr int frames = 600;
    QElapsedTimer timer;
    timer.start();
    const double median = medianMs(frames, [&](int i) {
        const QPointF camera(x + 8 * i / zoom, gameView(level).height() / 2.0);
        const Frame frame = compositor.compose({camera, {}, halfOf(screen), zoom, i / 60.0}, screen);
        batch.add(frame);
        QPainter painter(&target);
        batch.drawAndClear(painter);
    });
    return {{"median frame, ms", median},
            {"mean frame, ms", double(timer.nsecsElapsed()) / 1e6 / frames},
            {"block cache, MB", double(compositor.cachedBytes()) / 1e6}};
}

void compare(const char *what, const char *smallName, const Figures &small, const char *hugeName,
             const Figures &huge)
{
    printf("\n%-32s %10s %10s %7s\n", what, smallName, hugeName, "ratio");
    for (qsizetype i = 0; i < small.size(); ++i)
        printf("%-32s %10.2f %10.2f %7.1f\n", small[i].first, small[i].second, huge[i].second,
               huge[i].second / small[i].second);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    prepareApplication();
    const Level canyon = load(":/samples/canyon-flight/canyon-flight.tmx");
    const Figures painted = measureFrames(paintedLevel({1920, 1080}), 3000);
    const Figures near = measureFrames(canyon, 0);
    compare("endless terrain", "x = 0", near, "x = 1e9", measureFrames(canyon, 1e9));
    compare("scrolling", "painted", painted, "terrain", near);
    compare("four layers of", "64x64", measure({64, 64}), "4096x1024", measure({4096, 1024}));
    compare("objects", "1,000", measureObjects(1000), "50,000", measureObjects(50000));
}
