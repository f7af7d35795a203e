#include "formats/ldtkfields.h"

#include "formats/paths.h"
#include "formats/scalars.h"

namespace ldtk {
namespace {

class FieldReader
{
public:
    FieldReader(Element &field, const FieldScope &scope, Draft &draft)
        : m_field(field), m_scope(scope), m_draft(draft)
    {}

    Property read(const Json &value, const QString &type) const
    {
        if (value.kind == Json::Kind::Null) // It keeps its place in a list.
            return {};
        if (value.kind == Json::Kind::Array) {
            Property list = plainProperty({}, "list", {});
            const QString itemType = type.section('<', 1).section('>', 0, -2);
            for (const Json &item : value.items)
                list.members << (item.kind == Json::Kind::Array ? asText(item) : read(item, itemType));
            return list;
        }
        return value.kind == Json::Kind::Object ? readRecord(value, type) : readScalar(value, type);
    }

private:
    Property readScalar(const Json &value, const QString &type) const
    {
        const QString text = m_field.decoded(value.text);
        if (value.kind == Json::Kind::Bool)
            return plainProperty({}, "bool", text);
        if (value.kind == Json::Kind::Number)
            return plainProperty({}, type == u"Int" ? "int" : "float", text);
        if (type == u"FilePath")
            return plainProperty({}, "file", resolvedPath(m_scope.folder, text));
        if (const QColor color = type == u"Color" ? parseColor(value.text) : QColor(); color.isValid())
            return plainProperty({}, "color", color.name(QColor::HexArgb));
        Property property = plainProperty({}, "string", text);
        if (type.contains("Enum."))
            property.customType = type.section('.', 1);
        return property;
    }

    Property readRecord(const Json &value, const QString &type) const
    {
        Element record(m_field.file(), value);
        Property property = plainProperty({}, "class", {});
        property.customType = type;
        const auto addNumber = [&](const char *name, double number) {
            property.members << plainProperty(name, number == std::floor(number) ? "int" : "float",
                                              numberText(number));
        };
        if (type == u"Point") {
            const QPointF cell(record.integer("cx"), record.integer("cy"));
            addNumber("cx", cell.x());
            addNumber("cy", cell.y());
            addNumber("x", (cell.x() + 0.5) * m_scope.grid);
            addNumber("y", (cell.y() + 0.5) * m_scope.grid);
        } else if (type == u"Tile") {
            const auto tileset = m_scope.tilesets.find(record.integer("tilesetUid", -1));
            if (tileset != m_scope.tilesets.end())
                property.members << plainProperty("tileset", "string",
                                                  Element(tileset->second).text("identifier"));
            for (const char *key : {"x", "y", "w", "h"})
                addNumber(key, record.integer(key));
        } else if (type == u"EntityRef") {
            if (const int id = m_scope.objectIds.value(record.text("entityIid")))
                return plainProperty({}, "object", QString::number(id));
            for (const char *key : {"entityIid", "levelIid"})
                property.members << plainProperty(key, "string", record.text(key));
            m_draft.note(Error::tr("The field “%1” points to an entity outside this level; it keeps that "
                                   "entity's iid.")
                             .arg(m_field.text("__identifier")));
        } else {
            return asText(value);
        }
        return property;
    }

    Property asText(const Json &value) const
    {
        m_draft.note(Error::tr("The field “%1” has an unknown type; it is kept as JSON text.")
                         .arg(m_field.text("__identifier")));
        return plainProperty({}, "string", m_field.decoded(viewOf(value.markup())));
    }

    Element &m_field;
    const FieldScope &m_scope;
    Draft &m_draft;
};

} // namespace

Properties fieldsOf(Element &owner, const FieldScope &scope, Draft &draft)
{
    Properties properties;
    forEachIn(owner, "fieldInstances", [&](Element &field) {
        if (const Json *value = field.member("__value")) {
            properties << FieldReader(field, scope, draft).read(*value, field.text("__type"));
            properties.last().name = field.text("__identifier");
        }
    });
    return properties;
}

} // namespace ldtk
