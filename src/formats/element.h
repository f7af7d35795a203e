#pragma once

#include "formats/json.h"
#include "formats/spelling.h"

#include <QVarLengthArray>

#include <pugixml.hpp>

#include <functional>
#include <optional>

// An XML element or a JSON object being read. It notes what was asked for, so that the rest can be kept.
// Whatever has the wrong form throws an Error with the file and the line.
class Element
{
public:
    using Visitor = std::function<void(Element &)>;

    Element(const SourceFile &file, pugi::xml_node xml) : m_file(&file), m_xml(xml) {}
    Element(const SourceFile &file, const Json &json);

    bool isXml() const { return !m_json; }
    std::string_view tag() const { return isXml() ? m_xml.name() : m_json->key; }
    const SourceFile &file() const { return *m_file; }

    // An attribute, or a member that is a single value.
    std::optional<std::string_view> scalar(const char *key);
    QString text(const char *key);
    QString path(const char *key);
    double number(const char *key, double absent = 0);
    int integer(const char *key, int absent = 0);
    bool flag(const char *key, bool absent = false);
    QList<int> integers(const char *key); // An array, or in XML numbers between commas; a blank is -1.
    void leave(const char *key);          // Undoes asking for it.

    std::optional<Element> child(const char *key);
    void forEach(const ListName &list, const Visitor &visit, Unknowns *wrapperUnknowns = nullptr);
    void forEachTagged(std::span<const char *const> tags, const Visitor &visit); // XML only.
    QByteArray body();                                                           // XML only.
    const Json *member(const char *key);                                         // JSON only.

    void keepRest(Unknowns &unknowns, const QByteArray &place = {}) const;

    QString decoded(std::string_view utf8) const;
    qsizetype offset() const { return isXml() ? m_xml.offset_debug() : m_json->offset; }
    [[noreturn]] void fail(const QString &cause) const;
    [[noreturn]] void failOn(const char *key, const QString &cause) const;

private:
    void keepRestOfXml(Unknowns &unknowns, const QByteArray &place) const;

    const SourceFile *m_file;
    pugi::xml_node m_xml;
    const Json *m_json = nullptr;
    QVarLengthArray<std::string_view, 16> m_takenKeys;
    QVarLengthArray<std::string_view, 8> m_takenTags;
    bool m_takenBody = false;
};

// A parsed file, XML or JSON by its first character.
class ParsedFile
{
public:
    explicit ParsedFile(const QString &path);

    // Fails unless the file holds that kind of thing: "map", "tileset" or "template".
    Element root(const char *kind);
    Element root() const { return {m_file, m_json}; } // Of JSON that is not Tiled's.

    // Comments and the like before the root.
    void keepProlog(Unknowns &unknowns) const;

private:
    SourceFile m_file;
    pugi::xml_document m_xml;
    Json m_json;
};
