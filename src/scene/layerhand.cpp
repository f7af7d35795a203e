#include "scene/layerhand.h"

#include "level/terrainheight.h"
#include "motion/parallax.h"
#include "scene/marks.h"
#include "scene/workbench.h"

void LayerHand::press(Qt::MouseButton button, bool)
{
    if (button != Qt::LeftButton)
        return;
    QList<LayerId> layers = bench().selectedLayers();
    layers.removeIf([&](LayerId id) { return bench().paint().guarded.contains(id); });
    layers = outermost(bench().document().level(), layers);
    const auto step = [this, layers, pressed = *bench().pointer()](Draft &draft, QPointF pointer) {
        if (layers.isEmpty())
            emit bench().refused(tr("Select a layer that is neither locked nor hidden to move it."));
        QPointF way = pointer - pressed;
        if (bench().modifiers() & Qt::ShiftModifier)
            along(way, std::abs(way.x()) < std::abs(way.y()) ? Axis::X : Axis::Y) = 0;
        const QSizeF notch =
            bench().snap() == Snap::Grid ? draft.level.tileSize.expandedTo({1, 1}) : QSize(1, 1);
        for (const Axis axis : bothAxes) {
            const double distance = std::round(along(way, axis) / along(notch, axis)) * along(notch, axis);
            for (const LayerId id : layers)
                setPosition(draft.level, id, axis, along(positionOf(draft.level, id), axis) + distance);
        }
    };
    auto clicked = std::make_shared<LayerId>(0);
    begin({tr("Move Layers"), draft(), bench().currentLayer(), step,
           [this, clicked](Draft &) { *clicked = pointedLayer(); },
           [this, clicked] {
               if (*clicked != 0)
                   emit bench().layersWanted({*clicked});
           }});
}

void LayerHand::drawOverlay(QPainter &painter, const QTransform &levelToScreen) const
{
    const Level level = draft().level;
    if (!hasMoved() || !bench().pointer() || !findLayer(level, bench().currentLayer()))
        return;
    const QPointF position = positionOf(level, bench().currentLayer());
    drawLabel(painter, levelToScreen.map(*bench().pointer() - QPointF(0, 16) * unit()),
              tr("Position %1, %2").arg(position.x(), 0, 'f', 0).arg(position.y(), 0, 'f', 0));
}

// The frontmost backdrop or tile layer that has something there.
LayerId LayerHand::pointedLayer() const
{
    const Level &level = bench().document().level();
    LayerId found = 0;
    for (const FlatLayer &flat : bench().pointer() ? flatten(level) : QList<FlatLayer>()) {
        const Layer &layer = *flat.layer;
        const LayerSpace space = bench().space(flat);
        const QPointF point = space.source(space.unrolled(*bench().pointer()));
        const QPoint pixel(floorToInt(point.x()), floorToInt(point.y()));
        const QImage picture = layer.terrain ? QImage() : layer.picture.pixels;
        const bool isHit = picture.valid(pixel)
                               ? qAlpha(picture.pixel(pixel)) > 32
                               : layer.cells.at(Grid::of(level)->cellAt(point) - layer.firstCell) != 0;
        const bool isInLand =
            layer.terrain && (point.y() - Land(level, layer).edge(point.x())) * layer.terrain->inward() > 0;
        if ((isHit || isInLand) && !bench().paint().guarded.contains(layer.id))
            found = layer.id;
    }
    return found;
}
