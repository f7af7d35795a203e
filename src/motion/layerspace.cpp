#include "motion/layerspace.h"

#include "motion/parallax.h"

LayerSpace::LayerSpace(const FlatLayer &flat, const PerAxis<Loop> &loops, QPointF parallaxOrigin,
                       QPointF camera, double seconds)
    : m_loops(loops), m_shift(camera + layerShift(flat, parallaxOrigin, camera, seconds)),
      m_scale(flat.layer->scale)
{}

QPointF LayerSpace::repeatAt(QPointF unrolled) const
{
    QPointF repeat;
    for (const Axis axis : bothAxes) {
        if (const Loop &loop = m_loops[axis]; loop.repeats)
            along(repeat, axis) = std::floor((along(unrolled, axis) - loop.start) / loop.period);
    }
    return repeat;
}

QTransform LayerSpace::toUnrolled(QPointF repeat) const
{
    return {m_loops.x.isFlipped(repeat.x()) ? -1.0 : 1.0,
            0,
            0,
            m_loops.y.isFlipped(repeat.y()) ? -1.0 : 1.0,
            m_loops.x.shift(repeat.x()),
            m_loops.y.shift(repeat.y())};
}

QTransform LayerSpace::toSeen(QPointF repeat) const
{
    return toUnrolled(repeat) * QTransform(m_scale, 0, 0, m_scale, m_shift.x(), m_shift.y());
}

QRectF LayerSpace::repeated() const
{
    constexpr double far = 1e13;
    const auto low = [&](const Loop &loop) { return loop.repeats ? loop.start : -far; };
    const auto high = [&](const Loop &loop) { return loop.repeats ? loop.start + loop.length : far; };
    return {QPointF(low(m_loops.x), low(m_loops.y)), QPointF(high(m_loops.x), high(m_loops.y))};
}

bool lieAlike(const FlatLayer &a, const FlatLayer &b)
{
    const auto placement = [](const FlatLayer &flat) {
        return std::tuple(flat.speed, flat.offset, flat.layer->scale, flat.layer->drift);
    };
    const auto looping = [](const Layer &layer) {
        return std::tuple(layer.loop, layer.period, layer.mirror);
    };
    const bool eitherLoops = a.layer->loop != PerAxis<bool>() || b.layer->loop != PerAxis<bool>();
    return placement(a) == placement(b) && (!eitherLoops || looping(*a.layer) == looping(*b.layer));
}
