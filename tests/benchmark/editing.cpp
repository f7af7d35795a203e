// Times editing through the real window, on a small level and on a huge one in the same run.

#include "benchmark/benchmark.h"
#include "scene/workbench.h"
#include "support/art.h"
#include "support/editor.h"

#include <QTest>
#include <QThread>

#include <malloc.h>

namespace {

double megabytesOfHistory(Editor &editor)
{
    const size_t withHistory = mallinfo2().uordblks;
    editor.history().clear();
    return double(withHistory - mallinfo2().uordblks) / 1e6;
}

Figures measure(QSize cells)
{
    Editor editor;
    Level level = tileLevel(cells);
    addTileLayer(level);
    editor.window.document().open(level, {}, false);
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
    Level level = objectLevel(count);
    level.layers.last().objects << tileObject(1, {504, 520});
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

} // namespace

void benchmarkEditing()
{
    compare("four layers of", "64x64", measure({64, 64}), "4096x1024", measure({4096, 1024}));
    compare("objects", "1,000", measureObjects(1000), "50,000", measureObjects(50000));
}
