#include "level/cells.h"

#include <algorithm>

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

bool isBlank(std::span<const Gid> cells)
{
    Gid any = 0;
    for (const Gid cell : cells)
        any |= cell;
    return any == 0;
}

} // namespace

Gid Cells::at(QPoint cell) const
{
    Gid gid = 0;
    readRow(cell, {&gid, 1});
    return gid;
}

void Cells::set(QPoint cell, Gid gid)
{
    if (at(cell) != gid)
        writeRow(cell, {&gid, 1});
}

void Cells::readRow(QPoint start, std::span<Gid> row) const
{
    std::ranges::fill(row, 0);
    forEachPiece(start, row, pageBits, [&](QPoint pageStart, std::span<Gid> inPage) {
        const Page *page = pageAt(pageOf(pageStart));
        if (!page)
            return;
        forEachPiece(pageStart, inPage, chunkBits, [&](QPoint cell, std::span<Gid> piece) {
            if (const Chunk *chunk = page->chunks[chunkIndex(cell)].constData())
                std::copy_n(&chunk->cells[cellIndex(cell)], piece.size(), piece.begin());
        });
    });
}

void Cells::writeRow(QPoint start, std::span<const Gid> row)
{
    forEachPiece(start, row, chunkBits, [&](QPoint cell, std::span<const Gid> piece) {
        const bool erases = isBlank(piece);
        if (erases) {
            const Page *page = pageAt(pageOf(cell));
            const Chunk *chunk = page ? page->chunks[chunkIndex(cell)].constData() : nullptr;
            if (!chunk || isBlank({&chunk->cells[cellIndex(cell)], piece.size()}))
                return;
        }
        QSharedDataPointer<Page> &page = m_pages[pageOf(cell)];
        if (!page)
            page.reset(new Page);
        QSharedDataPointer<Chunk> &chunk = page->chunks[chunkIndex(cell)];
        if (!chunk)
            chunk.reset(new Chunk);
        std::ranges::copy(piece, &chunk->cells[cellIndex(cell)]);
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
    const QList<QRect> all = chunks();
    QRect outer;
    for (const QRect &chunk : all)
        outer |= chunk;

    QRect exact;
    for (const QRect &chunk : all) {
        if (outer.contains(chunk, true))
            continue; // Only a chunk on the rim can hold an outermost tile.
        const Chunk &held = *pageAt(pageOf(chunk.topLeft()))->chunks[chunkIndex(chunk.topLeft())];
        for (int i = 0; i < int(held.cells.size()); ++i) {
            if (held.cells[i])
                exact |= QRect(chunk.x() + (i & lowBits), chunk.y() + (i >> chunkBits), 1, 1);
        }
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
            if (a != b && (!a || !b || a->cells != b->cells))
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

void Cells::dropIfEmpty(QPoint cell)
{
    auto &chunks = m_pages[pageOf(cell)]->chunks;
    if (!isBlank(chunks[chunkIndex(cell)]->cells))
        return;
    chunks[chunkIndex(cell)].reset();
    if (std::ranges::all_of(chunks, [](const auto &chunk) { return !chunk; }))
        m_pages.remove(pageOf(cell));
}
