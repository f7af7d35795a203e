#include "formats/json.h"

#include "level/capacity.h"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cstring>

namespace {

// Room for groups and for property values inside them, each at their limit and two levels apiece.
constexpr size_t deepest = 4 * capacity::nesting + 32;

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these callbacks.

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder>
{
public:
    explicit TreeBuilder(rapidjson::InsituStringStream &stream) : m_stream(stream) {}

    bool Null() { return add(Json::Kind::Null, "null"); }
    bool Bool(bool value) { return add(Json::Kind::Bool, value ? "true" : "false"); }
    bool RawNumber(const char *text, unsigned size, bool) { return add(Json::Kind::Number, {text, size}); }
    bool String(const char *text, unsigned size, bool) { return add(Json::Kind::String, {text, size}); }
    bool StartObject() { return open(Json::Kind::Object); }
    bool EndObject(unsigned) { return close(); }
    bool EndArray(unsigned) { return close(); }

    bool Key(const char *text, unsigned size, bool)
    {
        m_key = {text, size};
        return true;
    }

    // Steps the parser over tile data, which would otherwise be a node for each of millions of cells.
    bool StartArray()
    {
        const char *first = m_stream.src_;
        const bool mayBeCells = m_key == "data" || m_key == "intGridCsv";
        const size_t length = mayBeCells ? std::strspn(first, "0123456789, \t\r\n") : 0;
        constexpr size_t worthSkipping = 256;
        if (length < worthSkipping || first[length] != ']')
            return open(Json::Kind::Array);
        m_stream.src_ += length;
        return open(Json::Kind::Cells, {first, length});
    }

    Json root() { return std::move(m_values.front()); }

private:
    bool add(Json::Kind kind, std::string_view text)
    {
        m_values.push_back({std::exchange(m_key, {}), text, {}, int(m_stream.Tell()), kind});
        return true;
    }

    bool open(Json::Kind kind, std::string_view text = {})
    {
        add(kind, text);
        m_open.push_back(m_values.size());
        return m_open.size() <= deepest;
    }

    bool close()
    {
        const auto first = m_values.begin() + qsizetype(m_open.back());
        first[-1].items.assign(std::move_iterator(first), std::move_iterator(m_values.end()));
        m_values.erase(first, m_values.end());
        m_open.pop_back();
        return true;
    }

    rapidjson::InsituStringStream &m_stream;
    std::string_view m_key;
    std::vector<Json> m_values; // Each open value, followed by its items so far.
    std::vector<size_t> m_open;
};

// NOLINTEND(readability-identifier-naming)

} // namespace

Json Json::parse(SourceFile &file)
{
    rapidjson::InsituStringStream stream(file.bytes().data());
    TreeBuilder builder(stream);
    constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
    const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
    const auto offset = qsizetype(result.Offset());
    if (result.Code() == rapidjson::kParseErrorTermination)
        file.fail(offset, overLimit(Error::tr("levels of nesting"), capacity::nesting));
    if (result.IsError() && offset >= file.bytes().size())
        file.fail(offset, Error::tr("the file ends too soon"));
    if (result.IsError())
        file.fail(offset, Error::tr("malformed JSON: %1").arg(rapidjson::GetParseError_En(result.Code())));
    return builder.root();
}

const Json *Json::find(std::string_view member) const
{
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const Json &item) { return item.key == member; });
    return found == items.rend() || found->kind == Kind::Null ? nullptr : &*found;
}

QByteArray Json::markup() const
{
    const auto raw = [&] { return QByteArray(text.data(), qsizetype(text.size())); };
    if (kind == Kind::String)
        return jsonString(text);
    if (kind == Kind::Cells)
        return '[' + raw() + ']';
    if (kind != Kind::Array && kind != Kind::Object)
        return raw();
    QByteArrayList parts;
    for (const Json &item : items)
        parts << (kind == Kind::Object ? jsonString(item.key) + ':' + item.markup() : item.markup());
    return kind == Kind::Object ? '{' + parts.join(',') + '}' : '[' + parts.join(',') + ']';
}

QByteArray jsonString(std::string_view utf8)
{
    rapidjson::StringBuffer buffer;
    rapidjson::Writer(buffer).String(utf8.empty() ? "" : utf8.data(), unsigned(utf8.size()));
    return {buffer.GetString(), qsizetype(buffer.GetSize())};
}
