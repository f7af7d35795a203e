#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array textAcross{"left", "center", "right", "justify"};
constexpr std::array textDown{"top", "center", "bottom"};

} // namespace

// clang-format off

Fields<Object> objectFields()
{
    using O = Object;
    static const std::array table{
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
    return table;
}

Fields<Text> textFields()
{
    using T = Text;
    static const std::array table{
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
    return table;
}

// clang-format on
