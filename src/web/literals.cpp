#include "web/literals.h"

#include <QFileInfo>
#include <QLocale>

#include <cmath>

namespace js {

namespace {

QByteArray enclosed(char open, const QByteArrayList &items, char close, int depth)
{
    if (depth == 0 || items.isEmpty())
        return open + items.join(", ") + close;
    const QByteArray newLine = '\n' + QByteArray("  ").repeated(depth);
    return open + newLine + items.join(',' + newLine) + newLine.chopped(2) + close;
}

} // namespace

QByteArray text(const QString &words)
{
    QByteArray spelled = "\"";
    for (const QChar letter : words) {
        const char16_t code = letter.unicode();
        if (code < ' ' || code > '~' || QByteArrayView("\"\\<>&").contains(char(code)))
            spelled += "\\u" + QByteArray::number(code, 16).rightJustified(4, '0');
        else
            spelled += char(code);
    }
    return spelled + '"';
}

QByteArray optionalText(const QString &words)
{
    return words.isEmpty() ? QByteArray() : text(words);
}

QByteArray number(double value)
{
    if (std::abs(value) < 1e15 && value == std::floor(value))
        return QByteArray::number(qint64(value));
    return std::isfinite(value) ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest) : "0";
}

QByteArray flag(bool value)
{
    return value ? "true" : "false";
}

QByteArray color(const QColor &color)
{
    if (!color.isValid())
        return {};
    return text(color.alpha() == 255 ? color.name()
                                     : QString::asprintf("rgba(%d, %d, %d, %.4f)", color.red(), color.green(),
                                                         color.blue(), color.alpha() / 255.0));
}

QByteArray numbers(QPointF point)
{
    return list({number(point.x()), number(point.y())});
}

QByteArray numbers(QSizeF size)
{
    return list({number(size.width()), number(size.height())});
}

QByteArray numbers(const QRectF &box)
{
    return list({number(box.x()), number(box.y()), number(box.width()), number(box.height())});
}

QByteArray list(const QByteArrayList &items, int depth)
{
    return enclosed('[', items, ']', depth);
}

QByteArray object(const Members &members, int depth)
{
    QByteArrayList items;
    for (const auto &[name, value] : members) {
        if (!value.isEmpty())
            items << '"' + name + "\": " + value;
    }
    return enclosed('{', items, '}', depth);
}

namespace {

// In a script a plain "__proto__" would set the object's prototype.
QByteArray spelledValue(const Property &property, bool inScript)
{
    if (property.type == u"class" || property.type == u"list") {
        const bool isList = property.type == u"list";
        QByteArrayList items;
        for (const Property &member : property.members) {
            const QByteArray key =
                inScript && member.name == u"__proto__" ? "[\"__proto__\"]" : text(member.name);
            items << (isList ? QByteArray() : key + ": ") + spelledValue(member, inScript);
        }
        return enclosed(isList ? '[' : '{', items, isList ? ']' : '}', 0);
    }
    if (property.type == u"bool")
        return flag(property.value == u"true" || property.value == u"1");
    if (property.type == u"int" || property.type == u"float" || property.type == u"object")
        return number(property.value.toDouble());
    // A path on the author's computer is no business of the page's.
    return text(property.type == u"file" ? QFileInfo(property.value).fileName() : property.value);
}

} // namespace

QByteArray valueOf(const Property &property)
{
    return spelledValue(property, false);
}

QByteArray valuesOf(const Properties &properties)
{
    Property all;
    all.type = "class";
    all.members = properties;
    return properties.isEmpty() ? QByteArray() : spelledValue(all, true);
}

} // namespace js
