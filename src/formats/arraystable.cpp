#include "formats/arraysread.h"
#include "formats/scalars.h"

#include <QRegularExpression>

namespace arrays {
namespace {

// Judged by the first lines without words, as a title may hold any punctuation.
char separatorOf(const QByteArray &text)
{
    static const QRegularExpression wordyLine(R"(^.*?(?![eE][-+]?[0-9])\p{L}.*$)",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression tabBetweenCells(R"([0-9"] *\t[ \t]*[-0-9"])");
    const QString sample = QString::fromUtf8(text.left(1 << 20)).remove(wordyLine);
    if (!sample.contains(';') && sample.contains(tabBetweenCells))
        return '\t';
    for (const char separator : {';', ',', '\t', '|'}) {
        if (sample.contains(separator))
            return separator;
    }
    return sample.trimmed().isEmpty() ? ',' : ' ';
}

class TableReader
{
public:
    explicit TableReader(SourceFile &file)
        : m_file(file), m_text(viewOf(file.bytes())), m_separator(separatorOf(file.bytes()))
    {}

    NumberArray read()
    {
        NumberArray array;
        qsizetype emptyRows = 0; // Held back, as those at the end are not part of the table.
        qint64 cells = 0;
        bool followsTitle = false;
        while (m_offset < m_text.size()) {
            const auto start = qsizetype(m_offset);
            const Line line = readLine();
            if (line.firstOther && (!line.numbers.isEmpty() || !array.rows.isEmpty()))
                failOn(*line.firstOther);
            if (line.firstOther) {
                m_title = m_title.value_or(*line.firstOther);
                emptyRows = 0;
            } else if (line.numbers.isEmpty()) {
                emptyRows += line.hasSeparator && !followsTitle;
            } else {
                requireSide(m_file, start, array.rows.size() + emptyRows + 1);
                requireCells(m_file, start, cells += line.numbers.size());
                array.rows.resize(array.rows.size() + std::exchange(emptyRows, 0));
                array.rows << line.numbers;
            }
            followsTitle = line.firstOther.has_value();
        }
        if (array.rows.isEmpty() && m_title)
            failOn(*m_title);
        if (array.rows.isEmpty())
            m_file.fail(0, Error::tr("there are no tile numbers"));
        return array;
    }

private:
    struct Line
    {
        QList<int> numbers; // Up to the last cell that has one.
        std::optional<std::string_view> firstOther;
        bool hasSeparator = false;
    };

    Line readLine()
    {
        const size_t start = m_offset;
        Line line = readCells();
        // Spaces separate a title's words too, and it may have a number among them.
        if (m_separator == ' ' && line.firstOther && line.firstOther->data() == &m_text[start])
            return {{}, line.firstOther};
        return line;
    }

    Line readCells()
    {
        Line line;
        for (qsizetype column = 0;;) {
            const size_t start = m_offset;
            skipCell();
            const std::string_view cell = m_text.substr(start, m_offset - start);
            const QByteArray content = contentOf(cell);
            if (const std::optional<int> number = numberIn(content, cell)) {
                requireSide(m_file, qsizetype(m_offset), column + 1);
                line.numbers.resize(column, -1);
                line.numbers << *number;
            } else if (!content.isEmpty() && !line.firstOther) {
                line.firstOther = cell;
            }
            if (m_offset == m_text.size() || m_text[m_offset++] == '\n')
                return line;
            if (m_separator != ' ' || !cell.empty()) { // Spaces also line columns up.
                ++column;
                line.hasSeparator = true;
            }
        }
    }

    void skipCell()
    {
        const size_t start = m_offset;
        const size_t first = m_separator == ' ' ? start : m_text.find_first_not_of(' ', start);
        const bool hasQuotes = first < m_text.size() && m_text[first] == '"';
        bool quoted = false;
        for (; m_offset < m_text.size(); ++m_offset) {
            const char c = m_text[m_offset];
            if (!quoted && (c == m_separator || c == '\n'))
                break;
            quoted = quoted != (hasQuotes && c == '"');
        }
        if (quoted)
            m_file.fail(qsizetype(start), Error::tr("a quotation mark is never closed"));
    }

    static QByteArray contentOf(std::string_view cell)
    {
        if (std::ranges::all_of(cell, [](char c) { return c == '-' || QChar::isDigit(uchar(c)); }))
            return QByteArray::fromRawData(cell.data(), qsizetype(cell.size()));
        constexpr QChar minusSign(0x2212);
        return QString::fromUtf8(cell).remove('"').replace(minusSign, '-').trimmed().toUtf8();
    }

    std::optional<int> numberIn(QByteArray content, std::string_view cell) const
    {
        if (content.contains(',') || content.contains('.')) {
            static const QRegularExpression grouped(R"(\A\+?[1-9][0-9]{0,2}[.,][0-9]{3}\z)");
            if (QString::fromUtf8(content).contains(grouped))
                m_file.fail(
                    cell.data() - m_text.data(),
                    Error::tr("“%1” may be a decimal or have a thousands separator; save the cells as "
                              "plain whole numbers")
                        .arg(QString::fromUtf8(content)));
            content.replace(',', '.');
        }
        const std::optional<double> number = parseNumber(viewOf(content));
        if (number && !isTileNumber(*number))
            failOn(cell);
        return number ? std::optional(floorToInt(*number)) : std::nullopt;
    }

    [[noreturn]] void failOn(std::string_view cell) const
    {
        m_file.fail(cell.data() - m_text.data(), notATileNumber(cell));
    }

    const SourceFile &m_file;
    std::string_view m_text;
    char m_separator;
    size_t m_offset = 0;
    std::optional<std::string_view> m_title;
};

} // namespace

NumberArray readTable(SourceFile &file)
{
    return TableReader(file).read();
}

} // namespace arrays
