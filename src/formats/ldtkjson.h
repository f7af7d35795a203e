#pragma once

#include "formats/element.h"

// Reading the forms of value that recur in LDtk's files. Whatever is malformed throws an Error.
namespace ldtk {

constexpr int farthest = 1 << 26;    // Px. Sums of a few such coordinates fit an int.
constexpr int largestGrid = 1 << 14; // Px.

void forEachIn(Element &owner, const char *key, const Element::Visitor &visit);
std::vector<Element> listIn(Element &owner, const char *key);
bool hasItems(Element &owner, const char *key);

// One list of the project's "defs", by uid.
using Definitions = std::map<int, Element>;
Definitions definitionsIn(Element &project, const char *key);
Element definitionFor(Element &user, const char *key, const Definitions &definitions);

int integerIn(Element &owner, const char *key, int least, int most, std::optional<int> absent = {});
double shareIn(Element &owner, const char *key, double absent); // From 0 to 1.
QList<double> numbersIn(Element &owner, const char *key, int count);
QPointF pointIn(Element &owner, const char *key);

Property plainProperty(const QString &name, const QString &type, const QString &value);

} // namespace ldtk
