#pragma once

#include "level/layertree.h"

#include <functional>

inline void editTerrain(Layer &layer, const std::function<void(Terrain &)> &change) // If it has any.
{
    if (!layer.terrain)
        return;
    Terrain terrain = *layer.terrain;
    change(terrain);
    layer.terrain = Shared(std::move(terrain));
}

// Visits each place where terrain names a tileset: with the id of a tile in it, or null for a fill.
inline void editTerrainTiles(QList<Layer> &layers,
                             const std::function<void(QString &tileset, int *tile)> &change)
{
    forEachLayer(layers, [&](Layer &layer) {
        editTerrain(layer, [&](Terrain &terrain) {
            change(terrain.tileset, nullptr);
            for (Scatter *scatter : {&terrain.coins, &terrain.hazards, &terrain.decorations})
                change(scatter->tileset, &scatter->tile);
        });
    });
}
