#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array alignments{"unspecified", "topleft", "top",        "topright", "left",
                                "center",      "right",   "bottomleft", "bottom",   "bottomright"};
constexpr std::array renderSizes{"tile", "grid"};
constexpr std::array fills{"stretch", "preserve-aspect-fit"};

} // namespace

// clang-format off

Fields<Tileset> tilesetFields()
{
    using T = Tileset;
    static const std::array table{
        field<T, &T::tiledVersion>({"tiledversion"}),
        field<T, &T::name>({"name", Always}),
        field<T, &T::className>({"class"}),
        field<T, &T::tileSize, partWidth>({.key = "tilewidth", .flags = Always, .range = tileSide}),
        field<T, &T::tileSize, partHeight>({.key = "tileheight", .flags = Always, .range = tileSide}),
        field<T, &T::spacing>({.key = "spacing", .flags = AlwaysInTmj, .range = tileSide}),
        field<T, &T::margin>({.key = "margin", .flags = AlwaysInTmj, .range = tileSide}),
        field<T, &T::statedCount>({"tilecount", Always}),
        field<T, &T::statedColumns>({"columns", Always}),
        field<T, &T::background>({"backgroundcolor"}),
        field<T, &T::alignment>({.key = "objectalignment", .choices = alignments}),
        field<T, &T::renderSize>({.key = "tilerendersize", .choices = renderSizes}),
        field<T, &T::fill>({.key = "fillmode", .choices = fills}),
    };
    return table;
}

Fields<Tile> tileFields()
{
    using T = Tile;
    static const std::array table{
        field<T, &T::id>({.key = "id", .flags = Always, .range = notNegative}),
        field<T, &T::className>({"type"}),
        field<T, &T::probability>({"probability"}),
        field<T, &T::cropCorner, &QPoint::rx>({"x"}),
        field<T, &T::cropCorner, &QPoint::ry>({"y"}),
        field<T, &T::cropSize, partWidth>({"width"}),
        field<T, &T::cropSize, partHeight>({"height"}),
    };
    return table;
}

Fields<AnimationFrame> frameFields()
{
    using F = AnimationFrame;
    static const std::array table{
        field<F, &F::tile>({"tileid", Always}),
        field<F, &F::duration>({.key = "duration", .flags = Always, .range = notNegative}),
    };
    return table;
}

Fields<WangSet> wangSetFields()
{
    using W = WangSet;
    static const std::array table{
        field<W, &W::name>({"name", Always}),
        field<W, &W::className>({"class"}),
        field<W, &W::type>({"type"}),
        field<W, &W::tile>({"tile", Always}),
    };
    return table;
}

Fields<WangColor> wangColorFields()
{
    using W = WangColor;
    static const std::array table{
        field<W, &W::name>({"name", Always}),
        field<W, &W::tile>({"tile", Always}),
        field<W, &W::className>({"class"}),
        field<W, &W::color>({"color"}),
        field<W, &W::probability>({"probability", Always}),
    };
    return table;
}

Fields<WangColor> terrainFields()
{
    return wangColorFields().first(2);
}

Fields<WangTile> wangTileFields()
{
    using W = WangTile;
    static const std::array table{
        field<W, &W::tile>({"tileid", Always}),
        field<W, &W::flipX>({"hflip"}),
        field<W, &W::flipY>({"vflip"}),
        field<W, &W::flipDiagonal>({"dflip"}),
    };
    return table;
}

Fields<Tileset> tileOffsetFields()
{
    static const std::array table{
        field<Tileset, &Tileset::tileOffset, &QPoint::rx>({"x", Always}),
        field<Tileset, &Tileset::tileOffset, &QPoint::ry>({"y", Always}),
    };
    return table;
}

Fields<Tileset> editingGridFields()
{
    using G = Tileset::EditingGrid;
    static const std::array table{
        field<Tileset, &Tileset::grid, &G::orientation>({"orientation", Always}),
        field<Tileset, &Tileset::grid, &G::size, partWidth>({"width", Always}),
        field<Tileset, &Tileset::grid, &G::size, partHeight>({"height", Always}),
    };
    return table;
}

Fields<Tileset> transformationFields()
{
    using T = Tileset::Transformations;
    constexpr auto allowed = &Tileset::transformations;
    static const std::array table{
        field<Tileset, allowed, &T::flipX>({"hflip", Always}),
        field<Tileset, allowed, &T::flipY>({"vflip", Always}),
        field<Tileset, allowed, &T::rotate>({"rotate", Always}),
        field<Tileset, allowed, &T::preferPlain>({"preferuntransformed", Always}),
    };
    return table;
}

// clang-format on
