#include "motion/parallax.h"

#include "level/grid.h"
#include "level/objects.h"

void nudge(double &offset, double by)
{
    constexpr double perPixel = 1e8;
    if (std::abs(by) * perPixel > 1)
        offset = std::round((offset + by) * perPixel) / perPixel + 0.0;
}

QPointF layerShift(const FlatLayer &flat, QPointF parallaxOrigin, QPointF camera, double seconds)
{
    return flat.offset + flat.layer->drift * seconds - times(flat.speed, camera)
           - times(QPointF(1, 1) - flat.speed, parallaxOrigin);
}

QPointF positionOf(const FlatLayer &flat, QPointF parallaxOrigin, QSize view)
{
    return halfOf(view) + layerShift(flat, parallaxOrigin, halfOf(view), 0);
}

QPointF positionOf(const Level &level, LayerId id)
{
    return positionOf(*flatLayer(level, id), level.parallaxOrigin, gameView(level));
}

void setPosition(Level &level, LayerId id, Axis axis, double position)
{
    const double distance = position - along(positionOf(level, id), axis);
    nudge(along(findLayer(level, id)->offset, axis), distance);
}

void keepingPositions(Level &level, const std::function<void()> &edit)
{
    const auto positions = [&] {
        const QSize view = gameView(level);
        QHash<LayerId, QPointF> byId;
        for (const FlatLayer &flat : flatten(level)) {
            if (!flat.layer->isGroup())
                byId.insert(flat.layer->id, positionOf(flat, level.parallaxOrigin, view));
        }
        return byId;
    };
    const auto before = positions();
    edit();
    const auto after = positions();
    forEachLayer(level.layers, [&](Layer &layer) {
        if (!before.contains(layer.id))
            return;
        for (const Axis axis : bothAxes)
            nudge(along(layer.offset, axis), along(before[layer.id] - after[layer.id], axis));
    });
}

QRectF contentBounds(const Level &level, const FlatLayer &flat)
{
    const Layer &layer = *flat.layer;
    const auto grid = Grid::of(level);
    QRectF bounds(QPointF(), layer.picture.size());
    if (!layer.cells.isEmpty())
        bounds = grid->bounds(layer.cells.bounds().translated(layer.firstCell));
    if (layer.terrain) { // One view's width of it, to a little way into the wall.
        const double wall = (layer.terrain->bottom() - layer.terrain->top()) / 2 + level.tileSize.height();
        bounds = QRectF(QPointF(0, layer.terrain->top()),
                        QPointF(gameView(level).width() / layer.scale, layer.terrain->bottom()));
        bounds |= bounds.translated(0, layer.terrain->inward() * wall);
    }
    for (const Object &object : layer.objects)
        bounds |= frameOf(level, *grid, object).bounds();
    return {bounds.topLeft() * layer.scale + flat.offset, bounds.size() * layer.scale};
}

void alignToScreen(Level &level, LayerId id, ScreenEdge edge, QPointF camera)
{
    const double halfHeight = gameView(level).height() / 2.0;
    QRectF onScreen;
    for (const FlatLayer &flat : withContents(level, {id})) {
        onScreen |= contentBounds(level, flat)
                        .translated(layerShift(flat, level.parallaxOrigin, camera, 0) - flat.offset);
    }
    const double distance =
        edge == ScreenEdge::Top ? -halfHeight - onScreen.top() : halfHeight - onScreen.bottom();
    if (!onScreen.isNull())
        nudge(findLayer(level, id)->offset.ry(), distance);
}
