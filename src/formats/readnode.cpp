#include "formats/readnode.h"

#include "formats/paths.h"
#include "formats/scalars.h"
#include "level/capacity.h"

#include <QLocale>

namespace {

Property readProperty(Element &element, int depth);

void refuseDeepValue(const Element &element, int depth)
{
    if (depth > capacity::nesting)
        element.fail(overLimit(Error::tr("levels of nesting in a property"), capacity::nesting));
}

void resolveFile(const Element &owner, Property &property)
{
    if (property.type == u"file")
        property.value = resolvedPath(folderOf(owner.file().path()), property.value);
}

// A member of a class value, whose type JSON leaves to be guessed from the value.
Property readBareValue(const Element &owner, const Json &json, int depth)
{
    refuseDeepValue(owner, depth);
    Property property;
    property.name = owner.decoded(json.key);
    if (json.isScalar())
        property.value = owner.decoded(json.text);
    if (json.kind == Json::Kind::Bool) {
        property.type = "bool";
    } else if (json.kind == Json::Kind::Number) {
        const double number = parseNumber(json.text).value_or(0.5);
        const bool whole =
            json.text.find_first_of(".eE") == std::string_view::npos && std::abs(number) < 1U << 31;
        property.type = whole ? "int" : "float";
    } else if (json.kind == Json::Kind::Cells) {
        property.type = "list";
        for (const QString &number : owner.decoded(json.text).split(','))
            property.members.append({{}, "int", {}, number.trimmed(), {}, {}});
    } else if (json.kind == Json::Kind::Object || json.kind == Json::Kind::Array) {
        property.type = json.kind == Json::Kind::Object ? "class" : "list";
        for (const Json &item : json.items) {
            const bool typed = json.kind == Json::Kind::Array && item.find("type") && item.find("value");
            std::optional<Element> element =
                typed ? std::optional(Element(owner.file(), item)) : std::nullopt;
            property.members << (typed ? readProperty(*element, depth + 1)
                                       : readBareValue(owner, item, depth + 1));
        }
    }
    return property;
}

// Tiled takes white space alone for layout.
QString readLongText(Element &element)
{
    const QString text = element.decoded(viewOf(element.body()));
    return text.trimmed().isEmpty() ? QString() : text;
}

void readXmlValue(Element &element, Property &property, int depth)
{
    const auto addMember = [&](Element &member) { property.members << readProperty(member, depth + 1); };
    if (property.type == u"class")
        element.forEach(lists::properties, addMember, &property.unknowns);
    else if (property.type == u"list")
        element.forEach(lists::items, addMember);
    else if (property.value = element.text("value"); property.value.isEmpty())
        property.value = readLongText(element);
}

void readJsonValue(Element &element, Property &property, int depth)
{
    const Json *value = element.member("value");
    if (!value)
        return;
    if (value->isScalar() && element.text("type").isEmpty())
        property.type = readBareValue(element, *value, depth).type;
    const bool nests = property.type == u"class" || property.type == u"list";
    if (nests)
        property.members = readBareValue(element, *value, depth).members;
    else if (value->isScalar())
        property.value = element.decoded(value->text);
    if (nests == value->isScalar())
        element.leave("value"); // Not what its type holds.
}

Property readProperty(Element &element, int depth)
{
    refuseDeepValue(element, depth);
    Property property;
    property.name = element.text("name");
    if (const QString type = element.text("type"); !type.isEmpty())
        property.type = type;
    property.customType = element.text("propertytype");
    if (element.isXml())
        readXmlValue(element, property, depth);
    else
        readJsonValue(element, property, depth);
    resolveFile(element, property);
    element.keepRest(property.unknowns);
    return property;
}

QString expectation(const FieldInfo &field)
{
    switch (field.type) {
    case FieldType::Bool:
        return Error::tr("“%1” is neither true nor false");
    case FieldType::Int:
        return Error::tr("“%1” is not a whole number");
    default:
        return Error::tr("“%1” is not a number");
    }
}

} // namespace

QVariant readField(Element &element, const FieldInfo &field)
{
    const std::optional<std::string_view> text = element.scalar(field.key);
    if (!text)
        return {};
    if (field.type == FieldType::Text)
        return element.decoded(*text);
    if (field.type == FieldType::Path)
        return element.path(field.key);
    if (text->empty())
        return {};

    QVariant value = parseValue(field, *text);
    if (!value.isValid() && (field.type == FieldType::Choice || field.type == FieldType::Color))
        element.leave(field.key); // Tiled takes the default for these, and a later Tiled may know the word.
    else if (!value.isValid())
        element.failOn(field.key, expectation(field).arg(element.decoded(*text).left(40)));
    else if (field.type == FieldType::Real)
        value = std::clamp(value.toDouble(), field.range.least, field.range.most);
    else if (!isInRange(field, value)) {
        const double limit = std::clamp(value.toDouble(), field.range.least, field.range.most);
        element.failOn(field.key,
                       Error::tr("%1 is past the limit of %2")
                           .arg(element.decoded(*text).left(40), QLocale().toString(qint64(limit))));
    }
    return value;
}

// A property stays if its value makes no sense or it holds more than its value, so that nothing is lost.
QVariant takeField(Properties &properties, const FieldInfo &field)
{
    QVariant last;
    properties.removeIf([&](const Property &property) {
        const QVariant value = valueOfField(property, field);
        last = value.isValid() ? value : last;
        return value.isValid() && property.unknowns.isEmpty() && property.customType.isEmpty();
    });
    return last;
}

void readProperties(Element &element, Node &node)
{
    const Json *json = element.isXml() ? nullptr : element.member("properties");
    if (json && json->kind == Json::Kind::Object) {
        node.properties = readOldProperties(element, *json, element.member("propertytypes"));
        return;
    }
    element.forEach(
        lists::properties, [&](Element &each) { node.properties << readProperty(each, 0); }, &node.unknowns);
}

Properties readOldProperties(const Element &owner, const Json &values, const Json *types)
{
    QHash<QByteArrayView, std::string_view> typeOf;
    for (const Json &type : types ? std::span(types->items) : std::span<const Json>())
        typeOf.insert(type.key, type.text);
    Properties properties;
    for (const Json &value : values.items) {
        Property property = readBareValue(owner, value, 0);
        if (const std::string_view type = typeOf.value(value.key); !type.empty() && value.isScalar())
            property.type = owner.decoded(type);
        resolveFile(owner, property);
        properties << property;
    }
    return properties;
}

void readPicture(Element &owner, Picture &picture, Unknowns &unknowns, bool hasColorKey)
{
    const auto readKeys = [&](Element &element, const PictureKeys &keys) {
        picture.path = element.path(keys.path);
        picture.statedSize = {element.integer(keys.width), element.integer(keys.height)};
        const QString key = element.text(keys.colorKey);
        if (hasColorKey)
            picture.colorKey = QColor::fromString(key.startsWith('#') ? key : '#' + key);
        if (!key.isEmpty() && !picture.colorKey.isValid())
            element.leave(keys.colorKey);
    };
    if (!owner.isXml()) {
        readKeys(owner, jsonPictureKeys);
    } else if (std::optional<Element> image = owner.child("image")) {
        readKeys(*image, xmlPictureKeys);
        if (std::optional<Element> data = picture.path.isEmpty() ? image->child("data") : std::nullopt) {
            picture.embeddedFormat = image->text("format");
            picture.embedded = QByteArray::fromBase64(data->body());
            data->scalar("encoding");
            data->keepRest(unknowns, "image data");
        }
        image->keepRest(unknowns, "image");
    }
}
