#include "motion/camera.h"
#include "motion/depth.h"
#include "motion/parallax.h"

#include <QRegularExpression>

QList<double> aspectsIn(const QString &text)
{
    constexpr double widest = 10;
    static const QRegularExpression shape(
        QStringLiteral(R"((-?\d*\.?\d+)(?:\s*[:/x*\x{d7}]\s*(-?\d*\.?\d+))?)"),
        QRegularExpression::CaseInsensitiveOption);
    QList<double> aspects;
    for (const QRegularExpressionMatch &match : shape.globalMatch(text)) {
        const double height = match.hasCaptured(2) ? match.captured(2).toDouble() : 1;
        const double aspect = height > 0 ? match.captured(1).toDouble() / height : 0;
        if (aspect >= 1 / widest && aspect <= widest && !aspects.contains(aspect))
            aspects << aspect;
    }
    return aspects;
}

QSize withAspect(QSize view, double aspect)
{
    return {std::max(1, floorToInt(view.height() * aspect + 0.5)), view.height()};
}

QList<QSize> gameViews(const Level &level)
{
    QList<QSize> views{gameView(level)};
    for (const double aspect : aspectsIn(level.aspects)) {
        if (const QSize view = withAspect(views.first(), aspect); !views.contains(view))
            views << view;
    }
    return views;
}

QRectF cameraRange(const Level &level, QSize view)
{
    return level.bounded ? centresInside(view, pixelBounds(level)) : wholeWorld;
}

QRectF seenArea(const Level &level, const FlatLayer &flat, QSize view)
{
    const Layer &layer = *flat.layer;
    const QRectF range = cameraRange(level, view);
    const QPointF first = -layerShift(flat, level.parallaxOrigin, range.topLeft(), 0);
    const QPointF last = -layerShift(flat, level.parallaxOrigin, range.bottomRight(), 0);
    QPointF low = wholeWorld.topLeft();
    QPointF high = wholeWorld.bottomRight();
    for (const Axis axis : bothAxes) {
        if (layer.loop[axis] || (!level.bounded && along(flat.speed, axis) != 0))
            continue;
        const double half = along(halfOf(view), axis);
        if (along(layer.drift, axis) <= 0)
            along(low, axis) = (std::min(along(first, axis), along(last, axis)) - half) / layer.scale;
        if (along(layer.drift, axis) >= 0)
            along(high, axis) = (std::max(along(first, axis), along(last, axis)) + half) / layer.scale;
    }
    return {low, high};
}
