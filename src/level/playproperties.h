#pragma once

#include "level/field.h"
#include "level/objects.h"

// Settings that few nodes have, kept among their custom properties and reached through a field table.

QVariant settingIn(const Properties &properties, const FieldInfo &field); // Invalid if none makes sense.
void putSetting(Properties &properties, const FieldInfo &field, const QVariant &value); // Invalid removes it.

const char *propertyTypeOf(const FieldInfo &field);
void insertByName(Properties &properties, const Property &property); // Where Tiled would sort it.

template<typename T>
T readSettings(const Properties &properties, Fields<T> fields, T inherited = {})
{
    for (const Field<T> &field : fields) {
        if (const QVariant value = settingIn(properties, field); value.isValid())
            field.set(inherited, value);
    }
    return inherited;
}

// Touches only the rows that change, and stores none that equals what is inherited.
template<typename T>
void writeSettings(Properties &properties, Fields<T> fields, const T &settings, const T &inherited = {})
{
    const T before = readSettings(properties, fields, inherited);
    for (const Field<T> &field : fields) {
        if (const QVariant value = field.get(settings); value != field.get(before))
            putSetting(properties, field, value == field.get(inherited) ? QVariant() : value);
    }
}

template<typename T>
T settingsOf(const Level &level, const Object &object, Fields<T> fields)
{
    return readSettings(object.properties, fields,
                        readSettings(inheritedBy(level, object).properties, fields));
}

template<typename T>
void setSettings(const Level &level, Object &object, Fields<T> fields, const T &settings)
{
    writeSettings(object.properties, fields, settings,
                  readSettings(inheritedBy(level, object).properties, fields));
}
