#include "level/cells.h"

#include <algorithm>
#include <bit>

namespace {

constexpr int chunkBits = 4;
constexpr int pageBits = 8;
constexpr int lowBits = (1 << chunkBits) - 1;
static_assert(Cells::chunkSide == 1 << chunkBits);

QPoint pageOf(QPoint cell)
{
    return {cell.x() >> pageBits, cell.y() >> pageBits};
}

int chunkIndex(QPoint cell)
{
    return ((cell.y() >> chunkBits & lowBits) << chunkBits) + (cell.x() >> chunkBits & lowBits);
}

int cellIndex(QPoint cell)
{
    return ((cell.y() & lowBits) << chunkBits) + (cell.x() & lowBits);
}

QRect chunkArea(QPoint page, int index)
{
    const QPoint inPage(index & lowBits, index >> chunkBits);
    return {page * (1 << pageBits) + inPage * Cells::chunkSide, QSize(Cells::chunkSide, Cells::chunkSide)};
}

// Cuts a row wherever it crosses a multiple of 2^bits.
template<typename T, typename Visit>
void forEachPiece(QPoint start, std::span<T> row, int bits, Visit visit)
{
    const int side = 1 << bits;
    while (!row.empty()) {
        const size_t length = std::min<size_t>(row.size(), side - (start.x() & (side - 1)));
        visit(start, row.first(length));
        start.rx() += int(length);
        row = row.subspan(length);
    }
}

template<typename Numbers>
Gid bitsSetIn(const Numbers &numbers)
{
    Gid any = 0;
    for (const Gid number : numbers)
        any |= number;
    return any;
}

void widen(const quint16 *halves, size_t count, Gid *gids)
{
    if (count != Cells::chunkSide) {
        std::copy_n(halves, count, gids);
        return;
    }
#pragma GCC unroll 2 // Unrolled any further, it makes poor vector code.
    for (int i = 0; i < Cells::chunkSide; ++i)
        gids[i] = halves[i];
}

} // namespace

void Cells::Chunk::read(int index, std::span<Gid> firstRow, int rows, size_t stride) const
{
    const size_t width = firstRow.size();
    for (size_t y = 0; y < size_t(rows); ++y)
        widen(&lower[index + y * chunkSide], width, firstRow.data() + y * stride);
    for (size_t y = 0; !upper.empty() && y < size_t(rows); ++y) {
        for (size_t x = 0; x < width; ++x)
            firstRow.data()[y * stride + x] |= Gid(upper[index + y * chunkSide + x]) << 16;
    }
}

void Cells::Chunk::write(int index, std::span<const Gid> cells)
{
    std::ranges::transform(cells, &lower[index], [](Gid gid) { return quint16(gid); });
    const bool needsUpper = bitsSetIn(cells) >> 16 != 0;
    if (!needsUpper && upper.empty())
        return;
    upper.resize(lower.size());
    std::ranges::transform(cells, &upper[index], [](Gid gid) { return quint16(gid >> 16); });
    if (!needsUpper && bitsSetIn(upper) == 0)
        upper = std::vector<quint16>();
}

bool Cells::Chunk::isBlank() const
{
    return upper.empty() && bitsSetIn(lower) == 0;
}

Gid Cells::at(QPoint cell) const
{
    const Chunk *chunk = chunkAt(cell);
    const int index = cellIndex(cell);
    return !chunk ? 0 : chunk->lower[index] | (chunk->upper.empty() ? 0 : Gid(chunk->upper[index]) << 16);
}

void Cells::set(QPoint cell, Gid gid)
{
    if (at(cell) != gid)
        writeRow(cell, {&gid, 1});
}

void Cells::read(const QRect &area, Gid *rows) const
{
    const auto width = size_t(std::max(0, area.width()));
    for (int y = area.top(); y <= area.bottom(); y = (y | lowBits) + 1) {
        const int height = std::min(y | lowBits, area.bottom()) + 1 - y;
        const std::span firstRow(rows + (y - area.top()) * width, width);
        forEachPiece({area.x(), y}, firstRow, pageBits, [&](QPoint pageStart, std::span<Gid> inPage) {
            const Page *page = pageAt(pageOf(pageStart));
            forEachPiece(pageStart, inPage, chunkBits, [&](QPoint cell, std::span<Gid> piece) {
                const Chunk *chunk = page ? page->chunks[chunkIndex(cell)].constData() : nullptr;
                if (chunk)
                    chunk->read(cellIndex(cell), piece, height, width);
                for (int down = 0; !chunk && down < height; ++down)
                    std::fill_n(piece.data() + down * width, piece.size(), 0);
            });
        });
    }
}

void Cells::writeRow(QPoint start, std::span<const Gid> row)
{
    forEachPiece(start, row, chunkBits, [&](QPoint cell, std::span<const Gid> piece) {
        const bool erases = bitsSetIn(piece) == 0;
        if (erases) {
            std::array<Gid, chunkSide> before{};
            if (const Chunk *chunk = chunkAt(cell))
                chunk->read(cellIndex(cell), std::span(before).first(piece.size()));
            if (bitsSetIn(before) == 0)
                return;
        }
        QSharedDataPointer<Page> &page = m_pages[pageOf(cell)];
        if (!page)
            page.reset(new Page);
        QSharedDataPointer<Chunk> &chunk = page->chunks[chunkIndex(cell)];
        if (!chunk)
            chunk.reset(new Chunk);
        chunk->write(cellIndex(cell), piece);
        if (erases)
            dropIfEmpty(cell);
    });
}

void Cells::crop(const QRect &kept)
{
    for (const QRect &chunk : chunks()) {
        if (kept.contains(chunk))
            continue;
        for (int y = chunk.top(); y <= chunk.bottom(); ++y) {
            std::array<Gid, chunkSide> row{};
            readRow({chunk.x(), y}, row);
            for (int i = 0; i < chunkSide; ++i)
                row[i] = kept.contains(chunk.x() + i, y) ? row[i] : 0;
            writeRow({chunk.x(), y}, row);
        }
    }
}

QRect Cells::bounds() const
{
    // Only a page on the rim, and in it only a chunk on the rim, can hold an outermost tile.
    QRect pages;
    for (const auto &[key, page] : m_pages.asKeyValueRange())
        pages |= QRect(key, key);
    Cells rim;
    for (const auto &[key, page] : m_pages.asKeyValueRange()) {
        if (!pages.contains(key, true))
            rim.m_pages.insert(key, page);
    }
    const QList<QRect> all = rim.chunks();
    QRect outer;
    for (const QRect &chunk : all)
        outer |= chunk;

    QRect exact;
    for (const QRect &chunk : all) {
        if (outer.contains(chunk, true) || exact.contains(chunk))
            continue;
        std::array<Gid, size_t{chunkSide} * chunkSide> cells{};
        chunkAt(chunk.topLeft())->read(0, std::span(cells).first(chunkSide), chunkSide, chunkSide);
        quint16 columns = 0;
        quint16 rows = 0;
        for (int i = 0; i < int(cells.size()); ++i) {
            columns |= int(cells[i] != 0) << (i & lowBits);
            rows |= int(cells[i] != 0) << (i >> chunkBits);
        }
        exact |= chunk.adjusted(std::countr_zero(columns), std::countr_zero(rows), -std::countl_zero(columns),
                                -std::countl_zero(rows));
    }
    return exact;
}

QList<QRect> Cells::chunks() const
{
    return chunksDifferingFrom({});
}

QList<QRect> Cells::chunksDifferingFrom(const Cells &other) const
{
    QList<QRect> differing;
    const auto compare = [&](QPoint key, const Page &page, const Page *otherPage) {
        for (int i = 0; &page != otherPage && i < int(page.chunks.size()); ++i) {
            const Chunk *a = page.chunks[i].constData();
            const Chunk *b = otherPage ? otherPage->chunks[i].constData() : nullptr;
            if (a != b && (!a || !b || a->lower != b->lower || a->upper != b->upper))
                differing << chunkArea(key, i);
        }
    };
    if (m_pages.isSharedWith(other.m_pages))
        return differing;
    for (const auto &[key, page] : m_pages.asKeyValueRange())
        compare(key, *page, other.pageAt(key));
    for (const auto &[key, page] : other.m_pages.asKeyValueRange()) {
        if (!m_pages.contains(key))
            compare(key, *page, nullptr);
    }
    return differing;
}

const Cells::Page *Cells::pageAt(QPoint key) const
{
    const auto found = m_pages.constFind(key);
    return found == m_pages.cend() ? nullptr : found->constData();
}

const Cells::Chunk *Cells::chunkAt(QPoint cell) const
{
    const Page *page = pageAt(pageOf(cell));
    return page ? page->chunks[chunkIndex(cell)].constData() : nullptr;
}

void Cells::dropIfEmpty(QPoint cell)
{
    auto &chunks = m_pages[pageOf(cell)]->chunks;
    if (!chunks[chunkIndex(cell)]->isBlank())
        return;
    chunks[chunkIndex(cell)].reset();
    if (std::ranges::all_of(chunks, [](const auto &chunk) { return !chunk; }))
        m_pages.remove(pageOf(cell));
}
