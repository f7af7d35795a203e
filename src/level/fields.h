#pragma once

#include "level/field.h"
#include "level/level.h"

#include <string_view>

// One row for each scalar attribute. The rows drive TMX, TMJ and the inspector;
// an attribute's default is its member's initialiser.
Fields<Level> levelFields();
Fields<Layer> layerFields();
Fields<Object> objectFields();
Fields<Text> textFields();
Fields<Tileset> tilesetFields();
Fields<Tile> tileFields();
Fields<AnimationFrame> frameFields();
Fields<WangSet> wangSetFields();
Fields<WangColor> wangColorFields();
Fields<WangColor> terrainFields();
Fields<WangTile> wangTileFields();
Fields<ExportTarget> exportFields();

// Attributes that files keep in a child of their own.
Fields<Level> chunkSizeFields();
Fields<Tileset> tileOffsetFields();
Fields<Tileset> editingGridFields();
Fields<Tileset> transformationFields();

// The bit that stands for a row in a set of rows.
template<typename T>
quint32 fieldBit(Fields<T> fields, std::string_view key)
{
    const auto row = std::ranges::find_if(fields, [&](const Field<T> &field) { return field.key == key; });
    return 1U << (row - fields.begin());
}
