#include "motion/depth.h"

#include "motion/backdrops.h"
#include "motion/depthhaze.h"
#include "motion/layerspace.h"
#include "motion/parallax.h"
#include "motion/world.h"

#include <map>

namespace {

using SpeedsById = QHash<LayerId, QPointF>;

// Without the noise of a division, which would otherwise end up in files.
double tidySpeed(double speed)
{
    return QString::number(speed, 'g', 12).toDouble() + 0.0;
}

bool wantsToMove(const Layer &layer, const SpeedsById &speeds, Axis axis)
{
    return along(speeds.value(layer.id), axis) != 0
           || std::ranges::any_of(layer.children,
                                  [&](const Layer &child) { return wantsToMove(child, speeds, axis); });
}

void setSpeedsIn(QList<Layer> &layers, double inherited, const SpeedsById &speeds, Axis axis)
{
    for (Layer &layer : layers) {
        double &own = along(layer.speed, axis);
        if (!layer.isGroup()) {
            const double wanted = along(speeds.value(layer.id), axis);
            if (speeds.contains(layer.id) && wanted != own * inherited)
                own = tidySpeed(wanted / inherited);
            continue;
        }
        if (own * inherited == 0 && wantsToMove(layer, speeds, axis)) {
            own = 1;
            for (Layer &child : layer.children)
                along(child.speed, axis) = 0;
        }
        setSpeedsIn(layer.children, own * inherited, speeds, axis);
    }
}

struct SpeedSum
{
    double total = 0;
    int count = 0;
};

SpeedSum sortSiblings(QList<Layer> &layers, const QHash<LayerId, double> &speeds)
{
    SpeedSum all;
    QList<qsizetype> places;
    std::multimap<double, Layer> sorted; // Equals keep their order.
    for (qsizetype i = 0; i < layers.size(); ++i) {
        Layer &layer = layers[i];
        const SpeedSum sum =
            speeds.contains(layer.id) ? SpeedSum{speeds[layer.id], 1} : sortSiblings(layer.children, speeds);
        if (sum.count == 0)
            continue;
        places << i;
        sorted.emplace(tidySpeed(sum.total / sum.count), layer);
        all = {all.total + sum.total, all.count + sum.count};
    }
    for (const auto &[speed, layer] : sorted)
        layers[places.takeFirst()] = layer;
    return all;
}

} // namespace

QList<FlatLayer> movableLeaves(const Level &level, const QList<LayerId> &layers)
{
    QList<FlatLayer> leaves = withContents(level, layers);
    leaves.removeIf(
        [](const FlatLayer &flat) { return flat.locked || flat.layer->isGroup() || isVeil(*flat.layer); });
    return leaves;
}

QList<LayerId> playfield(const Level &level)
{
    const std::optional<HeroStart> hero = findHero(level);
    QList<LayerId> played;
    QList<LayerId> frontmost;
    for (const FlatLayer &flat : flatten(level)) {
        const Layer &layer = *flat.layer;
        if (layer.solid || (hero && hero->origin.layer == layer.id))
            played << layer.id;
        if (layer.kind == LayerKind::Tiles && qFuzzyCompare(flat.speed.x(), 1))
            frontmost = {layer.id};
    }
    return played.isEmpty() ? frontmost : played;
}

void setSpeeds(Level &level, const QHash<LayerId, QPointF> &speeds)
{
    keepingPositions(level, [&] {
        for (const Axis axis : bothAxes)
            setSpeedsIn(level.layers, 1, speeds, axis);
    });
}

QPointF atDepth(QPointF speed, double horizontal)
{
    if (speed.x() == 0)
        return {horizontal, speed.y() == 0 ? horizontal : speed.y()};
    return {horizontal, speed.y() / speed.x() * horizontal};
}

void spreadSpeeds(Level &level, const QList<LayerId> &layers)
{
    constexpr double foregroundStep = 0.25;
    const QList<LayerId> played = playfield(level);
    QSet<LayerId> chosen;
    for (const FlatLayer &flat : movableLeaves(level, layers))
        chosen << flat.layer->id;

    QList<FlatLayer> behind;
    QList<FlatLayer> inFront;
    qsizetype passed = 0;
    for (const FlatLayer &flat : flatten(level)) {
        if (played.contains(flat.layer->id))
            ++passed;
        else if (chosen.contains(flat.layer->id) && (passed == 0 || passed == played.size()))
            (passed == 0 ? behind : inFront) << flat;
    }

    SpeedsById speeds;
    const bool startsWithSky =
        !behind.isEmpty() && (behind[0].speed.x() == 0 || isSky(behind[0].layer->picture));
    for (qsizetype i = 0; i < behind.size(); ++i)
        speeds[behind[i].layer->id] = atDepth(behind[i].speed, spreadSpeed(i, behind.size(), startsWithSky));
    for (qsizetype i = 0; i < inFront.size(); ++i)
        speeds[inFront[i].layer->id] = atDepth(inFront[i].speed, 1 + foregroundStep * double(i + 1));
    setSpeeds(level, speeds);
}

void sortBySpeed(Level &level, const QList<LayerId> &layers)
{
    QHash<LayerId, double> speeds;
    for (const FlatLayer &flat : movableLeaves(level, layers))
        speeds[flat.layer->id] = flat.speed.x();
    sortSiblings(level.layers, speeds);
}

void makeReference(Level &level, LayerId reference)
{
    const QPointF unit = flatLayer(level, reference).value_or(FlatLayer()).speed;
    SpeedsById speeds;
    for (FlatLayer flat : flatten(level)) {
        if (flat.locked || flat.layer->isGroup())
            continue;
        for (const Axis axis : bothAxes)
            along(flat.speed, axis) /= along(unit, axis) == 0 ? 1 : along(unit, axis);
        speeds[flat.layer->id] = flat.speed;
    }
    setSpeeds(level, speeds);
}

void lineUp(Level &level, const QList<LayerId> &layers, LayerId anchor, QPointF camera, double seconds)
{
    const FlatLayer fixed = *flatLayer(level, anchor);
    const LayerSpace space(fixed, loopsOf(*fixed.layer, pixelBounds(level)), level.parallaxOrigin, camera,
                           seconds);
    QPointF repeat = space.repeatAt(space.unrolled(camera));
    if (fixed.layer->mirror)
        repeat = 2 * QPointF(std::floor(repeat.x() / 2), std::floor(repeat.y() / 2));
    const QPointF meeting = space.toSeen(repeat).map(QPointF()) - camera;
    QHash<LayerId, QPointF> moves;
    for (const FlatLayer &flat : movableLeaves(level, layers))
        moves[flat.layer->id] = meeting - layerShift(flat, level.parallaxOrigin, camera, seconds);
    moves.remove(anchor);
    forEachLayer(level.layers, [&](Layer &layer) {
        for (const Axis axis : bothAxes)
            nudge(along(layer.offset, axis), along(moves.value(layer.id), axis));
    });
}
