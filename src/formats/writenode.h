#pragma once

#include "formats/sink.h"
#include "level/fields.h"

// Writing what many kinds of node share.

void writeField(Sink &sink, const char *key, const FieldInfo &field, const QVariant &value);
bool storesField(const Properties &properties, const FieldInfo &field);
void storeField(Properties &properties, const FieldInfo &field, const QVariant &value);
void writeProperties(Sink &sink, const Properties &properties, const Unknowns &unknowns);
void writePicture(Sink &sink, const Picture &picture, const Unknowns &unknowns);
void writeVersion(Sink &sink, const QString &version);

// Whether a part must be written for the sake of what was kept in it.
bool holds(const Unknowns &unknowns, QByteArrayView place);

struct FieldChoice
{
    const char *classKey = "type";   // Tiled 1.9 called an object's and a tile's "class".
    std::optional<quint32> stated{}; // For an instance: the rows to write even if they equal its template's.
};

// Writes the rows that differ from `base`. Returns the node's properties, with the rows stored as properties.
template<typename T>
Properties writeFields(Sink &sink, const T &node, Fields<T> fields, const T &base,
                       const FieldChoice &choice = {})
{
    Properties properties;
    if constexpr (std::is_base_of_v<Node, T>)
        properties = node.properties;
    const auto always = sink.isXml() ? FieldInfo::AlwaysInTmx : FieldInfo::AlwaysInTmj;
    const char *classKey = sink.keeps("class") ? "type" : choice.classKey;
    for (size_t row = 0; row < fields.size(); ++row) {
        const Field<T> &field = fields[row];
        if (!field.appliesTo(node))
            continue;
        const QVariant value = field.get(node);
        const bool forced = choice.stated ? *choice.stated >> row & 1 || field.has(FieldInfo::NotInherited)
                                          : field.has(always) && !sink.keeps(field.key);
        const bool leads =
            field.has(FieldInfo::WithNext) && fields[row + 1].get(node) != fields[row + 1].get(base);
        if (!forced && !leads && value == field.get(base) && !storesField(properties, field))
            continue;
        if (field.has(FieldInfo::AsProperty))
            storeField(properties, field, value);
        else
            writeField(sink, field.key == std::string_view("type") ? classKey : field.key, field, value);
    }
    return properties;
}

template<typename T>
Properties writeFields(Sink &sink, const T &node, Fields<T> fields, const FieldChoice &choice = {})
{
    static const T defaults{};
    return writeFields(sink, node, fields, defaults, choice);
}

template<typename T>
bool needsPart(const char *key, const T &node, Fields<T> fields, const Unknowns &unknowns)
{
    static const T defaults{};
    return holds(unknowns, key) || std::ranges::any_of(fields, [&](const Field<T> &field) {
               return field.get(node) != field.get(defaults);
           });
}

// Fields that stand in a child, which is left out if they all have their defaults.
template<typename T>
void writePart(Sink &sink, const char *key, const T &node, Fields<T> fields, const Unknowns &unknowns)
{
    if (needsPart(key, node, fields, sink.writable(unknowns)))
        sink.child(key, {&unknowns, key}, [&] { writeFields(sink, node, fields); });
}

// A list that is left out when it is empty. `unknowns` are its owner's.
template<typename T, typename WriteItem>
void writeList(Sink &sink, const ListName &name, const QList<T> &items, const Unknowns &unknowns,
               const WriteItem &writeItem)
{
    if (items.isEmpty() && !(sink.isXml() && name.wrapper && holds(unknowns, name.wrapper)))
        return;
    const auto writeItems = [&] {
        for (const T &item : items)
            sink.child(name.xml, {&item.unknowns}, [&] { writeItem(item); });
    };
    sink.list(name, writeItems, &unknowns);
}
