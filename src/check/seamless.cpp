#include "check/seamless.h"

#include "check/survey.h"
#include "formats/output.h"

#include <QBuffer>
#include <QDir>

namespace {

// Each end fades into the other's mirror image, so that they are alike where they meet.
QImage withBlendedEnds(const QImage &source, Axis axis, int length)
{
    QImage blended = source;
    const int band = std::max(1, length / 8);
    const int breadth = axis == Axis::X ? source.height() : source.width();
    for (int depth = 0; depth < band; ++depth) {
        const double left = 1 - double(depth) / band;
        const auto share = quint32(qRound(127 * left * left * (3 - 2 * left)));
        const auto mixed = [share](QRgb own, QRgb other) {
            return own - faded(own, share) + faded(other, share);
        };
        for (int i = 0; i < breadth; ++i) {
            const QPoint first = pointOn(axis, depth, i).toPoint();
            const QPoint last = pointOn(axis, length - 1 - depth, i).toPoint();
            blended.setPixel(first, mixed(source.pixel(first), source.pixel(last)));
            blended.setPixel(last, mixed(source.pixel(last), source.pixel(first)));
        }
    }
    return blended;
}

QString freeSeamlessPath(const Picture &original, const QDir &folder)
{
    const QString stem =
        (original.path.isEmpty() ? "picture" : QFileInfo(original.path).completeBaseName()) + "-seamless";
    QFileInfo file(folder, stem + ".png");
    for (int copy = 2; file.exists() || file.isSymLink(); ++copy)
        file.setFile(folder, stem + '-' + QString::number(copy) + ".png");
    return file.absoluteFilePath();
}

} // namespace

std::vector<double> stepsAlong(const QImage &pixels, Axis axis)
{
    constexpr int unseen = 4; // Of 255.
    const bool sideways = axis == Axis::X;
    std::vector<double> steps(sideways ? pixels.width() : pixels.height());
    for (int y = !sideways; y < pixels.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(pixels.constScanLine(y));
        const auto *before = reinterpret_cast<const QRgb *>(pixels.constScanLine(y - !sideways));
        for (int x = sideways; x < pixels.width(); ++x) {
            const QRgb other = before[x - sideways];
            if (const int distance = row[x] == other ? 0 : colorDistance(row[x], other); distance > unseen)
                steps[sideways ? x : y] += distance;
        }
    }
    return steps;
}

Picture writeSeamlessCopy(const Picture &original, Axis axis, int length, const QString &folder)
{
    Picture copy;
    copy.path = freeSeamlessPath(original, folder);
    copy.pixels = withBlendedEnds(original.pixels, axis, length);
    copy.statedSize = copy.pixels.size();
    QBuffer png;
    if (!copy.pixels.save(&png, "png"))
        throw std::bad_alloc();
    writeFiles({{copy.path, {png.data()}}});
    return copy;
}
