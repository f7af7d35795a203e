#include "level/playproperties.h"

#include "level/objects.h"

namespace {

QVariant spelledSetting(const QString &text, const FieldInfo &field)
{
    const auto spells = [&](const char *word) {
        return text.compare(QLatin1String(word), Qt::CaseInsensitive) == 0;
    };
    if (field.type == FieldType::Choice) {
        const auto found = std::ranges::find_if(field.choices, spells);
        return found == field.choices.end() ? QVariant() : int(found - field.choices.begin());
    }
    if (field.type == FieldType::Bool && (spells("true") || spells("false")))
        return spells("true");
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    const bool fits = isNumber && number >= field.range.least && number <= field.range.most;
    return fits && (field.type != FieldType::Int || number == std::floor(number)) ? number : QVariant();
}

} // namespace

QVariant settingIn(const Properties &properties, const FieldInfo &field)
{
    QVariant last;
    for (const Property &property : properties) {
        if (property.name != QLatin1String(field.key))
            continue;
        if (const QVariant value = spelledSetting(property.value.trimmed(), field); value.isValid())
            last = value;
    }
    return last;
}

void putSetting(Properties &properties, const FieldInfo &field, const QVariant &value)
{
    const QString name = field.key;
    const auto old = std::ranges::find(std::as_const(properties), name, &Property::name);
    Property stored = old != properties.cend() ? *old : Property();
    properties.removeIf([&](const Property &each) { return each.name == name; });
    if (!value.isValid())
        return;
    stored.name = name;
    stored.type = propertyTypeOf(field);
    stored.value = field.type == FieldType::Choice ? field.choices[value.toInt()] : value.toString();
    stored.members.clear();
    insertByName(properties, stored);
}

const char *propertyTypeOf(const FieldInfo &field)
{
    constexpr std::array names{"bool", "int", "float", "string", "file", "color", "string"};
    return names[size_t(field.type)];
}

void insertByName(Properties &properties, const Property &property)
{
    properties.insert(
        std::ranges::find_if(properties, [&](const Property &each) { return each.name > property.name; }),
        property);
}
