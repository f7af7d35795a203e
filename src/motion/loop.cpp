#include "motion/loop.h"

PerAxis<Loop> loopsOf(const Layer &layer, const QRectF &levelBounds)
{
    const QRectF content =
        layer.kind == LayerKind::Image ? QRectF(QPointF(), layer.picture.size()) : levelBounds;
    PerAxis<Loop> loops;
    for (const Axis axis : bothAxes) {
        const double size = along(content.size(), axis);
        const double stated = along(layer.period, axis) / layer.scale;
        const double period = stated > 0 ? std::clamp(stated, 1e-3, 1e13) : size;
        if (layer.loop[axis] && !layer.terrain && period > 0)
            loops[axis] = {true,   layer.mirror,           along(content.topLeft(), axis),
                           period, std::min(size, period), period < size};
    }
    return loops;
}
