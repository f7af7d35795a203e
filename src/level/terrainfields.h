#pragma once

#include "level/field.h"
#include "level/terrain.h"

// A row's condition says only whether to show it; it is stored either way.
// The inspector has pickers for the rows that name a layer or a tileset, which have no label.
Fields<Terrain> terrainShapeFields();
Fields<Terrain> terrainFillFields();
Fields<Terrain> scatterFields(ScatterKind kind);
Fields<Terrain> endlessTerrainFields(); // All of those. The side is first.

inline constexpr const char *terrainPictureKey = "diorama.terrain.picture";
