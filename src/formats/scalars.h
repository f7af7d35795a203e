#pragma once

#include "level/field.h"
#include "level/node.h"

#include <optional>
#include <string_view>

// How single values are spelled in files, whatever the locale.

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

std::optional<double> parseNumber(std::string_view text); // Finite ones only.
QByteArray numberText(double number);                     // The shortest that reads back the same.
std::optional<bool> parseBool(std::string_view text);
QColor parseColor(std::string_view text); // Invalid if it is not one.
QByteArray colorText(const QColor &color);

// The value of a field that is not a path, or an invalid QVariant if the text does not spell one.
QVariant parseValue(const FieldInfo &field, std::string_view text);
QByteArray valueText(const FieldInfo &field, const QVariant &value);
bool isInRange(const FieldInfo &field, const QVariant &value);

// Invalid unless the property stores that field, with a value that it can have.
QVariant valueOfField(const Property &property, const FieldInfo &field);
