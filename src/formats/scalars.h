#pragma once

#include "level/parsing.h"

// How single values are spelled in files, whatever the locale.

QByteArray numberText(double number); // The shortest that reads back the same.
QByteArray colorText(const QColor &color);
QByteArray valueText(const FieldInfo &field, const QVariant &value);

// Each is followed by the separator.
void appendNumbers(QByteArray &text, std::span<const int> numbers, std::string_view separator);
