#pragma once

#include "level/level.h"

#include <QSet>

// Visits each layer before its children, back to front.
template<typename Layers, typename Visit>
void forEachLayer(Layers &layers, const Visit &visit)
{
    for (auto &layer : layers) {
        visit(layer);
        forEachLayer(layer.children, visit);
    }
}

QColor multiplied(const QColor &a, const QColor &b); // As a tint is applied.

// A layer with what its groups pass down to it. Valid while its level is unchanged.
struct FlatLayer
{
    const Layer *layer = nullptr;
    LayerId parent = 0;
    int depth = 0; // The number of groups around it.
    QPointF speed{1, 1};
    QPointF offset;
    double opacity = 1;
    QColor tint = Qt::white;
    bool visible = true;
    bool locked = false;
};

QList<FlatLayer> flatten(const Level &level); // In the order of forEachLayer.

std::optional<FlatLayer> flatLayer(const Level &level, LayerId id);

// These layers and all that is inside them, in the order of flatten.
QList<FlatLayer> withContents(const Level &level, const QList<LayerId> &ids);

const Layer *findLayer(const Level &level, LayerId id);
Layer *findLayer(Level &level, LayerId id);

// A gap between siblings.
struct LayerPlace
{
    LayerId parent = 0;
    int index = 0; // The number of siblings behind it.

    bool operator==(const LayerPlace &) const = default;
};

LayerPlace placeOf(const Level &level, LayerId id);
const QList<Layer> &layersIn(const Level &level, LayerId parent);

// Those of the ids that are not inside another of them, back to front.
QList<LayerId> outermost(const Level &level, const QList<LayerId> &ids);

// Moves the level's counters past every id in use. Files do not always keep them so.
void skipUsedIds(Level &level);

// Objects that pointed at each other go on doing so. The level's counter must be past the ids in use.
void giveNewIds(Level &level, const QList<Object *> &objects);

Layer newLayer(const Level &level, LayerKind kind, const QString &name);

// Gives the layer and all it holds new ids.
LayerId addLayer(Level &level, Layer layer, LayerPlace place);
void removeLayers(Level &level, const QList<LayerId> &ids);

// The place is read as it is before the move. Nothing happens if it lies inside one of the layers.
void moveLayers(Level &level, const QList<LayerId> &ids, LayerPlace place);

// Moves each layer past one sibling, or out of its group when there is none left.
enum class Toward { Back, Front };
void stepLayers(Level &level, const QList<LayerId> &ids, Toward direction);

LayerId groupLayers(Level &level, const QList<LayerId> &ids, const QString &name);

// Hides all but these layers and the groups around them. If none of them exists, nothing changes.
void showOnly(Level &level, const QSet<LayerId> &ids);
