#include "level/fields.h"

#include "level/capacity.h"

namespace {

using enum FieldInfo::Flag;

constexpr Range notNegative{0};
constexpr Range cellsPerSide{0, capacity::cellsPerSide};
constexpr Range tileSide{0, 1 << 16};

constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
constexpr std::array renderOrders{"right-down", "right-up", "left-down", "left-up"};
constexpr std::array axisNames{"x", "y"};
constexpr std::array staggerIndexes{"odd", "even"};
constexpr std::array drawOrders{"topdown", "index"};
constexpr std::array blends{"normal",     "add",        "multiply",    "screen",     "overlay",
                            "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                            "soft-light", "difference", "exclusion"};
constexpr std::array alignments{"unspecified", "topleft", "top",        "topright", "left",
                                "center",      "right",   "bottomleft", "bottom",   "bottomright"};
constexpr std::array renderSizes{"tile", "grid"};
constexpr std::array fills{"stretch", "preserve-aspect-fit"};
constexpr std::array textAcross{"left", "center", "right", "justify"};
constexpr std::array textDown{"top", "center", "bottom"};

constexpr auto partX = &QPointF::rx;
constexpr auto partY = &QPointF::ry;
constexpr auto partWidth = &QSize::rwidth;
constexpr auto partHeight = &QSize::rheight;

template<LayerKind Kind>
bool is(const Layer &layer)
{
    return layer.kind == Kind;
}

bool isLeaf(const Layer &layer)
{
    return !layer.isGroup();
}

bool loopsByProperty(const Layer &layer)
{
    return isLeaf(layer) && layer.kind != LayerKind::Image;
}

} // namespace

// clang-format off

Fields<Level> levelFields()
{
    using L = Level;
    static const std::array rows{
        field<L, &L::tiledVersion>({"tiledversion"}),
        field<L, &L::className>({"class"}),
        field<L, &L::orientation>({.key = "orientation", .flags = Always, .choices = orientations}),
        field<L, &L::renderOrder>({.key = "renderorder", .flags = Always, .choices = renderOrders}),
        field<L, &L::compressionLevel>({"compressionlevel", AlwaysInTmj}),
        field<L, &L::size, partWidth>({"width", Always, QT_TRANSLATE_NOOP("Field", "Size (tiles)"),
            QT_TRANSLATE_NOOP("Field", "The level's width and height in tiles"), cellsPerSide}),
        field<L, &L::size, partHeight>({.key = "height", .flags = Always | SameLine, .range = cellsPerSide}),
        field<L, &L::tileSize, partWidth>({.key = "tilewidth", .flags = Always, .range = tileSide}),
        field<L, &L::tileSize, partHeight>({.key = "tileheight", .flags = Always, .range = tileSide}),
        field<L, &L::infinite>({"infinite", Always}),
        field<L, &L::hexSide>({.key = "hexsidelength", .range = tileSide}),
        field<L, &L::staggerAxis>({.key = "staggeraxis", .flags = Always, .choices = axisNames}, isStaggered),
        field<L, &L::staggerIndex>({.key = "staggerindex", .flags = Always, .choices = staggerIndexes}, isStaggered),
        field<L, &L::skew, &QPoint::rx>({"skewx"}),
        field<L, &L::skew, &QPoint::ry>({"skewy"}),
        field<L, &L::parallaxOrigin, partX>({"parallaxoriginx"}),
        field<L, &L::parallaxOrigin, partY>({"parallaxoriginy"}),
        field<L, &L::view, partWidth>({"diorama.view.width", AsProperty | ZeroIsAuto, QT_TRANSLATE_NOOP("Field", "Game view (px)"),
            QT_TRANSLATE_NOOP("Field", "The game's screen in level pixels. Enter 0 for the default."), tileSide}),
        field<L, &L::view, partHeight>({.key = "diorama.view.height", .flags = AsProperty | ZeroIsAuto | SameLine, .range = tileSide}),
        field<L, &L::background>({"backgroundcolor", 0, QT_TRANSLATE_NOOP("Field", "Background"),
            QT_TRANSLATE_NOOP("Field", "The colour behind all layers")}),
        field<L, &L::bounded>({"diorama.camera.bounded", AsProperty, QT_TRANSLATE_NOOP("Field", "Bounded"),
            QT_TRANSLATE_NOOP("Field", "The camera stops at the level's edges")}),
        field<L, &L::nextLayerId>({"nextlayerid", Always}),
        field<L, &L::nextObjectId>({"nextobjectid", Always}),
    };
    return rows;
}

Fields<Layer> layerFields()
{
    using L = Layer;
    using enum LayerKind;
    constexpr auto loopX = &PerAxis<bool>::x;
    constexpr auto loopY = &PerAxis<bool>::y;
    constexpr unsigned leafProperty = AsProperty | OnLeaves;
    const char *loopLabel = QT_TRANSLATE_NOOP("Field", "Loop");
    const char *loopHint = QT_TRANSLATE_NOOP("Field", "Repeats the layer for ever");
    const char *speedHint = QT_TRANSLATE_NOOP("Field", "0 stands still, 1 moves with the level, more rushes past in front");
    static const std::array rows{
        field<L, &L::id>({"id"}),
        field<L, &L::name>({"name", Always}),
        field<L, &L::className>({"class"}),
        field<L, &L::firstCell, &QPoint::rx>({"x", AlwaysInTmj}),
        field<L, &L::firstCell, &QPoint::ry>({"y", AlwaysInTmj}),
        field<L, &L::size, partWidth>({.key = "width", .range = cellsPerSide}),
        field<L, &L::size, partHeight>({.key = "height", .range = cellsPerSide}),
        field<L, &L::visible>({"visible", AlwaysInTmj}),
        field<L, &L::locked>({"locked"}),
        field<L, &L::offset, partX>({"offsetx", WithNext}),
        field<L, &L::offset, partY>({"offsety"}),
        field<L, &L::speed, partX>({"parallaxx", 0, QT_TRANSLATE_NOOP("Field", "Speed X"), speedHint, {}, {-1, 3}}),
        field<L, &L::speed, partY>({"parallaxy", 0, QT_TRANSLATE_NOOP("Field", "Speed Y"), speedHint, {}, {-1, 3}}),
        field<L, &L::loop, loopX>({"repeatx", OnLeaves, loopLabel, loopHint}, is<Image>),
        field<L, &L::loop, loopY>({"repeaty", OnLeaves | SameLine}, is<Image>),
        field<L, &L::loop, loopX>({"diorama.loop.x", leafProperty, loopLabel, loopHint}, loopsByProperty),
        field<L, &L::loop, loopY>({"diorama.loop.y", leafProperty | SameLine}, loopsByProperty),
        field<L, &L::period, partX>({"diorama.period.x", leafProperty | ZeroIsAuto, QT_TRANSLATE_NOOP("Field", "Period"),
            QT_TRANSLATE_NOOP("Field", "Pixels from one repeat to the next. Enter 0 for the layer's own size."), notNegative}, isLeaf),
        field<L, &L::period, partY>({.key = "diorama.period.y", .flags = leafProperty | ZeroIsAuto | SameLine, .range = notNegative}, isLeaf),
        field<L, &L::mirror>({"diorama.mirror", leafProperty, QT_TRANSLATE_NOOP("Field", "Mirror"),
            QT_TRANSLATE_NOOP("Field", "Flips every other repeat, which hides any seam")}, isLeaf),
        field<L, &L::drift, partX>({"diorama.drift.x", leafProperty, QT_TRANSLATE_NOOP("Field", "Drift"),
            QT_TRANSLATE_NOOP("Field", "Pixels per second that the layer moves by itself, right and down")}, isLeaf),
        field<L, &L::drift, partY>({"diorama.drift.y", leafProperty | SameLine}, isLeaf),
        field<L, &L::scale>({"diorama.scale", leafProperty, QT_TRANSLATE_NOOP("Field", "Scale"),
            QT_TRANSLATE_NOOP("Field", "The size of the layer's content, apart from its speed"), {0.001, 1000}, {0.1, 4}}, isLeaf),
        field<L, &L::opacity>({"opacity", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Opacity"),
            QT_TRANSLATE_NOOP("Field", "0 is invisible, 1 is solid"), {0, 1}, {0, 1}}),
        field<L, &L::tint>({"tintcolor", 0, QT_TRANSLATE_NOOP("Field", "Tint"),
            QT_TRANSLATE_NOOP("Field", "Multiplies the layer's colours")}),
        field<L, &L::blend>({.key = "mode", .choices = blends}),
        field<L, &L::color>({"color"}, is<Objects>),
        field<L, &L::drawOrder>({.key = "draworder", .flags = AlwaysInTmj, .choices = drawOrders}, is<Objects>),
    };
    return rows;
}

Fields<Object> objectFields()
{
    using O = Object;
    static const std::array rows{
        field<O, &O::id>({"id", NotInherited}),
        field<O, &O::name>({"name", AlwaysInTmj}),
        field<O, &O::className>({"type", AlwaysInTmj}),
        field<O, &O::gid>({"gid"}),
        field<O, &O::position, partX>({"x", Always | NotInherited}),
        field<O, &O::position, partY>({"y", Always | NotInherited}),
        field<O, &O::size, &QSizeF::rwidth>({"width", AlwaysInTmj}),
        field<O, &O::size, &QSizeF::rheight>({"height", AlwaysInTmj}),
        field<O, &O::rotation>({"rotation", AlwaysInTmj}),
        field<O, &O::opacity>({"opacity"}),
        field<O, &O::visible>({"visible", AlwaysInTmj}),
    };
    return rows;
}

Fields<Text> textFields()
{
    using T = Text;
    static const std::array rows{
        field<T, &T::fontFamily>({"fontfamily"}),
        field<T, &T::pixelSize>({.key = "pixelsize", .range = tileSide}),
        field<T, &T::wrap>({"wrap"}),
        field<T, &T::color>({"color"}),
        field<T, &T::bold>({"bold"}),
        field<T, &T::italic>({"italic"}),
        field<T, &T::underline>({"underline"}),
        field<T, &T::strikeOut>({"strikeout"}),
        field<T, &T::kerning>({"kerning"}),
        field<T, &T::across>({.key = "halign", .choices = textAcross}),
        field<T, &T::down>({.key = "valign", .choices = textDown}),
    };
    return rows;
}

Fields<Tileset> tilesetFields()
{
    using T = Tileset;
    static const std::array rows{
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
    return rows;
}

Fields<Tile> tileFields()
{
    using T = Tile;
    static const std::array rows{
        field<T, &T::id>({.key = "id", .flags = Always, .range = notNegative}),
        field<T, &T::className>({"type"}),
        field<T, &T::probability>({"probability"}),
        field<T, &T::cropCorner, &QPoint::rx>({"x"}),
        field<T, &T::cropCorner, &QPoint::ry>({"y"}),
        field<T, &T::cropSize, partWidth>({"width"}),
        field<T, &T::cropSize, partHeight>({"height"}),
    };
    return rows;
}

Fields<AnimationFrame> frameFields()
{
    using F = AnimationFrame;
    static const std::array rows{
        field<F, &F::tile>({"tileid", Always}),
        field<F, &F::duration>({.key = "duration", .flags = Always, .range = notNegative}),
    };
    return rows;
}

Fields<WangSet> wangSetFields()
{
    using W = WangSet;
    static const std::array rows{
        field<W, &W::name>({"name", Always}),
        field<W, &W::className>({"class"}),
        field<W, &W::type>({"type"}),
        field<W, &W::tile>({"tile", Always}),
    };
    return rows;
}

Fields<WangColor> wangColorFields()
{
    using W = WangColor;
    static const std::array rows{
        field<W, &W::name>({"name", Always}),
        field<W, &W::tile>({"tile", Always}),
        field<W, &W::className>({"class"}),
        field<W, &W::color>({"color"}),
        field<W, &W::probability>({"probability", Always}),
    };
    return rows;
}

Fields<WangColor> terrainFields()
{
    return wangColorFields().first(2);
}

Fields<WangTile> wangTileFields()
{
    using W = WangTile;
    static const std::array rows{
        field<W, &W::tile>({"tileid", Always}),
        field<W, &W::flipX>({"hflip"}),
        field<W, &W::flipY>({"vflip"}),
        field<W, &W::flipDiagonal>({"dflip"}),
    };
    return rows;
}

Fields<ExportTarget> exportFields()
{
    using E = ExportTarget;
    static const std::array rows{
        field<E, &E::path>({"target", IsPath}),
        field<E, &E::format>({"format"}),
    };
    return rows;
}

Fields<Level> chunkSizeFields()
{
    constexpr Range side{0, 4096};
    static const std::array rows{
        field<Level, &Level::chunkSize, partWidth>({.key = "width", .flags = Always, .range = side}),
        field<Level, &Level::chunkSize, partHeight>({.key = "height", .flags = Always, .range = side}),
    };
    return rows;
}

Fields<Tileset> tileOffsetFields()
{
    static const std::array rows{
        field<Tileset, &Tileset::tileOffset, &QPoint::rx>({"x", Always}),
        field<Tileset, &Tileset::tileOffset, &QPoint::ry>({"y", Always}),
    };
    return rows;
}

Fields<Tileset> editingGridFields()
{
    using G = Tileset::EditingGrid;
    static const std::array rows{
        field<Tileset, &Tileset::grid, &G::orientation>({"orientation", Always}),
        field<Tileset, &Tileset::grid, &G::size, partWidth>({"width", Always}),
        field<Tileset, &Tileset::grid, &G::size, partHeight>({"height", Always}),
    };
    return rows;
}

Fields<Tileset> transformationFields()
{
    using T = Tileset::Transformations;
    constexpr auto allowed = &Tileset::transformations;
    static const std::array rows{
        field<Tileset, allowed, &T::flipX>({"hflip", Always}),
        field<Tileset, allowed, &T::flipY>({"vflip", Always}),
        field<Tileset, allowed, &T::rotate>({"rotate", Always}),
        field<Tileset, allowed, &T::preferPlain>({"preferuntransformed", Always}),
    };
    return rows;
}

// clang-format on
