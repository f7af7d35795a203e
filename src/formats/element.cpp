#include "formats/element.h"

#include "formats/paths.h"
#include "formats/scalars.h"

#include <sstream>

namespace {

QByteArray bytesOf(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

QByteArray markupOf(pugi::xml_node node)
{
    std::ostringstream stream;
    node.print(stream, "", pugi::format_raw);
    return QByteArray::fromStdString(stream.str());
}

bool isCharacterData(pugi::xml_node node)
{
    return node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata;
}

} // namespace

Element::Element(const SourceFile &file, const Json &json) : m_file(&file), m_json(&json)
{
    if (json.kind != Json::Kind::Object)
        fail(Error::tr("an object in braces was expected here"));
}

std::optional<std::string_view> Element::scalar(const char *key)
{
    if (isXml()) {
        const pugi::xml_attribute attribute = m_xml.attribute(key);
        if (attribute.empty())
            return {};
        m_takenKeys << key;
        return attribute.value();
    }
    const Json *value = member(key);
    if (value && !value->isScalar())
        failOn(key, Error::tr("a single value was expected"));
    return value ? std::optional(value->text) : std::nullopt;
}

QString Element::text(const char *key)
{
    return decoded(scalar(key).value_or(""));
}

QString Element::path(const char *key)
{
    const QString stored = text(key);
    return stored.isEmpty() ? stored : resolvedPath(folderOf(m_file->path()), stored);
}

double Element::number(const char *key, double absent)
{
    const std::string_view spelled = scalar(key).value_or("");
    const std::optional<double> value = spelled.empty() ? absent : parseNumber(spelled);
    if (!value)
        failOn(key, Error::tr("“%1” is not a number").arg(decoded(spelled).left(40)));
    return *value;
}

int Element::integer(const char *key, int absent)
{
    const double value = number(key, absent);
    if (value != floorToInt(value))
        failOn(key, Error::tr("%1 is not a whole number, or is too large").arg(value));
    return int(value);
}

bool Element::flag(const char *key, bool absent)
{
    const std::optional<std::string_view> spelled = scalar(key);
    const std::optional<bool> value = spelled ? parseBool(*spelled) : absent;
    if (!value)
        failOn(key, Error::tr("true or false was expected"));
    return *value;
}

QList<int> Element::integers(const char *key)
{
    QByteArrayList spelled;
    if (const Json *array = isXml() ? nullptr : member(key)) {
        for (const Json &item : array->items)
            spelled << item.markup();
    } else if (const auto joined = scalar(key); joined && !joined->empty()) {
        spelled = bytesOf(*joined).split(',');
    }
    QList<int> values;
    for (const QByteArray &each : spelled) {
        const std::optional<double> value = each.isEmpty() ? -1 : parseNumber(viewOf(each));
        if (!value)
            failOn(key, Error::tr("a list of numbers was expected"));
        values << floorToInt(*value);
    }
    return values;
}

void Element::leave(const char *key)
{
    m_takenKeys.removeAll(std::string_view(key));
}

std::optional<Element> Element::child(const char *key)
{
    if (!isXml()) {
        const Json *value = member(key);
        return value ? std::optional(Element(*m_file, *value)) : std::nullopt;
    }
    const pugi::xml_node node = m_xml.child(key);
    if (node.empty())
        return {};
    m_takenTags << key;
    return Element(*m_file, node);
}

void Element::forEach(const ListName &list, const Visitor &visit, Unknowns *wrapperUnknowns)
{
    if (isXml() && list.wrapper) {
        forEachTagged({&list.wrapper, 1}, [&](Element &wrapper) {
            wrapper.forEachTagged({&list.xml, 1}, visit);
            if (wrapperUnknowns)
                wrapper.keepRest(*wrapperUnknowns, list.wrapper);
        });
    } else if (isXml()) {
        forEachTagged({&list.xml, 1}, visit);
    } else if (const Json *array = member(list.json)) {
        if (array->kind != Json::Kind::Array)
            failOn(list.json, Error::tr("a list in brackets was expected"));
        for (const Json &item : array->items) {
            Element element(*m_file, item);
            visit(element);
        }
    }
}

void Element::forEachTagged(std::span<const char *const> tags, const Visitor &visit)
{
    for (const char *tag : tags)
        m_takenTags << tag;
    for (const pugi::xml_node node : m_xml) {
        if (node.type() == pugi::node_element && std::ranges::count(tags, std::string_view(node.name()))) {
            Element element(*m_file, node);
            visit(element);
        }
    }
}

QByteArray Element::body()
{
    m_takenBody = true;
    QByteArray text;
    for (const pugi::xml_node node : m_xml) {
        if (!isCharacterData(node))
            continue;
        const QByteArray piece = QByteArray::fromRawData(node.value(), qsizetype(qstrlen(node.value())));
        if (text.isEmpty())
            text = piece;
        else
            text += piece;
    }
    return text;
}

const Json *Element::member(const char *key)
{
    if (std::ranges::count(m_json->items, key, &Json::key) == 0)
        return nullptr;
    m_takenKeys << key;
    return m_json->find(key);
}

void Element::keepRest(Unknowns &unknowns, const QByteArray &place) const
{
    if (isXml()) {
        keepRestOfXml(unknowns, place);
        return;
    }
    for (const Json &item : m_json->items) {
        if (!m_takenKeys.contains(item.key))
            unknowns.append({Unknown::Kind::JsonMember, place, bytesOf(item.key), item.markup()});
    }
}

void Element::keepRestOfXml(Unknowns &unknowns, const QByteArray &place) const
{
    for (const pugi::xml_attribute attribute : m_xml.attributes()) {
        if (!m_takenKeys.contains(std::string_view(attribute.name())))
            unknowns.append({Unknown::Kind::XmlAttribute, place, attribute.name(), attribute.value()});
    }
    for (const pugi::xml_node node : m_xml) {
        const bool taken =
            isCharacterData(node) ? m_takenBody : m_takenTags.contains(std::string_view(node.name()));
        if (const QByteArray markup = taken ? QByteArray() : markupOf(node).trimmed(); !markup.isEmpty())
            unknowns.append({Unknown::Kind::XmlNode, place, node.name(), markup});
    }
}

QString Element::decoded(std::string_view utf8) const
{
    if (utf8.empty())
        return {};
    if (!QByteArrayView(utf8).isValidUtf8())
        fail(Error::tr("the text here is not UTF-8; save the file as UTF-8"));
    return QString::fromUtf8(utf8);
}

void Element::fail(const QString &cause) const
{
    m_file->fail(offset(), cause);
}

void Element::failOn(const char *key, const QString &cause) const
{
    const Json *value = isXml() ? nullptr : m_json->find(key);
    m_file->fail(value ? value->offset : offset(), QString::fromUtf8(key) + ": " + cause);
}

ParsedFile::ParsedFile(const QString &path) : m_file(path)
{
    QByteArray &bytes = m_file.bytes();
    const auto start = qsizetype(std::strspn(bytes.constData(), " \t\r\n"));
    if (start == bytes.size())
        m_file.fail(start, Error::tr("the file is empty"));
    if (bytes.at(start) == '{') {
        m_json = Json::parse(m_file);
        return;
    }
    if (bytes.at(start) != '<')
        m_file.fail(start, Error::tr("this is neither XML nor a JSON object"));

    constexpr unsigned flags = pugi::parse_default | pugi::parse_comments | pugi::parse_pi
                               | pugi::parse_doctype | pugi::parse_ws_pcdata_single;
    const pugi::xml_parse_result result = m_xml.load_buffer_inplace(bytes.data(), bytes.size(), flags);
    if (result.status == pugi::status_out_of_memory)
        throw std::bad_alloc();
    if (!result && result.offset + 1 >= bytes.size())
        m_file.fail(result.offset, Error::tr("the file ends too soon"));
    if (!result)
        m_file.fail(result.offset, Error::tr("malformed XML: %1").arg(result.description()));
    for (pugi::xml_node node = m_xml.document_element().next_sibling(); node; node = node.next_sibling()) {
        if (node.type() == pugi::node_element)
            m_file.fail(node.offset_debug(), Error::tr("there is more after the end of the document"));
    }
}

Element ParsedFile::root(const char *kind)
{
    const bool isXml = m_json.kind == Json::Kind::Null;
    Element element = isXml ? Element(m_file, m_xml.document_element()) : Element(m_file, m_json);
    const std::string_view found = isXml ? element.tag() : element.scalar("type").value_or(kind);
    if (found != kind)
        element.fail(
            Error::tr("this is not a Tiled %1 but a “%2”").arg(kind, element.decoded(found).left(40)));
    return element;
}

void ParsedFile::keepProlog(Unknowns &unknowns) const
{
    for (const pugi::xml_node node : m_xml) {
        if (node.type() != pugi::node_element)
            unknowns.append({Unknown::Kind::XmlNode, "prolog", node.name(), markupOf(node)});
    }
}
