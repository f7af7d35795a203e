#include "formats/scalars.h"

#include <charconv>
#include <cmath>

QByteArray numberText(double number)
{
    std::array<char, 64> digits{};
    const double size = std::abs(number);
    const bool plain = size == 0 || (size > 1e-7 && size < 1e17);
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr - digits.data()};
}

QByteArray colorText(const QColor &color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toLatin1();
}

QByteArray valueText(const FieldInfo &field, const QVariant &value)
{
    switch (field.type) {
    case FieldType::Int:
    case FieldType::Real:
        return numberText(value.toDouble());
    case FieldType::Color:
        return colorText(value.value<QColor>());
    case FieldType::Choice:
        return field.choices[value.toInt()];
    case FieldType::Bool:
    case FieldType::Text:
    case FieldType::Path:
        break;
    }
    return value.toString().toUtf8();
}

void appendNumbers(QByteArray &text, std::span<const int> numbers, std::string_view separator)
{
    constexpr size_t longestInt = 11;
    const qsizetype start = text.size();
    text.resize(start + qsizetype(numbers.size() * (longestInt + separator.size())));
    char *end = text.data() + start;
    for (const int number : numbers) {
        end = std::to_chars(end, end + longestInt, number).ptr;
        for (const char c : separator)
            *end++ = c;
    }
    text.resize(end - text.constData());
}
