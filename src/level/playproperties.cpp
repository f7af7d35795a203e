#include "level/playproperties.h"

#include "level/parsing.h"

QVariant settingIn(const Properties &properties, const FieldInfo &field)
{
    QVariant last;
    for (const Property &property : properties) {
        if (const QVariant value = valueOfField(property, field); value.isValid())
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
