#pragma once

#include <QColor>
#include <QVariant>

#include <functional>
#include <limits>
#include <span>

enum class FieldType { Bool, Int, Real, Text, Path, Color, Choice };

struct Range
{
    double least = -std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::max();
};

// Everything about a scalar attribute but where it is kept.
struct FieldInfo
{
    enum Flag {
        AlwaysInTmx = 1, // Written even when it has its default.
        AlwaysInTmj = 2,
        Always = AlwaysInTmx | AlwaysInTmj,
        AsProperty = 4,     // Tiled lacks it, so it is stored as a custom property.
        IsPath = 8,         // Relative in a file, absolute in a level.
        SameLine = 16,      // The inspector shows it beside the row before.
        ZeroIsAuto = 32,    // 0 stands for a default that depends on the level.
        OnLeaves = 64,      // Setting it on a group sets the layers inside.
        NotInherited = 128, // A template's instance never takes it over.
        WithNext = 256,     // Written whenever the next row is: Tiled misreads that one alone.
        MultiLine = 512,    // Text that may hold line breaks.
        MayBeUnset = 1024,  // -1 stands for no value, and shows as an empty field.
    };

    const char *key = nullptr; // In TMX and TMJ.
    unsigned flags = 0;
    const char *label = nullptr; // Shows it in the inspector. Translated in the context "Field".
    const char *hint = nullptr;
    Range range{};                          // In a file, an int outside it is refused and a real is clamped.
    Range slider{0, 0};                     // The values most used; gives it a slider.
    std::span<const char *const> choices{}; // An enum's names in files, in the order of its values.
    std::span<const char *const> choiceLabels{}; // What the inspector calls them. Translated like the label.
    const char *caption = nullptr; // Names it within a shared line, in place of X or Y. Translated likewise.
    FieldType type = FieldType::Bool; // Follows from the member.

    bool has(Flag flag) const { return flags & flag; }
};

template<typename T>
struct Field : FieldInfo
{
    QVariant (*get)(const T &) = nullptr;
    void (*set)(T &, const QVariant &) = nullptr;
    bool (*condition)(const T &) = nullptr; // May rely on the rows above it.

    bool appliesTo(const T &node) const { return !condition || condition(node); }
};

template<typename T>
using Fields = std::span<const Field<T>>;

namespace detail {

template<auto Step, auto... Rest>
auto &follow(auto &node)
{
    if constexpr (sizeof...(Rest) == 0)
        return std::invoke(Step, node);
    else
        return follow<Rest...>(std::invoke(Step, node));
}

template<typename Value>
constexpr FieldType typeOf()
{
    if constexpr (std::is_same_v<Value, bool>)
        return FieldType::Bool;
    else if constexpr (std::is_enum_v<Value>)
        return FieldType::Choice;
    else if constexpr (std::is_integral_v<Value>)
        return FieldType::Int;
    else if constexpr (std::is_floating_point_v<Value>)
        return FieldType::Real;
    else if constexpr (std::is_same_v<Value, QColor>)
        return FieldType::Color;
    else
        return FieldType::Text;
}

} // namespace detail

// A table row for the member that the steps lead to, as in field<Layer, &Layer::speed, &QPointF::rx>.
template<typename T, auto... Steps>
Field<T> field(FieldInfo info, std::type_identity_t<bool (*)(const T &)> condition = nullptr)
{
    using Value = std::remove_reference_t<decltype(detail::follow<Steps...>(std::declval<T &>()))>;
    constexpr FieldType type = detail::typeOf<Value>();
    using Held = std::conditional_t<type == FieldType::Int, qint64,
                                    std::conditional_t<type == FieldType::Choice, int, Value>>;

    info.type = info.has(FieldInfo::IsPath) ? FieldType::Path : type;
    if constexpr (type == FieldType::Int) {
        // Ints stay far enough inside their type to be added to each other.
        constexpr double reach = std::is_signed_v<Value> ? 1 << 29 : std::numeric_limits<Value>::max();
        info.range = {std::max(info.range.least, std::is_signed_v<Value> ? -reach : 0),
                      std::min(info.range.most, reach)};
    }
    // Qt's points and sizes name their parts only through references that are not const.
    const auto get = [](const T &node) {
        return QVariant(Held(detail::follow<Steps...>(const_cast<T &>(node))));
    };
    const auto set = [](T &node, const QVariant &value) {
        detail::follow<Steps...>(node) = Value(value.value<Held>());
    };
    return {info, get, set, condition};
}
