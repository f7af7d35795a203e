#include "formats/census.h"

#include "level/capacity.h"
#include "level/error.h"

#include <QDir>
#include <QStringDecoder>

#include <cstring>

namespace {

struct Tally
{
    int objects = 0;
    int layers = 0;
    int openGroups = 0;

    bool isOver() const { return objects > capacity::objects || layers > capacity::layers; }

    QString cause() const
    {
        if (objects > capacity::objects)
            return overLimit(Error::tr("objects"), capacity::objects);
        if (openGroups > capacity::nesting)
            return overLimit(Error::tr("levels of nesting in groups"), capacity::nesting);
        return overLimit(Error::tr("layers"), capacity::layers);
    }
};

// The start of a tag or a string: enough to tell it from those that count.
class ShortWord
{
public:
    void clear() { m_size = 0; }

    void append(char c)
    {
        if (!isFull())
            m_text[m_size++] = c;
    }

    bool isFull() const { return m_size == m_text.size(); }
    std::string_view text() const { return {m_text.data(), m_size}; }

private:
    std::array<char, 16> m_text{};
    size_t m_size = 0;
};

class XmlCensus
{
public:
    static constexpr const char *marks = "<>";

    bool isBetweenMarks() const { return !m_inTag; }

    void take(char c, Tally &tally)
    {
        if (c == '<') {
            m_inTag = true;
            m_tag.clear();
        } else if (m_inTag && c == '>') {
            m_inTag = false;
            count(m_tag.text().substr(0, m_tag.text().find_first_of(" \t\r\n/", 1)), m_last != '/', tally);
        } else {
            m_tag.append(m_last = c);
        }
    }

private:
    void count(std::string_view name, bool opens, Tally &tally)
    {
        if (name == "object")
            ++tally.objects;
        else if (name == "tileset" || name == "/tileset")
            m_inTileset = opens && name == "tileset";
        else if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")
            tally.layers += !m_inTileset; // There they are collision shapes.
        tally.openGroups += (opens && name == "group") - (name == "/group");
    }

    ShortWord m_tag;
    char m_last = 0;
    bool m_inTag = false;
    bool m_inTileset = false;
};

class JsonCensus
{
public:
    static constexpr const char *marks = "\"\\{}[]";

    bool isBetweenMarks() const { return !m_escapes && (!m_inString || m_string.isFull()); }

    void take(char c, Tally &tally)
    {
        if (m_inString) {
            m_inString = m_escapes || c != '"';
            m_escapes = !m_escapes && c == '\\';
            if (m_inString)
                m_string.append(c);
        } else if (c == '"') {
            m_inString = true;
            m_string.clear();
        } else if (c == '{' && !m_arrays.empty()) {
            tally.objects += m_arrays.back().holds == Objects && m_arrays.back().openItems == 0;
            tally.layers += m_arrays.back().holds == Layers && m_arrays.back().openItems == 0;
            ++m_arrays.back().openItems;
        } else if (c == '}' && !m_arrays.empty()) {
            --m_arrays.back().openItems;
        } else if (c == '[') {
            m_arrays.push_back({contentUnder(m_string.text())});
            tally.openGroups += m_arrays.back().holds == Layers;
        } else if (c == ']' && !m_arrays.empty()) {
            tally.openGroups -= m_arrays.back().holds == Layers;
            m_arrays.pop_back();
        }
    }

private:
    enum Content { Other, Objects, Layers };
    struct OpenArray
    {
        Content holds = Other;
        int openItems = 0;
    };

    static Content contentUnder(std::string_view key)
    {
        return key == "objects" || key == "entityInstances" ? Objects : key == "layers" ? Layers : Other;
    }

    ShortWord m_string;
    std::vector<OpenArray> m_arrays;
    bool m_inString = false;
    bool m_escapes = false;
};

// A file's text in pieces, as UTF-8.
class Pieces
{
public:
    explicit Pieces(QFile &file) : m_file(file)
    {
        m_file.seek(0);
        if (const auto marked = QStringConverter::encodingForData(m_file.peek(4)))
            m_decoder.emplace(*marked);
    }

    QByteArray next()
    {
        const QByteArray piece = m_file.read(1 << 16);
        return m_decoder ? QString((*m_decoder)(piece)).toUtf8() : piece;
    }

private:
    QFile &m_file;
    std::optional<QStringDecoder> m_decoder;
};

qint64 lineAt(QFile &file, qint64 offset)
{
    Pieces pieces(file);
    qint64 line = 1;
    for (QByteArray piece; offset > 0 && !(piece = pieces.next()).isEmpty(); offset -= piece.size())
        line += piece.left(offset).count('\n');
    return line;
}

template<typename Census>
void takeCensus(QFile &file)
{
    Pieces pieces(file);
    Census census;
    Tally tally;
    qint64 offset = 0;
    for (QByteArray piece; !(piece = pieces.next()).isEmpty(); offset += piece.size()) {
        const char *text = piece.constData();
        // Most pieces of a large level are tile data from end to end.
        auto i = qsizetype(census.isBetweenMarks() ? std::strcspn(text, Census::marks) : 0);
        for (; i < piece.size() && !tally.isOver(); ++i)
            census.take(text[i], tally);
        if (tally.isOver()) {
            const QString line = QString::number(lineAt(file, offset + i));
            throw Error(QDir::toNativeSeparators(file.fileName()) + ':' + line, tally.cause());
        }
    }
}

} // namespace

void refuseCrowdedFile(const QString &path)
{
    constexpr qint64 cheapToParse = 2 << 20; // Bytes. Too few for the most objects; readers count layers.
    QFile file(path);
    if (file.size() < cheapToParse || file.size() > capacity::fileBytes || !file.open(QFile::ReadOnly))
        return;
    const QByteArray start = Pieces(file).next().trimmed();
    if (start.startsWith('<'))
        takeCensus<XmlCensus>(file);
    else if (start.startsWith('{'))
        takeCensus<JsonCensus>(file);
}
