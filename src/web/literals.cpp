#include "web/literals.h"

#include <QFileInfo>
#include <QLocale>

#include <cmath>

namespace js {

namespace {

// Appends to one text, as a list may be most of a large file.
class Enclosure
{
public:
    Enclosure(char open, int depth, qsizetype items, qsizetype bytes)
        : m_newLine(depth > 0 ? '\n' + QByteArray("  ").repeated(depth) : QByteArray())
    {
        m_text.reserve(bytes + (items + 1) * (m_newLine.size() + 2));
        m_text += open;
    }

    QByteArray &next()
    {
        if (!std::exchange(m_isEmpty, false))
            m_text += m_newLine.isEmpty() ? ", " : ",";
        return m_text += m_newLine;
    }

    QByteArray closed(char close) &&
    {
        if (!m_isEmpty && !m_newLine.isEmpty())
            m_text += m_newLine.chopped(2);
        return std::move(m_text += close);
    }

private:
    QByteArray m_newLine;
    QByteArray m_text;
    bool m_isEmpty = true;
};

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
    qsizetype bytes = 0;
    for (const QByteArray &item : items)
        bytes += item.size();
    Enclosure all('[', depth, items.size(), bytes);
    for (const QByteArray &item : items)
        all.next() += item;
    return std::move(all).closed(']');
}

QByteArray object(const Members &members, int depth)
{
    qsizetype bytes = 0;
    for (const auto &[name, value] : members)
        bytes += value.isEmpty() ? 0 : name.size() + value.size() + 4;
    Enclosure all('{', depth, members.size(), bytes);
    for (const auto &[name, value] : members) {
        if (!value.isEmpty())
            all.next().append('"').append(name).append("\": ").append(value);
    }
    return std::move(all).closed('}');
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
        return isList ? list(items) : '{' + items.join(", ") + '}';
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
