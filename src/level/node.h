#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

// Something in a file that Diorama has no meaning for, kept to be written back.
struct Unknown
{
    enum class Kind { XmlAttribute, XmlNode, JsonMember };

    Kind kind = Kind::XmlAttribute;
    QByteArray place; // The part of its node that it stood in, such as "data"; empty for the node itself.
    QByteArray name;
    QByteArray text; // An attribute's value; otherwise markup, ready to write.

    bool operator==(const Unknown &) const = default;
};
using Unknowns = QList<Unknown>;

// A custom property, a member of a class value or an item of a list.
struct Property
{
    QString name;
    QString type = QStringLiteral("string"); // Tiled's name for it. Any other is kept.
    QString customType;                      // The project's enum or class.
    QString value;                           // Spelled as in TMX, so no digit is lost. A file's is absolute.
    QList<Property> members;                 // Of a class or a list.
    Unknowns unknowns;

    bool operator==(const Property &) const;
};
inline bool Property::operator==(const Property &) const = default; // Out here, as it calls itself.
using Properties = QList<Property>;

// What the level and all its parts have in common.
struct Node
{
    QString className;
    Properties properties;
    Unknowns unknowns;

    bool operator==(const Node &) const = default;
};

// Visits members and items too.
template<typename List, typename Visit>
void forEachProperty(List &properties, const Visit &visit)
{
    for (auto &property : properties) {
        visit(property);
        forEachProperty(property.members, visit);
    }
}
