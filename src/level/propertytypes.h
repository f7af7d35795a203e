#pragma once

#include "level/node.h"

#include <QStringList>

struct Level;

// An enum or a class that a project defines.
struct PropertyType
{
    QString name;
    bool isClass = false;

    QStringList values;
    bool isNumber = false; // Stored as an index or a bit mask, and not by name.
    bool isFlags = false;

    Properties
        members;      // With their defaults. Of a class among them, only what differs from its own defaults.
    QStringList uses; // "property", "map", "layer", "object", "tile" and so on.

    const Property *member(const QString &memberName) const;
    bool operator==(const PropertyType &) const = default;
};

// Classes for different uses may share a name.
struct PropertyTypes
{
    QList<PropertyType> all;

    const PropertyType *of(const Property &property) const; // Null if the project does not define it.
    const PropertyType *classFor(const QString &use, const QString &name) const;
    QStringList classNames(const QString &use) const;
    Properties blanks() const; // A nameless property of each type that a property can have.

    bool operator==(const PropertyTypes &) const = default;
};

// Adds the members of a node's class, its own or else the inherited one, to what the node inherits.
void supplyClassDefaults(Node &inherited, const QString &ownClass, const QString &use,
                         const PropertyTypes &types);

// The names that an enum's value stands for. A number without a name reads "#7".
QStringList enumNames(const PropertyType &type, const QString &value);
QString enumValue(const PropertyType &type, const QStringList &names);

// Gives it the blank's type. An enum's value carries over by its names.
void convert(Property &property, const Property &blank, const PropertyTypes &types);

// JSON does not state the types of a class value's members. This gives them their class's, where their values
// allow it. `file` holds the value, and its paths are counted from there.
void typeMembers(Property &value, const PropertyTypes &types, const QString &file);
Level withTypedMembers(Level level, const PropertyTypes &types, const QString &file);
