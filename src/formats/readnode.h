#pragma once

#include "formats/element.h"
#include "level/fields.h"

// Reading what many kinds of node share.

QVariant readField(Element &element, const FieldInfo &field);       // Invalid if it is absent.
QVariant takeField(Properties &properties, const FieldInfo &field); // Likewise.

void readProperties(Element &element, Node &node);
Properties readOldProperties(const Element &owner, const Json &values, const Json *types);
void readPicture(Element &owner, Picture &picture, Unknowns &unknowns, bool hasColorKey = true);

// Returns the rows that the element states.
template<typename T>
quint32 readFields(Element &element, T &node, Fields<T> fields)
{
    quint32 stated = 0;
    for (size_t row = 0; row < fields.size(); ++row) {
        const Field<T> &field = fields[row];
        if (!field.appliesTo(node))
            continue;
        QVariant value;
        if (!field.has(FieldInfo::AsProperty))
            value = readField(element, field);
        else if constexpr (std::is_base_of_v<Node, T>)
            value = takeField(node.properties, field);
        if (value.isValid()) {
            field.set(node, value);
            stated |= 1U << row;
        }
    }
    return stated;
}

template<typename T>
quint32 readNode(Element &element, T &node, Fields<T> fields)
{
    readProperties(element, node);
    return readFields(element, node, fields);
}

// Fields that stand in a child of the element.
template<typename T>
void readPart(Element &element, const char *key, T &node, Fields<T> fields, Unknowns &unknowns)
{
    if (std::optional<Element> part = element.child(key)) {
        readFields(*part, node, fields);
        part->keepRest(unknowns, key);
    }
}
