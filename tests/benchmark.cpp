// Times editing through the real window, on a small level and on a huge one in the same run.

#include "scene/workbench.h"
#include "support/art.h"
#include "support/editor.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTest>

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
    compare("four layers of", "64x64", measure({64, 64}), "4096x1024", measure({4096, 1024}));
    compare("objects", "1,000", measureObjects(1000), "50,000", measureObjects(50000));
}
