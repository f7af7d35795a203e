#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array orientations{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
constexpr std::array renderOrders{"right-down", "right-up", "left-down", "left-up"};
constexpr std::array axisNames{"x", "y"};
constexpr std::array staggerIndexes{"odd", "even"};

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
        field<L, &L::tileSize, partWidth>({"tilewidth", Always, QT_TRANSLATE_NOOP("Field", "Cell (px)"),
            QT_TRANSLATE_NOOP("Field", "The size of one cell of the level's grid"), tileSide}),
        field<L, &L::tileSize, partHeight>({.key = "tileheight", .flags = Always | SameLine, .range = tileSide}),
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
        field<L, &L::aspects>({"diorama.view.aspects", AsProperty, QT_TRANSLATE_NOOP("Field", "Other screens"),
            QT_TRANSLATE_NOOP("Field", "Other shapes that the game's screen may have at the same height, such as 4:3, 21:9")}),
        field<L, &L::background>({"backgroundcolor", 0, QT_TRANSLATE_NOOP("Field", "Background"),
            QT_TRANSLATE_NOOP("Field", "The colour behind all layers")}),
        field<L, &L::bounded>({"diorama.camera.bounded", AsProperty, QT_TRANSLATE_NOOP("Field", "Bounded"),
            QT_TRANSLATE_NOOP("Field", "The camera stops at the level's edges")}),
        field<L, &L::nextLayerId>({"nextlayerid", Always}),
        field<L, &L::nextObjectId>({"nextobjectid", Always}),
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
