#include "formats/ldtkjson.h"

#include "formats/scalars.h"

namespace ldtk {

void forEachIn(Element &owner, const char *key, const Element::Visitor &visit)
{
    owner.forEach({key, nullptr}, visit);
}

std::vector<Element> listIn(Element &owner, const char *key)
{
    std::vector<Element> items;
    forEachIn(owner, key, [&](const Element &item) { items.push_back(item); });
    return items;
}

bool hasItems(Element &owner, const char *key)
{
    const Json *list = owner.member(key);
    return list && (!list->items.empty() || list->kind == Json::Kind::Cells);
}

Definitions definitionsIn(Element &project, const char *key)
{
    Definitions definitions;
    if (std::optional<Element> all = project.child("defs"))
        forEachIn(*all, key, [&](Element &each) { definitions.emplace(each.integer("uid"), each); });
    return definitions;
}

Element definitionFor(Element &user, const char *key, const Definitions &definitions)
{
    const auto found = definitions.find(user.integer(key, -1));
    if (found == definitions.end())
        user.failOn(key, Error::tr("the project has no definition with this number"));
    return found->second;
}

int integerIn(Element &owner, const char *key, int least, int most, std::optional<int> absent)
{
    const int value = owner.integer(key, absent.value_or(least - 1));
    if (value < least || value > most)
        owner.failOn(key, Error::tr("a number from %1 to %2 was expected").arg(least).arg(most));
    return value;
}

double shareIn(Element &owner, const char *key, double absent)
{
    return std::clamp(owner.number(key, absent), 0.0, 1.0);
}

QList<double> numbersIn(Element &owner, const char *key, int count)
{
    QList<double> numbers;
    const Json *list = owner.member(key);
    if (list && std::ssize(list->items) == count) {
        for (const Json &item : list->items) {
            if (const auto number = parseNumber(item.text); number && std::abs(*number) <= farthest)
                numbers << *number;
        }
    }
    if (numbers.size() != count)
        owner.failOn(key, Error::tr("a list of %1 numbers up to %2 was expected").arg(count).arg(farthest));
    return numbers;
}

QPointF pointIn(Element &owner, const char *key)
{
    const QList<double> numbers = numbersIn(owner, key, 2);
    return {numbers[0], numbers[1]};
}

Property plainProperty(const QString &name, const QString &type, const QString &value)
{
    Property property;
    property.name = name;
    property.type = type;
    property.value = value;
    return property;
}

} // namespace ldtk
