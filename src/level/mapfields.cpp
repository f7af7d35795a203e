#include "level/capacity.h"
#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr Range cellsPerSide{0, capacity::cellsPerSide};
constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
constexpr std::array renderOrders{"right-down", "right-up", "left-down", "left-up"};
constexpr std::array axisNames{"x", "y"};
constexpr std::array staggerIndexes{"odd", "even"};
constexpr std::array drawOrders{"topdown", "index"};
constexpr std::array blends{"normal",     "add",        "multiply",    "screen",     "overlay",
                            "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                            "soft-light", "difference", "exclusion"};

template<LayerKind Kind>
bool is(const Layer &layer)
{
    return layer.kind == Kind;
}

bool isLeaf(const Layer &layer)
{
    return !layer.isGroup();
}

bool holdsTilesOrObjects(const Layer &layer)
{
    return isLeaf(layer) && layer.kind != LayerKind::Image;
}

} // namespace

// clang-format off

Fields<Level> levelFields()
{
    using L = Level;
    static const std::array table{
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
    return table;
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
    static const std::array table{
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
        field<L, &L::loop, loopX>({"diorama.loop.x", leafProperty, loopLabel, loopHint}, holdsTilesOrObjects),
        field<L, &L::loop, loopY>({"diorama.loop.y", leafProperty | SameLine}, holdsTilesOrObjects),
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
        field<L, &L::solid>({"diorama.solid", leafProperty, QT_TRANSLATE_NOOP("Field", "Solid"),
            QT_TRANSLATE_NOOP("Field", "The hero collides with this layer in play")}, holdsTilesOrObjects),
        field<L, &L::opacity>({"opacity", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Opacity"),
            QT_TRANSLATE_NOOP("Field", "0 is invisible, 1 is solid"), {0, 1}, {0, 1}}),
        field<L, &L::tint>({"tintcolor", 0, QT_TRANSLATE_NOOP("Field", "Tint"),
            QT_TRANSLATE_NOOP("Field", "Multiplies the layer's colours")}),
        field<L, &L::blend>({.key = "mode", .choices = blends}),
        field<L, &L::color>({"color"}, is<Objects>),
        field<L, &L::drawOrder>({.key = "draworder", .flags = AlwaysInTmj, .choices = drawOrders}, is<Objects>),
    };
    return table;
}

Fields<ExportTarget> exportFields()
{
    using E = ExportTarget;
    static const std::array table{
        field<E, &E::path>({"target", IsPath}),
        field<E, &E::format>({"format"}),
    };
    return table;
}

Fields<Level> chunkSizeFields()
{
    constexpr Range side{0, 4096};
    static const std::array table{
        field<Level, &Level::chunkSize, partWidth>({.key = "width", .flags = Always, .range = side}),
        field<Level, &Level::chunkSize, partHeight>({.key = "height", .flags = Always, .range = side}),
    };
    return table;
}

// clang-format on
