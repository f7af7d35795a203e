#include "formats/writenode.h"

#include "formats/paths.h"
#include "formats/scalars.h"
#include "level/error.h"
#include "level/playproperties.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace {

void writeProperty(Sink &sink, const Property &property, bool named);

QString storedValue(const Sink &sink, const Property &property)
{
    return property.type == u"file" ? storedPath(sink.folder(), property.value) : property.value;
}

void writeItems(Sink &sink, const char *key, const Property &list)
{
    sink.list({key, lists::items.xml}, [&] {
        for (const Property &item : list.members)
            sink.child(lists::items.xml, {&item.unknowns}, [&] { writeProperty(sink, item, false); });
    });
}

void writeXmlValue(Sink &sink, const Property &property)
{
    if (property.type == u"class")
        writeProperties(sink, property.members, property.unknowns);
    else if (property.type == u"list")
        writeItems(sink, "", property);
    else if (property.value.contains('\n') && !property.value.trimmed().isEmpty())
        sink.bodyText(storedValue(sink, property));
    else
        sink.text("value", storedValue(sink, property));
}

void writeJsonValue(Sink &sink, const QByteArray &key, const Property &property, bool isMember)
{
    static const QRegularExpression jsonNumber(R"(\A-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?\z)");
    const QByteArray value = property.value.toUtf8();
    const bool isNumeric = property.type == u"int" || property.type == u"float" || property.type == u"object";
    if (property.type == u"class") {
        sink.child(key, {}, [&] {
            for (const Property &member : property.members) {
                const bool guessable =
                    QStringList{"string", "int", "float", "bool", "class", "list"}.contains(member.type);
                sink.lose(member.unknowns);
                if (!guessable || !member.customType.isEmpty())
                    sink.lose(
                        Error::tr("the type of the class member “%1” (its value is kept)").arg(member.name));
                writeJsonValue(sink, member.name.toUtf8(), member, true);
            }
        });
    } else if (property.type == u"list") {
        writeItems(sink, key.constData(), property);
    } else if (const auto flag = parseBool(viewOf(value)); flag && property.type == u"bool") {
        sink.flag(key, *flag);
    } else if (isNumeric && jsonNumber.match(property.value).hasMatch()) {
        // A member's type is guessed from its spelling.
        const bool looksWhole = !value.contains('.') && !value.contains('e') && !value.contains('E');
        sink.literal(key, isMember && property.type == u"float" && looksWhole ? value + ".0" : value);
    } else if (const auto number = parseNumber(viewOf(value)); number && isNumeric) {
        sink.number(key, *number);
    } else {
        sink.text(key, storedValue(sink, property));
    }
}

void writeProperty(Sink &sink, const Property &property, bool named)
{
    if (named || !property.name.isEmpty())
        sink.text("name", property.name);
    if (!sink.isXml() || property.type != u"string")
        sink.text("type", property.type);
    if (!property.customType.isEmpty())
        sink.text("propertytype", property.customType);
    if (sink.isXml())
        writeXmlValue(sink, property);
    else if (!sink.keeps("value"))
        writeJsonValue(sink, "value", property, false);
}

} // namespace

void writeField(Sink &sink, const char *key, const FieldInfo &field, const QVariant &value)
{
    if (field.type == FieldType::Bool)
        sink.flag(key, value.toBool());
    else if (field.type == FieldType::Int || field.type == FieldType::Real)
        sink.number(key, value.toDouble());
    else if (field.type == FieldType::Path)
        sink.path(key, value.toString());
    else
        sink.text(key, valueText(field, value));
}

bool storesField(const Properties &properties, const FieldInfo &field)
{
    return field.has(FieldInfo::AsProperty) && std::ranges::any_of(properties, [&](const Property &each) {
               return valueOfField(each, field).isValid();
           });
}

void storeField(Properties &properties, const FieldInfo &field, const QVariant &value)
{
    const auto isNamed = [&](const Property &each) { return each.name == QLatin1String(field.key); };
    const auto isValid = [&](const Property &each) { return valueOfField(each, field).isValid(); };
    const auto old = std::ranges::find_if(properties, isValid);
    Property stored = old != properties.end() ? *old : Property();
    stored.name = field.key;
    stored.type = propertyTypeOf(field);
    stored.value = valueText(field, value);
    properties.removeIf(isNamed);
    insertByName(properties, stored);
}

void writeProperties(Sink &sink, const Properties &properties, const Unknowns &unknowns)
{
    writeList(sink, lists::properties, properties, unknowns,
              [&](const Property &property) { writeProperty(sink, property, true); });
}

void writePicture(Sink &sink, const Picture &picture, const Unknowns &unknowns)
{
    const auto writeKeys = [&](const PictureKeys &keys) {
        if (picture.embedded.isEmpty())
            sink.path(keys.path, picture.path);
        if (picture.colorKey.isValid())
            sink.text(keys.colorKey, colorText(picture.colorKey).sliced(sink.isXml() ? 1 : 0));
        if (picture.statedSize.width() != 0)
            sink.number(keys.width, picture.statedSize.width());
        if (picture.statedSize.height() != 0)
            sink.number(keys.height, picture.statedSize.height());
    };
    if (!picture.isSet() && !picture.colorKey.isValid() && !holds(sink.writable(unknowns), "image"))
        return;
    if (!sink.isXml()) {
        writeKeys(jsonPictureKeys);
        return;
    }
    sink.child("image", {&unknowns, "image"}, [&] {
        if (!picture.embeddedFormat.isEmpty())
            sink.text("format", picture.embeddedFormat);
        writeKeys(xmlPictureKeys);
        if (picture.embedded.isEmpty())
            return;
        sink.child("data", {&unknowns, "image data"}, [&] {
            sink.text("encoding", "base64");
            sink.bulk("data", "", picture.embedded.toBase64(), "");
        });
    });
}

// Loaders choose their spellings by the version. JSON is written as it has been since 1.2,
// and its version was a number until 1.6.
void writeVersion(Sink &sink, const QString &version)
{
    const QVersionNumber stated = QVersionNumber::fromString(version);
    if (version.isEmpty())
        return;
    if (sink.isXml() || stated.majorVersion() != 1 || stated >= QVersionNumber(1, 6))
        sink.text("version", version);
    else
        sink.literal("version", "1." + QByteArray::number(std::max(2, stated.minorVersion())));
}

bool holds(const Unknowns &unknowns, QByteArrayView place)
{
    return std::ranges::any_of(unknowns, [&](const Unknown &each) { return each.place == place; });
}
