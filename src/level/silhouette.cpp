#include "level/silhouette.h"

#include <algorithm>

namespace {

// Twice the signed area of the triangle.
double turnAt(QPointF before, QPointF corner, QPointF after)
{
    const QPointF in = corner - before;
    const QPointF out = after - corner;
    return in.x() * out.y() - in.y() * out.x();
}

QPolygonF convexHull(QPolygonF points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.isEmpty(); ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= start + 2 && turnAt(hull[hull.size() - 2], hull.last(), point) <= 0)
                hull.removeLast();
            hull << point;
        }
        hull.removeLast();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

} // namespace

QPolygonF silhouetteOf(const QImage &pixels)
{
    QPolygonF corners;
    for (int y = 0; y < pixels.height(); ++y) {
        int left = pixels.width();
        int right = 0;
        for (int x = 0; x < pixels.width(); ++x) {
            if (qAlpha(pixels.pixel(x, y)) >= 128) {
                left = std::min(left, x);
                right = x + 1;
            }
        }
        if (left < right)
            corners << QPointF(left, y) << QPointF(left, y + 1) << QPointF(right, y) << QPointF(right, y + 1);
    }
    QPolygonF hull = convexHull(corners);
    constexpr int mostCorners = 8;
    while (hull.size() > mostCorners) {
        QList<double> areas;
        for (qsizetype i = 0; i < hull.size(); ++i)
            areas << turnAt(hull[(i + hull.size() - 1) % hull.size()], hull[i], hull[(i + 1) % hull.size()]);
        hull.removeAt(std::ranges::min_element(areas) - areas.begin());
    }
    return hull;
}
