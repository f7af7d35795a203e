#pragma once

#include "level/field.h"
#include "level/node.h"

#include <optional>
#include <string_view>

// Reading single values as files and properties spell them, whatever the locale.

inline std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

std::optional<double> parseNumber(std::string_view text); // Finite ones only.
std::optional<bool> parseBool(std::string_view text);
QColor parseColor(std::string_view text); // Invalid if it is not one.

// The value of a field that is not a path, or an invalid QVariant if the text does not spell one.
QVariant parseValue(const FieldInfo &field, std::string_view text);
bool isInRange(const FieldInfo &field, const QVariant &value);

// Invalid unless the property stores that field, with a value that it can have.
QVariant valueOfField(const Property &property, const FieldInfo &field);
