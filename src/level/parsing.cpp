#include "level/parsing.h"

#include <charconv>
#include <cmath>

namespace {

QLatin1String trimmedWord(std::string_view text)
{
    return QLatin1String(text.data(), qsizetype(text.size())).trimmed();
}

bool isWord(std::string_view text, const char *expected)
{
    return trimmedWord(text).compare(QLatin1String(expected), Qt::CaseInsensitive) == 0;
}

template<typename T>
QVariant orInvalid(const std::optional<T> &value)
{
    return value ? QVariant(*value) : QVariant();
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    // Most are plain whole numbers, which are several times quicker to read as such.
    int whole = 0;
    if (const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
        error == std::errc() && end == text.data() + text.size())
        return whole;
    QLatin1String digits = trimmedWord(text);
    if (digits.startsWith(QLatin1Char('+')))
        digits = digits.sliced(1);
    double number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (error != std::errc() || end != digits.end() || !std::isfinite(number))
        return {};
    return number;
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
    return QColor::fromString(trimmedWord(text));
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
