#pragma once

#include "level/layer.h"

#include <functional>

inline void editTerrain(Layer &layer, const std::function<void(Terrain &)> &change) // If it has any.
{
    if (!layer.terrain)
        return;
    Terrain terrain = *layer.terrain;
    change(terrain);
    layer.terrain = Shared(std::move(terrain));
}
