#include "formats/celldata.h"

#include "formats/compression.h"

#include <QtEndian>

#include <charconv>

namespace {

class CsvScanner
{
public:
    CsvScanner(const CellData &data, const SourceFile &file)
        : m_data(data), m_file(file), m_at(data.text.constData()), m_end(m_at + data.text.size())
    {
        skipSpace();
    }

    bool atEnd() const { return m_at == m_end; }

    Gid next()
    {
        const char *first = m_at;
        quint64 value = 0;
        constexpr int mostDigits = 18;
        while (m_at != m_end && uchar(*m_at - '0') < 10 && m_at - first < mostDigits)
            value = value * 10 + uchar(*m_at++ - '0');
        if (m_at == first || m_at - first == mostDigits || value > std::numeric_limits<Gid>::max())
            return unusual(first);
        if (m_at != m_end && *m_at == ',') {
            ++m_at;
        } else {
            skipSpace();
            m_at += m_at != m_end && *m_at == ',';
        }
        skipSpace();
        return Gid(value);
    }

    [[noreturn]] void fail(const char *at, const QString &cause) const
    {
        // XML parsing has shortened CRLF line ends, so lines are counted from the data's start.
        m_file.fail(m_data.offset, cause, std::count(m_data.text.constData(), at, '\n'));
    }

    [[noreturn]] void failOnCount(const QString &cause) const
    {
        fail(m_at, cause.arg(m_data.area.width()).arg(m_data.area.height()));
    }

private:
    void skipSpace()
    {
        while (m_at != m_end && uchar(*m_at) <= ' ')
            ++m_at;
    }

    [[noreturn]] Gid unusual(const char *first) const
    {
        if (first == m_end)
            failOnCount(Error::tr("the tile data has fewer than %1 x %2 cells"));
        const char *last = std::find_if(first + 1, m_end, [](char c) { return c == ',' || uchar(c) <= ' '; });
        fail(first,
             Error::tr("“%1” is not a tile number").arg(QString::fromUtf8(first, last - first).left(20)));
    }

    const CellData &m_data;
    const SourceFile &m_file;
    const char *m_at;
    const char *m_end;
};

void decodeCsv(const CellData &data, const SourceFile &file, Cells &cells, Progress &progress)
{
    CsvScanner scanner(data, file);
    std::vector<Gid> row(data.area.width());
    for (int y = data.area.top(); y <= data.area.bottom(); ++y) {
        for (Gid &gid : row)
            gid = scanner.next();
        cells.writeRow({data.area.x(), y}, row);
        progress.advance(data.area.width());
    }
    if (!scanner.atEnd())
        scanner.failOnCount(Error::tr("the tile data has more than %1 x %2 cells"));
}

qsizetype byteCount(const QRect &area)
{
    return qsizetype(sizeof(Gid)) * area.width() * area.height();
}

QByteArray plainBytes(const CellData &data)
{
    QByteArray stored = QByteArray::fromBase64(data.text);
    if (data.encoding != Encoding::Base64)
        return decompressed(stored, data.encoding, byteCount(data.area));
    if (stored.size() != byteCount(data.area)) {
        throw Error(Error::tr("the tile data does not hold %1 x %2 cells")
                        .arg(data.area.width())
                        .arg(data.area.height()));
    }
    return stored;
}

QByteArray encodeCsv(const Cells &cells, const QRect &area, Progress &progress)
{
    constexpr size_t widestCell = 11;
    std::vector<Gid> row(area.width());
    std::vector<char> line(row.size() * widestCell + 1);
    QByteArray text;
    for (int y = area.top(); y <= area.bottom() && !row.empty(); ++y) {
        cells.readRow({area.x(), y}, row);
        char *end = line.data();
        for (const Gid gid : row) {
            end = std::to_chars(end, end + widestCell, gid).ptr;
            *end++ = ',';
        }
        *end++ = '\n';
        text.append(line.data(), end - line.data());
        progress.advance(area.width());
    }
    text.chop(2);
    return text;
}

} // namespace

void decodeCells(const CellData &data, const SourceFile &file, Cells &cells, Progress &progress)
{
    if (data.encoding == Encoding::Csv) {
        decodeCsv(data, file, cells, progress);
        return;
    }
    QByteArray plain;
    try {
        plain = plainBytes(data);
    } catch (const Error &error) {
        file.fail(data.offset, error.message());
    }
    std::vector<Gid> row(data.area.width());
    for (int y = 0; y < data.area.height(); ++y) {
        qFromLittleEndian<Gid>(plain.constData() + y * row.size() * sizeof(Gid), data.area.width(),
                               row.data());
        cells.writeRow(data.area.topLeft() + QPoint(0, y), row);
        progress.advance(data.area.width());
    }
}

QByteArray encodeCells(const Cells &cells, const QRect &area, Encoding encoding, int compressionLevel,
                       Progress &progress)
{
    if (encoding == Encoding::Csv || encoding == Encoding::Xml)
        return encodeCsv(cells, area, progress);
    QByteArray plain(byteCount(area), Qt::Uninitialized);
    std::vector<Gid> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        cells.readRow(area.topLeft() + QPoint(0, y), row);
        qToLittleEndian<Gid>(row.data(), area.width(), plain.data() + y * row.size() * sizeof(Gid));
        progress.advance(area.width());
    }
    return (encoding == Encoding::Base64 ? plain : compress(plain, encoding, compressionLevel)).toBase64();
}
