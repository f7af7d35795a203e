#include "formats/sink.h"

#include "formats/json.h"
#include "formats/paths.h"
#include "formats/scalars.h"

namespace {

bool isIn(Syntax syntax, const Unknown &unknown)
{
    return (unknown.kind == Unknown::Kind::JsonMember) == (syntax == Syntax::Json);
}

bool isValueUnder(QByteArrayView key, const Unknown &unknown)
{
    return unknown.kind != Unknown::Kind::XmlNode && unknown.name == key;
}

QString describe(const Unknown &unknown)
{
    const QString name = QString::fromUtf8(unknown.name);
    if (unknown.kind == Unknown::Kind::JsonMember)
        return Error::tr("the unknown key “%1”").arg(name);
    if (unknown.kind == Unknown::Kind::XmlAttribute)
        return Error::tr("the unknown attribute “%1”").arg(name);
    return name.isEmpty() ? Error::tr("XML comments and loose text")
                          : Error::tr("the unknown element <%1>").arg(name);
}

} // namespace

Sink::Sink(Syntax syntax, const QString &path) : m_syntax(syntax), m_folder(folderOf(path)) {}

QByteArrayList Sink::document(const char *kind, const Unknowns &unknowns, const Body &body)
{
    if (isXml()) {
        m_out += R"(<?xml version="1.0" encoding="UTF-8"?>)";
        for (const Unknown &unknown : unknowns) {
            if (unknown.place == "prolog")
                m_out += '\n' + unknown.text;
        }
    }
    child(kind, {&unknowns}, [&] {
        if (!isXml())
            text("type", kind);
        body();
    });
    m_out += '\n';
    return m_pieces << m_out;
}

void Sink::child(QByteArrayView name, const Kept &kept, const Body &body)
{
    if (!kept.unknowns || kept.unknowns->isEmpty())
        return writeChild(name, {}, body);
    if (!kept.place.isEmpty())
        return writeChild(name, m_unwritten.back().take(kept.place), body);

    Places &places = m_unwritten.emplace_back();
    for (const Unknown &unknown : *kept.unknowns) {
        const bool isDoctype = unknown.text.startsWith("<!DOCTYPE"); // Says nothing about the level.
        if (isIn(m_syntax, unknown) && unknown.place != "prolog")
            places[unknown.place] << unknown;
        else if (!isIn(m_syntax, unknown) && !isDoctype)
            lose(describe(unknown));
    }
    writeChild(name, places.take({}), body);
    for (const Unknowns &homeless : std::as_const(m_unwritten.back())) // Their part of the node is gone.
        lose(homeless);
    m_unwritten.pop_back();
}

void Sink::writeChild(QByteArrayView name, Unknowns unknowns, const Body &body)
{
    if (isXml()) {
        beginXmlContent();
        newLine();
        m_out.append('<').append(name);
    } else {
        beginValue(name);
        m_out += '{';
    }
    open(std::move(unknowns), false);
    body();
    if (isXml())
        closeXml(name);
    else
        closeJson();
}

void Sink::list(const ListName &name, const Body &items, const Unknowns *unknowns)
{
    if (isXml() && name.wrapper) {
        child(name.wrapper, {unknowns, name.wrapper}, items);
    } else if (isXml()) {
        items();
    } else {
        beginValue(name.json);
        m_out += '[';
        open({}, true);
        items();
        closeJson();
    }
}

void Sink::text(QByteArrayView key, const QString &value)
{
    literal(key, isXml() ? escapedXml(value.toUtf8(), true) : jsonString(viewOf(value.toUtf8())));
}

void Sink::path(QByteArrayView key, const QString &absolute)
{
    text(key, storedPath(m_folder, absolute));
}

void Sink::number(QByteArrayView key, double value)
{
    literal(key, numberText(value));
}

void Sink::flag(QByteArrayView key, bool value)
{
    if (isXml())
        literal(key, value ? "1" : "0");
    else
        literal(key, value ? "true" : "false");
}

void Sink::integers(QByteArrayView key, const QList<int> &values)
{
    QByteArrayList spelled;
    for (const int value : values)
        spelled << (isXml() && value == -1 ? QByteArray() : QByteArray::number(value));
    literal(key, isXml() ? spelled.join(',') : '[' + spelled.join(", ") + ']');
}

void Sink::literal(QByteArrayView key, const QByteArray &spelled)
{
    beginValue(key);
    if (isXml())
        m_out.append('"').append(spelled).append('"');
    else
        m_out += spelled;
}

void Sink::bodyText(const QString &text)
{
    if (!text.isEmpty())
        bulk(nullptr, "", escapedXml(text.toUtf8(), false), "");
}

void Sink::bulk(const char *key, const char *before, const QByteArray &data, const char *after)
{
    if (isXml()) {
        beginXmlContent();
        m_open.back().isInline = true;
    } else {
        beginValue(key);
    }
    m_out += before;
    constexpr qsizetype worthAPiece = 1 << 16;
    if (data.size() < worthAPiece)
        m_out += data;
    else
        m_pieces << std::exchange(m_out, {}) << data;
    m_out += after;
}

bool Sink::keeps(QByteArrayView key) const
{
    return std::ranges::any_of(m_open.back().unknowns,
                               [&](const Unknown &each) { return isValueUnder(key, each); });
}

Unknowns Sink::writable(const Unknowns &unknowns) const
{
    Unknowns found;
    std::ranges::copy_if(unknowns, std::back_inserter(found),
                         [&](const Unknown &each) { return isIn(m_syntax, each); });
    return found;
}

void Sink::lose(const QString &what)
{
    constexpr qsizetype mostNamed = 50;
    if (m_losses.size() <= mostNamed && !m_losses.contains(what))
        m_losses << (m_losses.size() < mostNamed ? what : Error::tr("more besides"));
}

void Sink::lose(const Unknowns &unknowns)
{
    for (const Unknown &unknown : unknowns)
        lose(describe(unknown));
}

void Sink::beginValue(QByteArrayView key)
{
    if (m_open.empty())
        return;
    Open &parent = m_open.back();
    // What is written now replaces a value under the same key that could not be understood.
    parent.unknowns.removeIf([&](const Unknown &each) { return isValueUnder(key, each); });
    if (isXml()) {
        m_out.append(' ').append(key).append('=');
        return;
    }
    if (std::exchange(parent.hasContent, true))
        m_out += ',';
    newLine();
    const auto isPlain = [](char c) { return uchar(c) >= ' ' && c != '"' && c != '\\'; };
    if (parent.isList)
        return;
    if (std::ranges::all_of(key, isPlain))
        m_out.append('"').append(key).append("\":");
    else
        m_out.append(jsonString({key.data(), size_t(key.size())})).append(':');
}

void Sink::beginXmlContent()
{
    if (m_open.empty() || m_open.back().hasContent)
        return;
    for (const Unknown &unknown : std::as_const(m_open.back().unknowns)) {
        if (unknown.kind == Unknown::Kind::XmlAttribute)
            m_out += ' ' + unknown.name + "=\"" + escapedXml(unknown.text, true) + '"';
    }
    m_open.back().hasContent = true;
    m_out += '>';
}

void Sink::newLine()
{
    m_out.append('\n').append(qsizetype(m_open.size()), ' ');
}

void Sink::open(Unknowns unknowns, bool isList)
{
    m_open.push_back({std::move(unknowns), isList});
}

void Sink::closeXml(QByteArrayView name)
{
    bool isEmpty = !m_open.back().hasContent;
    beginXmlContent();
    const bool isInline = m_open.back().isInline;
    for (const Unknown &unknown : std::as_const(m_open.back().unknowns)) {
        if (unknown.kind != Unknown::Kind::XmlNode)
            continue;
        if (!isInline)
            newLine();
        m_out += unknown.text;
        isEmpty = false;
    }
    m_open.pop_back();
    if (isEmpty) {
        m_out.insert(m_out.size() - 1, '/');
        return;
    }
    if (!isInline)
        newLine();
    m_out.append("</").append(name).append('>');
}

void Sink::closeJson()
{
    for (const Unknown &unknown : std::exchange(m_open.back().unknowns, {}))
        literal(unknown.name, unknown.text);
    const Open closed = std::move(m_open.back());
    m_open.pop_back();
    if (closed.hasContent)
        newLine();
    m_out += closed.isList ? ']' : '}';
}

QByteArray Sink::escapedXml(const QByteArray &utf8, bool inAttribute)
{
    QByteArray escaped;
    escaped.reserve(utf8.size());
    for (const char c : utf8) {
        const bool isBlank = c == '\n' || c == '\t';
        if (c == '&' || c == '<' || c == '>' || c == '"')
            escaped += QString(QLatin1Char(c)).toHtmlEscaped().toLatin1();
        else if (c == '\r' || (isBlank && inAttribute))
            escaped += "&#" + QByteArray::number(c) + ';';
        else if (uchar(c) >= ' ' || isBlank)
            escaped += c;
        else
            lose(Error::tr("control characters in text"));
    }
    for (const char *nonCharacter : {"\xef\xbf\xbe", "\xef\xbf\xbf"}) {
        if (escaped.contains(nonCharacter)) {
            escaped.replace(nonCharacter, "");
            lose(Error::tr("control characters in text"));
        }
    }
    return escaped;
}
