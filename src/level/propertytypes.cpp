#include "level/propertytypes.h"

#include "level/objects.h"
#include "level/properties.h"
#include "level/walk.h"

#include <QDir>

namespace {

constexpr int maskBits = 32;

// `guessed` is what JSON's spelling of a value suggests.
bool canBeReadAs(const QString &guessed, const QString &type)
{
    return guessed == type || (guessed == u"int" && (type == u"float" || type == u"object"))
           || (guessed == u"string" && (type == u"color" || type == u"file"));
}

} // namespace

const Property *PropertyType::member(const QString &memberName) const
{
    const auto found = std::ranges::find(members, memberName, &Property::name);
    return found != members.end() ? &*found : nullptr;
}

const PropertyType *PropertyTypes::of(const Property &property) const
{
    if (property.type == u"class")
        return classFor("property", property.customType);
    const auto found = std::ranges::find_if(
        all, [&](const PropertyType &each) { return !each.isClass && each.name == property.customType; });
    return found != all.end() && (property.type == u"string" || property.type == u"int") ? &*found : nullptr;
}

const PropertyType *PropertyTypes::classFor(const QString &use, const QString &name) const
{
    const auto found = std::ranges::find_if(all, [&](const PropertyType &each) {
        return each.isClass && each.name == name && each.uses.contains(use);
    });
    return found != all.end() ? &*found : nullptr;
}

QStringList PropertyTypes::classNames(const QString &use) const
{
    QStringList names;
    for (const PropertyType &type : all) {
        if (type.isClass && type.uses.contains(use))
            names << type.name;
    }
    names.sort(Qt::CaseInsensitive);
    return names;
}

Properties PropertyTypes::blanks() const
{
    Properties properties;
    for (const PropertyType &type : all) {
        if (type.isClass && !type.uses.contains(u"property"))
            continue;
        Property blank = newProperty({}, type.isClass ? "class" : type.isNumber ? "int" : "string");
        blank.customType = type.name;
        if (!type.isClass && !type.isFlags && !type.isNumber)
            blank.value = type.values.value(0);
        properties << blank;
    }
    return properties;
}

void supplyClassDefaults(Node &inherited, const QString &ownClass, const QString &use,
                         const PropertyTypes &types)
{
    const PropertyType *type = types.classFor(use, ownClass.isEmpty() ? inherited.className : ownClass);
    if (!type
        && ownClass.isEmpty()) // An object has its tile's class, even one that is meant for tiles alone.
        type = types.classFor("tile", inherited.className);
    if (!type)
        return;
    // The class's order is kept, whichever of its members the template or the tile overrides.
    Properties merged = type->members;
    for (Property &member : merged) {
        const auto nearer =
            std::ranges::find(std::as_const(inherited.properties), member.name, &Property::name);
        if (nearer != inherited.properties.cend())
            member = *nearer;
    }
    supplyMissing(merged, inherited.properties);
    inherited.properties = merged;
}

QStringList enumNames(const PropertyType &type, const QString &value)
{
    if (!type.isNumber)
        return type.isFlags ? value.split(',', Qt::SkipEmptyParts) : QStringList(value);
    bool isWhole = false;
    const qint64 number = value.toLongLong(&isWhole);
    if (!type.isFlags)
        return {type.values.value(isWhole ? number : -1, '#' + value)};
    QStringList names;
    for (int bit = 0; bit < maskBits; ++bit) {
        if (number >> bit & 1)
            names << type.values.value(bit, '#' + QString::number(1U << bit));
    }
    return names;
}

QString enumValue(const PropertyType &type, const QStringList &names)
{
    if (!type.isFlags) {
        const QString name = names.value(0);
        const qsizetype index = type.values.indexOf(name);
        return !type.isNumber ? name : index >= 0 ? QString::number(index) : name.mid(1);
    }
    if (!type.isNumber) {
        QStringList ordered = type.values;
        ordered.removeIf([&](const QString &each) { return !names.contains(each); });
        ordered << names;
        ordered.removeDuplicates();
        return ordered.join(',');
    }
    quint32 mask = 0;
    for (const QString &name : names) {
        const qsizetype bit = type.values.indexOf(name);
        mask |= bit < 0 ? name.mid(1).toUInt() : bit < maskBits ? 1U << bit : 0;
    }
    return QString::number(qint32(mask));
}

void convert(Property &property, const Property &blank, const PropertyTypes &types)
{
    const PropertyType *from = types.of(property);
    const PropertyType *to = types.of(blank);
    QStringList names = from && from->isNumber == (property.type == u"int") ? enumNames(*from, property.value)
                                                                            : property.value.split(',');
    changeType(property, blank.type);
    property.customType = blank.customType;
    if (!to || to->isClass)
        return;
    names.removeIf([to](const QString &name) { return !to->values.contains(name); });
    if (!names.isEmpty())
        setValue(property, enumValue(*to, names));
    else if (property.value.isEmpty())
        setValue(property, blank.value);
}

void typeMembers(Property &value, const PropertyTypes &types, const QString &file)
{
    const PropertyType *type = types.of(value);
    for (Property &member : value.members) {
        const Property *model = type ? type->member(member.name) : nullptr;
        if (model && member.customType.isEmpty() && canBeReadAs(member.type, model->type)) {
            const bool isRelativePath = member.type != model->type && model->type == u"file"
                                        && !member.value.isEmpty() && !member.value.contains(':');
            if (isRelativePath && !file.isEmpty())
                member.value =
                    QDir::cleanPath(QFileInfo(file).dir().absoluteFilePath(member.value.replace('\\', '/')));
            member.type = model->type;
            member.customType = model->customType;
        }
        typeMembers(member, types, file);
    }
}

Level withTypedMembers(Level level, const PropertyTypes &types, const QString &file)
{
    if (!types.all.isEmpty())
        walk(level, file, {.propertyType = "class", .property = [&](Property &value, const QString &holder) {
                               typeMembers(value, types, holder);
                           }});
    return level;
}
