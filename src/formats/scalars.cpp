#include "formats/scalars.h"

#include <charconv>
#include <cmath>

namespace {

QLatin1String word(std::string_view text)
{
    return QLatin1String(text.data(), qsizetype(text.size())).trimmed();
}

bool isWord(std::string_view text, const char *expected)
{
    return word(text).compare(QLatin1String(expected), Qt::CaseInsensitive) == 0;
}

template<typename T>
QVariant orInvalid(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    QLatin1String digits = word(text);
    if (digits.startsWith(QLatin1Char('+')))
        digits = digits.sliced(1);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (error != std::errc() || end != digits.end() || !std::isfinite(number))
        return {};
    return number;
}

QByteArray numberText(double number)
{
    std::array<char, 64> digits{};
    const double size = std::abs(number);
    const bool plain = size == 0 || (size > 1e-7 && size < 1e17);
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr - digits.data()};
}

std::optional<bool> parseBool(std::string_view text)
{
    if (isWord(text, "true") || isWord(text, "false"))
        return isWord(text, "true");
    const std::optional<double> number = parseNumber(text);
    return number ? std::optional(*number != 0) : std::nullopt;
}

QColor parseColor(std::string_view text)
{
    return QColor::fromString(word(text));
}

QByteArray colorText(const QColor &color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toLatin1();
}

QVariant parseValue(const FieldInfo &field, std::string_view text)
{
    switch (field.type) {
    case FieldType::Bool:
        return orInvalid(parseBool(text));
    case FieldType::Real:
        return orInvalid(parseNumber(text));
    case FieldType::Int: {
        const std::optional<double> number = parseNumber(text);
        return number && *number == std::floor(*number) ? QVariant(*number) : QVariant();
    }
    case FieldType::Color: {
        const QColor color = parseColor(text);
        return color.isValid() ? QVariant(color) : QVariant();
    }
    case FieldType::Choice: {
        const auto found =
            std::ranges::find_if(field.choices, [&](const char *name) { return isWord(text, name); });
        return found != field.choices.end() ? QVariant(int(found - field.choices.begin())) : QVariant();
    }
    case FieldType::Text:
        return QString::fromUtf8(text);
    case FieldType::Path:
        break;
    }
    return {};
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

bool isInRange(const FieldInfo &field, const QVariant &value)
{
    if (field.type != FieldType::Int && field.type != FieldType::Real)
        return true;
    return value.toDouble() >= field.range.least && value.toDouble() <= field.range.most;
}

QVariant valueOfField(const Property &property, const FieldInfo &field)
{
    if (property.name != QLatin1String(field.key))
        return {};
    const QVariant value = parseValue(field, viewOf(property.value.toUtf8()));
    return isInRange(field, value) ? value : QVariant();
}
