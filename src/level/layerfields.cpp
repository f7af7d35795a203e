#include "level/fieldrows.h"

using namespace rows;

namespace {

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

bool mayLoop(const Layer &layer)
{
    return isLeaf(layer) && !layer.terrain;
}

bool loopsByProperty(const Layer &layer)
{
    return mayLoop(layer) && layer.kind != LayerKind::Image;
}

} // namespace

// clang-format off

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
        field<L, &L::loop, loopX>({"diorama.loop.x", leafProperty, loopLabel, loopHint}, loopsByProperty),
        field<L, &L::loop, loopY>({"diorama.loop.y", leafProperty | SameLine}, loopsByProperty),
        field<L, &L::period, partX>({"diorama.period.x", leafProperty | ZeroIsAuto, QT_TRANSLATE_NOOP("Field", "Period"),
            QT_TRANSLATE_NOOP("Field", "Pixels from one repeat to the next. Enter 0 for the layer's own size."), notNegative}, mayLoop),
        field<L, &L::period, partY>({.key = "diorama.period.y", .flags = leafProperty | ZeroIsAuto | SameLine, .range = notNegative}, mayLoop),
        field<L, &L::mirror>({"diorama.mirror", leafProperty, QT_TRANSLATE_NOOP("Field", "Mirror"),
            QT_TRANSLATE_NOOP("Field", "Flips every other repeat, which hides any seam")}, mayLoop),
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

// clang-format on
