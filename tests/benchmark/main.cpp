// benchmark [editing] [painted] [tiles] [layers] [growth] [4k]; by default all. See docs/performance.md.

#include "benchmark/benchmark.h"
#include "support/editor.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

std::vector<double> timesOf(int runs, const std::function<void(int)> &work, int restMs)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work(run);
        QCoreApplication::processEvents();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        QThread::msleep(restMs);
    }
    std::ranges::sort(times);
    return times;
}

double medianMs(int runs, const std::function<void(int)> &work)
{
    return timesOf(runs, work)[runs / 2];
}

void compare(const char *what, const char *smallName, const Figures &small, const char *largeName,
             const Figures &large)
{
    printf("\n%-32s %10s %10s %7s\n", what, smallName, largeName, "ratio");
    for (qsizetype i = 0; i < small.size(); ++i)
        printf("%-32s %10.2f %10.2f %7.1f\n", small[i].first, small[i].second, large[i].second,
               large[i].second / small[i].second);
}

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    prepareApplication();
    const QStringList asked = QApplication::arguments().mid(1);
    const auto wants = [&](const char *part) { return asked.isEmpty() || asked.contains(part); };
    if (wants("editing"))
        benchmarkEditing();
    if (wants("painted"))
        benchmarkPaintedLevel();
    if (wants("tiles"))
        benchmarkTileLevels();
    if (wants("layers"))
        benchmarkLayers();
    if (wants("growth"))
        benchmarkGrowth();
    if (wants("4k") && qgetenv("QT_SCALE_FACTOR") == "2") {
        benchmarkLargeScreen();
    } else if (wants("4k")) { // Qt reads the pixel ratio only as it starts.
        fflush(stdout);
        qputenv("QT_SCALE_FACTOR", "2");
        return QProcess::execute(QApplication::applicationFilePath(), {"4k"});
    }
}
