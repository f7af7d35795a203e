#include "formats/celldata.h"

#include "formats/compression.h"

#include <QtEndian>

#include <bit>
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

// Writes the whole rows among the bytes, and returns how many bytes those are.
qsizetype writeRows(QByteArrayView bytes, QRect &unwritten, Cells &cells, Progress &progress)
{
    std::vector<Gid> row(unwritten.width());
    const auto rowBytes = qsizetype(std::span(row).size_bytes());
    qsizetype used = 0;
    for (; !unwritten.isEmpty() && used + rowBytes <= bytes.size(); used += rowBytes) {
        qFromLittleEndian<Gid>(bytes.data() + used, std::ssize(row), row.data());
        cells.writeRow(unwritten.topLeft(), row);
        unwritten.adjust(0, 1, 0, 0);
        progress.advance(std::ssize(row));
    }
    return used;
}

// Unlike Qt's, it takes its text in pieces. It skips whatever is not one of the 64 letters, as Qt's does.
class Base64Decoder
{
public:
    void append(QByteArrayView text, bool isLast, QByteArray &bytes)
    {
        const qsizetype before = bytes.size();
        bytes.resize(before + text.size() + 3);
        char *end = bytes.data() + before;
        quint32 group = m_group;
        for (const char letter : text) {
            if (const int value = values[uchar(letter)]; value >= 0)
                group = group << 6 | value;
            if (group >> 24 != 0) {
                qToBigEndian(std::exchange(group, 1) << 8, end);
                end += 3;
            }
        }
        m_group = group;
        for (int bits = int(std::bit_width(group)) - 1; isLast && bits >= 8; bits -= 8)
            *end++ = char(group >> (bits - 8));
        bytes.truncate(end - bytes.constData());
    }

private:
    static constexpr auto values = [] {
        std::array<int, 256> table{};
        table.fill(-1);
        int value = 0;
        for (const char letter :
             std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"))
            table[uchar(letter)] = value++;
        return table;
    }();

    quint32 m_group = 1; // The bits of up to three letters, under a 1 that marks their length.
};

// A piece at a time, so that the layer is never held as bytes as well.
void decodeBase64(const CellData &data, Cells &cells, Progress &progress)
{
    constexpr qsizetype pieceSize = 1 << 16;
    QRect unwritten = data.area;
    Base64Decoder decoder;
    QByteArray bytes;
    for (qsizetype at = 0; at < data.text.size(); at += pieceSize) {
        const qsizetype size = std::min(pieceSize, data.text.size() - at);
        decoder.append({data.text.constData() + at, size}, at + size == data.text.size(), bytes);
        bytes = bytes.sliced(writeRows(bytes, unwritten, cells, progress));
        if (unwritten.isEmpty() && !bytes.isEmpty())
            break;
    }
    if (!unwritten.isEmpty() || !bytes.isEmpty()) {
        throw Error(Error::tr("the tile data does not hold %1 x %2 cells")
                        .arg(data.area.width())
                        .arg(data.area.height()));
    }
}

QByteArray littleEndianCells(const Cells &cells, const QRect &area, Progress &progress)
{
    QByteArray bytes(byteCount(area), Qt::Uninitialized);
    std::vector<Gid> row(area.width());
    for (int y = 0; y < area.height(); ++y) {
        cells.readRow(area.topLeft() + QPoint(0, y), row);
        qToLittleEndian<Gid>(row.data(), area.width(), bytes.data() + y * row.size() * sizeof(Gid));
        progress.advance(area.width());
    }
    return bytes;
}

QByteArray encodeBase64(const Cells &cells, const QRect &area, Progress &progress)
{
    constexpr int rowsInPiece = 3; // So that a piece needs no padding.
    QByteArray text;
    text.reserve(byteCount(area) / 3 * 4 + 4);
    for (int y = area.top(); y <= area.bottom(); y += rowsInPiece)
        text += littleEndianCells(cells, area & QRect(area.x(), y, area.width(), rowsInPiece), progress)
                    .toBase64();
    return text;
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
    try {
        if (data.encoding == Encoding::Base64) {
            decodeBase64(data, cells, progress);
            return;
        }
        const QByteArray plain =
            decompressed(QByteArray::fromBase64(data.text), data.encoding, byteCount(data.area));
        QRect unwritten = data.area;
        writeRows(plain, unwritten, cells, progress);
    } catch (const Error &error) {
        file.fail(data.offset, error.message());
    }
}

QByteArray encodeCells(const Cells &cells, const QRect &area, Encoding encoding, int compressionLevel,
                       Progress &progress)
{
    if (encoding == Encoding::Csv || encoding == Encoding::Xml)
        return encodeCsv(cells, area, progress);
    if (encoding == Encoding::Base64)
        return encodeBase64(cells, area, progress);
    const QByteArray packed = compress(littleEndianCells(cells, area, progress), encoding, compressionLevel);
    return packed.toBase64();
}
