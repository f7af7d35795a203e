#pragma once

#include "level/node.h"

#include <QByteArrayList>
#include <QColor>
#include <QRectF>

// Values spelled so that they are both JSON and JavaScript, and stay text inside an HTML page.
namespace js {

using Member = std::pair<QByteArray, QByteArray>;
using Members = QList<Member>; // One with an empty value is left out.

QByteArray text(const QString &words);
QByteArray optionalText(const QString &words); // Empty if the words are.
QByteArray number(double value);
QByteArray flag(bool value);
QByteArray color(const QColor &color); // For CSS. Empty if it is invalid.
QByteArray numbers(QPointF point);
QByteArray numbers(QSizeF size);
QByteArray numbers(const QRectF &box); // Left, top, width and height.

// With a depth, each item is on a line of its own, indented that far.
QByteArray list(const QByteArrayList &items, int depth = 0);
QByteArray object(const Members &members, int depth = 0);

QByteArray valueOf(const Property &property);
QByteArray valuesOf(const Properties &properties); // An object, by name. Not JSON. Empty if there are none.

} // namespace js
