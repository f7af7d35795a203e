#include "level/properties.h"

#include <QColor>
#include <QHash>

#include <cmath>

namespace {

qsizetype indexOfKey(const Properties &siblings, const PropertyKey &key, bool areItems)
{
    int repeat = 0;
    for (qsizetype i = 0; i < siblings.size(); ++i) {
        if ((areItems || siblings[i].name == key.name) && repeat++ == key.repeat)
            return i;
    }
    return -1;
}

void overrideInherited(Properties &own, const Properties &inherited, const PropertyKey &key)
{
    if (const qsizetype index = indexOfKey(inherited, key, false);
        index >= 0 && indexOfKey(own, key, false) < 0)
        own << inherited[index];
}

void uniteMembers(PropertyUnion &whole, const Properties &members, bool areItems, bool isOwn, bool counts)
{
    if (members.isEmpty())
        return;
    QHash<std::pair<QString, int>, size_t> places;
    for (size_t i = 0; i < whole.members.size(); ++i)
        places.insert({whole.members[i].key.name, whole.members[i].key.repeat}, i);
    QHash<QString, int> seen;
    for (const Property &member : members) {
        const QString name = areItems ? QString() : member.name;
        const int repeat = seen[name]++;
        const size_t place = places.value({name, repeat}, whole.members.size());
        if (place == whole.members.size())
            whole.members.emplace_back().key = {name, repeat};
        PropertyUnion &part = whole.members[place];
        (isOwn ? part.isOwn : part.isInherited) = true;
        if (!counts)
            continue;
        if (part.holders++ == 0)
            part.first = member;
        part.differs |= member != part.first;
        if (member.type == part.first.type)
            uniteMembers(part, member.members, member.type == u"list", isOwn, true);
    }
}

void spreadOver(PropertyUnion &property, int holders)
{
    property.holders = holders;
    for (PropertyUnion &member : property.members)
        spreadOver(member, holders);
}

QString convertedValue(const Property &property, const QString &type)
{
    const QString &value = property.value;
    bool isNumber = property.type == u"bool";
    const double number = isNumber ? value == u"true" || value == u"1" : value.toDouble(&isNumber);
    isNumber &= std::isfinite(number);
    if (type == u"string" || (type == u"file" && property.type == u"string"))
        return value;
    if (type == u"bool" && (value == u"true" || (isNumber && number != 0)))
        return "true";
    if (type == u"float" && isNumber)
        return property.type == u"bool" ? QString::number(number) : value.trimmed();
    if ((type == u"int" || (type == u"object" && number >= 0)) && isNumber
        && std::abs(number) <= std::numeric_limits<int>::max())
        return QString::number(std::lround(number));
    if (type == u"color" && QColor::isValidColorName(value))
        return QColor::fromString(value).name(QColor::HexArgb);
    return newProperty({}, type).value;
}

} // namespace

bool holdsMembers(const Property &property)
{
    return property.type == u"class" || property.type == u"list";
}

Property newProperty(const QString &name, const QString &type)
{
    const bool isNumeric = type == u"int" || type == u"float" || type == u"object";
    return {name, type, {}, isNumeric ? "0" : type == u"bool" ? "false" : "", {}, {}};
}

void setValue(Property &property, const QString &value)
{
    property.value = value;
    // What JSON held there in place of a value would be written instead of this one.
    property.unknowns.removeIf(
        [](const Unknown &each) { return each.kind == Unknown::Kind::JsonMember && each.name == "value"; });
}

void changeType(Property &property, const QString &type)
{
    if (property.type == type)
        return;
    setValue(property, convertedValue(property, type));
    property.type = type;
    property.customType.clear();
    if (!holdsMembers(property))
        property.members.clear();
    int place = 0;
    for (Property &member : property.members)
        member.name = type == u"list" ? QString() : QString::number(place++);
}

void PropertyUnion::addNode(const Properties &own, const Properties &inherited)
{
    ++holders;
    uniteMembers(*this, inherited, false, false, false); // They come first, so an override keeps its place.
    Properties remaining = inherited;
    remaining.removeIf([&](const Property &each) { return indexOfKey(own, {each.name}, false) >= 0; });
    uniteMembers(*this, remaining, false, false, true);
    uniteMembers(*this, own, false, true, true);
}

void PropertyUnion::addDefaults(const Properties &defaults)
{
    auto next = members.begin();
    for (const Property &fallback : defaults) {
        const auto stated =
            std::ranges::find(next, members.end(), PropertyKey{fallback.name}, &PropertyUnion::key);
        if (stated != members.end()) {
            std::rotate(next, stated, stated + 1);
            next->differs |= next->holders < holders && next->first != fallback;
        } else {
            next = members.emplace(next);
            next->key = {fallback.name};
            next->first = fallback;
            uniteMembers(*next, fallback.members, fallback.type == u"list", false, true);
            spreadOver(*next, holders);
        }
        next->holders = holders;
        next->hasDefault = true;
        ++next;
    }
}

const PropertyUnion *PropertyUnion::find(const PropertyPath &path) const
{
    const PropertyUnion *found = this;
    for (const PropertyKey &step : path) {
        const auto next = std::ranges::find(found->members, step, &PropertyUnion::key);
        if (next == found->members.end())
            return nullptr;
        found = &*next;
    }
    return found;
}

void changeProperty(Properties &own, const Properties &inherited, const PropertyPath &path,
                    const PropertyChange &change)
{
    Properties changed = own;
    overrideInherited(changed, inherited, path.first());
    Properties *siblings = &changed;
    bool areItems = false;
    for (const PropertyKey &step : path) {
        const qsizetype index = indexOfKey(*siblings, step, areItems);
        if (index < 0)
            return;
        if (&step == &path.last()) {
            change(*siblings, index);
        } else {
            areItems = siblings->at(index).type == u"list";
            siblings = &(*siblings)[index].members;
        }
    }
    own = changed;
}

void supplyProperty(Properties &own, const Properties &inherited, const PropertyPath &path,
                    const PropertyUnion &model)
{
    overrideInherited(own, inherited, path.first());
    const auto supply = [&](Properties &siblings, qsizetype depth) {
        const PropertyUnion *wanted = model.find(path.first(depth + 1));
        if (wanted && indexOfKey(siblings, {wanted->key.name}, false) < 0)
            siblings << wanted->first;
    };
    supply(own, 0);
    for (qsizetype depth = 1; depth < path.size(); ++depth) {
        changeProperty(own, {}, path.first(depth), [&](Properties &siblings, qsizetype index) {
            if (siblings[index].type == u"class" && !path[depth].name.isEmpty())
                supply(siblings[index].members, depth);
        });
    }
}
