#pragma once

#include "level/layer.h"

// Names that Tiled's readers and writers share, where TMX and TMJ differ in more than syntax.

enum class Syntax { Xml, Json };

struct ListName
{
    const char *json;              // The array's key.
    const char *xml;               // The tag of each item,
    const char *wrapper = nullptr; // and of an element around them.
};

namespace lists {

inline constexpr ListName tilesets{"tilesets", "tileset"};
inline constexpr ListName layers{"layers", nullptr};
inline constexpr ListName objects{"objects", "object"};
inline constexpr ListName chunks{"chunks", "chunk"};
inline constexpr ListName tiles{"tiles", "tile"};
inline constexpr ListName frames{"animation", "frame", "animation"};
inline constexpr ListName properties{"properties", "property", "properties"};
inline constexpr ListName items{"value", "item"};
inline constexpr ListName terrains{"terrains", "terrain", "terraintypes"};
inline constexpr ListName wangSets{"wangsets", "wangset", "wangsets"};
inline constexpr ListName wangColors{"colors", "wangcolor"};
inline constexpr ListName cornerColors{"cornercolors", "wangcornercolor"};
inline constexpr ListName edgeColors{"edgecolors", "wangedgecolor"};
inline constexpr ListName wangTiles{"wangtiles", "wangtile"};

} // namespace lists

// In the order of their enums.
inline constexpr std::array layerTags{"layer", "objectgroup", "imagelayer", "group"};
inline constexpr std::array layerTypes{"tilelayer", "objectgroup", "imagelayer", "group"};
inline constexpr std::array shapeNames{"rectangle", "ellipse",  "capsule", "point",
                                       "polygon",   "polyline", "text"};
inline constexpr std::array compressionNames{"", "", "", "gzip", "zlib", "zstd"};

struct PictureKeys
{
    const char *path;
    const char *width;
    const char *height;
    const char *colorKey;
};

inline constexpr PictureKeys xmlPictureKeys{"source", "width", "height", "trans"};
inline constexpr PictureKeys jsonPictureKeys{"image", "imagewidth", "imageheight", "transparentcolor"};

// Where a chunk's unknown attributes are kept among its layer's.
inline QByteArray chunkPlace(const QRect &area)
{
    return "chunk " + QByteArray::number(area.x()) + ',' + QByteArray::number(area.y());
}

// Likewise, those of a cell that is an element of its own.
inline QByteArray cellPlace(const QRect &area, qsizetype index)
{
    return chunkPlace(area) + " cell " + QByteArray::number(index);
}

// Likewise, a point's among its object's.
inline QByteArray pointPlace(qsizetype index)
{
    return "point " + QByteArray::number(index);
}
