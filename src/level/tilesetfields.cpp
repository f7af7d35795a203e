#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array alignments{"unspecified", "topleft", "top",        "topright", "left",
                                "center",      "right",   "bottomleft", "bottom",   "bottomright"};
constexpr std::array renderSizes{"tile", "grid"};
constexpr std::array fills{"stretch", "preserve-aspect-fit"};
constexpr std::array alignmentLabels{
    QT_TRANSLATE_NOOP("Field", "Automatic"), QT_TRANSLATE_NOOP("Field", "Top left"),
    QT_TRANSLATE_NOOP("Field", "Top"),       QT_TRANSLATE_NOOP("Field", "Top right"),
    QT_TRANSLATE_NOOP("Field", "Left"),      QT_TRANSLATE_NOOP("Field", "Centre"),
    QT_TRANSLATE_NOOP("Field", "Right"),     QT_TRANSLATE_NOOP("Field", "Bottom left"),
    QT_TRANSLATE_NOOP("Field", "Bottom"),    QT_TRANSLATE_NOOP("Field", "Bottom right")};
constexpr std::array renderSizeLabels{QT_TRANSLATE_NOOP("Field", "Its own size"),
                                      QT_TRANSLATE_NOOP("Field", "The cell's size")};
constexpr std::array fillLabels{QT_TRANSLATE_NOOP("Field", "Stretch"),
                                QT_TRANSLATE_NOOP("Field", "Keep proportions")};

} // namespace

// clang-format off

Fields<Tileset> tilesetFields()
{
    using T = Tileset;
    static const std::array table{
        field<T, &T::tiledVersion>({"tiledversion"}),
        field<T, &T::name>({"name", Always, QT_TRANSLATE_NOOP("Field", "Name")}),
        field<T, &T::className>({"class"}),
        field<T, &T::tileSize, partWidth>({.key = "tilewidth", .flags = Always, .range = tileSide}),
        field<T, &T::tileSize, partHeight>({.key = "tileheight", .flags = Always, .range = tileSide}),
        field<T, &T::spacing>({.key = "spacing", .flags = AlwaysInTmj, .range = tileSide}),
        field<T, &T::margin>({.key = "margin", .flags = AlwaysInTmj, .range = tileSide}),
        field<T, &T::statedCount>({"tilecount", Always}),
        field<T, &T::statedColumns>({"columns", Always}),
        field<T, &T::background>({"backgroundcolor"}),
        field<T, &T::alignment>({.key = "objectalignment", .label = QT_TRANSLATE_NOOP("Field", "Object anchor"),
            .hint = QT_TRANSLATE_NOOP("Field", "The point of a tile object that its position names"),
            .choices = alignments, .choiceLabels = alignmentLabels}),
        field<T, &T::renderSize>({.key = "tilerendersize", .label = QT_TRANSLATE_NOOP("Field", "Draw at"),
            .hint = QT_TRANSLATE_NOOP("Field", "How large a tile is drawn on a tile layer"),
            .choices = renderSizes, .choiceLabels = renderSizeLabels}),
        field<T, &T::fill>({.key = "fillmode", .label = QT_TRANSLATE_NOOP("Field", "Fill"),
            .hint = QT_TRANSLATE_NOOP("Field", "How a tile fills a cell or an object of another shape"),
            .choices = fills, .choiceLabels = fillLabels}),
    };
    return table;
}

Fields<Tile> tileFields()
{
    using T = Tile;
    static const std::array table{
        field<T, &T::id>({.key = "id", .flags = Always, .range = notNegative}),
        field<T, &T::className>({"type"}),
        field<T, &T::probability>({"probability", 0, QT_TRANSLATE_NOOP("Field", "Probability"),
            QT_TRANSLATE_NOOP("Field", "How often random mode and the terrain brush choose it, against the others"), notNegative}),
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
        field<F, &F::duration>({"duration", Always, QT_TRANSLATE_NOOP("Field", "Duration (ms)"),
            QT_TRANSLATE_NOOP("Field", "Of the selected frames, or of all if none is selected"), notNegative}),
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
        field<Tileset, &Tileset::tileOffset, &QPoint::rx>({"x", Always, QT_TRANSLATE_NOOP("Field", "Offset"),
            QT_TRANSLATE_NOOP("Field", "Pixels that every tile is drawn to the right and down")}),
        field<Tileset, &Tileset::tileOffset, &QPoint::ry>({"y", Always | SameLine}),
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
        field<Tileset, allowed, &T::flipX>({"hflip", Always, QT_TRANSLATE_NOOP("Field", "Flip")}),
        field<Tileset, allowed, &T::flipY>({"vflip", Always | SameLine}),
        field<Tileset, allowed, &T::rotate>({"rotate", Always, QT_TRANSLATE_NOOP("Field", "Rotate")}),
        field<Tileset, allowed, &T::preferPlain>({"preferuntransformed", Always, QT_TRANSLATE_NOOP("Field", "Only if needed"),
            QT_TRANSLATE_NOOP("Field", "Tiles that fit as they are come first")}),
    };
    return table;
}

// clang-format on
