#include "check/reordering.h"

void putBehind(Level &level, LayerId front, LayerId back, Toward direction)
{
    const auto lineage = [&](LayerId id) {
        QList<LayerId> ids;
        for (; id != 0; id = placeOf(level, id).parent)
            ids.prepend(id);
        return ids;
    };
    const QList<LayerId> fronts = lineage(front);
    const QList<LayerId> backs = lineage(back);
    const auto [cover, covered] = std::ranges::mismatch(fronts, backs);
    const LayerPlace high = placeOf(level, *cover);
    const LayerPlace low = placeOf(level, *covered);
    if (high.index < low.index)
        return;
    if (direction == Toward::Back)
        moveLayers(level, {*cover}, low);
    else
        moveLayers(level, {*covered}, {high.parent, high.index + 1});
}

void despiteLocks(Level &level, const std::function<void()> &edit)
{
    QHash<LayerId, bool> locked;
    forEachLayer(level.layers, [&](Layer &layer) { locked[layer.id] = std::exchange(layer.locked, false); });
    edit();
    forEachLayer(level.layers, [&](Layer &layer) { layer.locked = locked[layer.id]; });
}
