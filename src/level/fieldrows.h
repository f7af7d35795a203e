#pragma once

#include "level/capacity.h"
#include "level/fields.h"

// Shorthand for writing the tables.
namespace rows {

using enum FieldInfo::Flag;

constexpr Range notNegative{0};
constexpr Range cellsPerSide{0, capacity::cellsPerSide};
constexpr Range tileSide{0, 1 << 16};
constexpr auto partX = &QPointF::rx;
constexpr auto partY = &QPointF::ry;
constexpr auto partWidth = &QSize::rwidth;
constexpr auto partHeight = &QSize::rheight;

template<typename T>
Field<T> withChoices(Field<T> row, std::span<const char *const> choices, std::span<const char *const> labels)
{
    row.choices = choices;
    row.choiceLabels = labels;
    return row;
}

} // namespace rows
