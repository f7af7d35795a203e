#include "level/fieldrows.h"

using namespace rows;

namespace {

constexpr std::array textAcross{"left", "center", "right", "justify"};
constexpr std::array textDown{"top", "center", "bottom"};
constexpr std::array textAcrossLabels{
    QT_TRANSLATE_NOOP("Field", "Left"), QT_TRANSLATE_NOOP("Field", "Centre"),
    QT_TRANSLATE_NOOP("Field", "Right"), QT_TRANSLATE_NOOP("Field", "Justify")};
constexpr std::array textDownLabels{QT_TRANSLATE_NOOP("Field", "Top"), QT_TRANSLATE_NOOP("Field", "Middle"),
                                    QT_TRANSLATE_NOOP("Field", "Bottom")};

} // namespace

// clang-format off

Fields<Object> objectFields()
{
    using O = Object;
    static const std::array table{
        field<O, &O::id>({"id", NotInherited}), // First: writeObject() puts the template after it.
        field<O, &O::name>({"name", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Name")}),
        field<O, &O::className>({"type", AlwaysInTmj}),
        field<O, &O::gid>({"gid"}),
        field<O, &O::position, partX>({"x", Always | NotInherited, QT_TRANSLATE_NOOP("Field", "Position"),
            QT_TRANSLATE_NOOP("Field", "In its layer, in pixels. A tile stands on this point; a shape hangs from it.")}),
        field<O, &O::position, partY>({"y", Always | NotInherited | SameLine}),
        field<O, &O::size, &QSizeF::rwidth>({"width", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Size")}),
        field<O, &O::size, &QSizeF::rheight>({"height", AlwaysInTmj | SameLine}),
        field<O, &O::rotation>({"rotation", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Rotation"),
            QT_TRANSLATE_NOOP("Field", "Degrees clockwise about its position")}),
        field<O, &O::opacity>({.key = "opacity", .label = QT_TRANSLATE_NOOP("Field", "Opacity"), .slider = {0, 1}}),
        field<O, &O::visible>({"visible", AlwaysInTmj, QT_TRANSLATE_NOOP("Field", "Visible")}),
    };
    return table;
}

Fields<Text> textFields()
{
    using T = Text;
    static const std::array table{
        field<T, &T::fontFamily>({"fontfamily", 0, QT_TRANSLATE_NOOP("Field", "Font")}),
        field<T, &T::pixelSize>({.key = "pixelsize", .label = QT_TRANSLATE_NOOP("Field", "Size (px)"), .range = tileSide}),
        field<T, &T::wrap>({"wrap", 0, QT_TRANSLATE_NOOP("Field", "Wrap")}),
        field<T, &T::color>({"color", 0, QT_TRANSLATE_NOOP("Field", "Colour")}),
        field<T, &T::bold>({.key = "bold", .label = QT_TRANSLATE_NOOP("Field", "Style"), .caption = QT_TRANSLATE_NOOP("Field", "Bold")}),
        field<T, &T::italic>({.key = "italic", .flags = SameLine, .caption = QT_TRANSLATE_NOOP("Field", "Italic")}),
        field<T, &T::underline>({.key = "underline", .label = QT_TRANSLATE_NOOP("Field", "Lines"), .caption = QT_TRANSLATE_NOOP("Field", "Under")}),
        field<T, &T::strikeOut>({.key = "strikeout", .flags = SameLine, .caption = QT_TRANSLATE_NOOP("Field", "Through")}),
        field<T, &T::kerning>({"kerning", 0, QT_TRANSLATE_NOOP("Field", "Kerning")}),
        field<T, &T::across>({.key = "halign", .label = QT_TRANSLATE_NOOP("Field", "Align"), .choices = textAcross, .choiceLabels = textAcrossLabels}),
        field<T, &T::down>({.key = "valign", .flags = SameLine, .choices = textDown, .choiceLabels = textDownLabels}),
    };
    return table;
}

// clang-format on
