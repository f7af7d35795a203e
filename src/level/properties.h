#pragma once

#include "level/node.h"

#include <functional>

// Tells a property from its siblings. Items of a list go by their place alone.
struct PropertyKey
{
    QString name;
    int repeat = 0; // The number of namesakes before it.

    bool operator==(const PropertyKey &) const = default;
};
using PropertyPath = QList<PropertyKey>; // From a node's property down to a member or an item.

bool holdsMembers(const Property &property);

// With the type's default value.
Property newProperty(const QString &name, const QString &type);

void setValue(Property &property, const QString &value);

// Keeps the value, or the members, as far as the new type can hold them.
void changeType(Property &property, const QString &type);

// A property as several nodes have it. The root stands for the nodes themselves.
struct PropertyUnion
{
    PropertyKey key;
    Property first;           // As the first node to have it has it.
    int holders = 0;          // The nodes that have it.
    bool differs = false;     // Between those.
    bool isOwn = false;       // Some node states it.
    bool isInherited = false; // Some node has it, or would have it, from elsewhere.
    bool hasDefault = false;  // The class of the value that holds it names it.
    std::vector<PropertyUnion> members;

    void addNode(const Properties &own, const Properties &inherited);
    void
    addDefaults(const Properties &defaults); // Of its class. Those that a node does not state are inherited.
    const PropertyUnion *find(const PropertyPath &path) const;
};

// Changes a property among its siblings, if the node has it. An inherited one becomes its own.
using PropertyChange = std::function<void(Properties &siblings, qsizetype index)>;
void changeProperty(Properties &own, const Properties &inherited, const PropertyPath &path,
                    const PropertyChange &change);

// Gives the node that property as `model` has it, unless it has it already. Lists are not made longer.
void supplyProperty(Properties &own, const Properties &inherited, const PropertyPath &path,
                    const PropertyUnion &model);
