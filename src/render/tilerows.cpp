#include "render/tilerows.h"

#include "render/pixels.h"

namespace {

// It reads to the end of the last word.
VECTORISED bool markTiles(const Gid *gids, size_t count, quint64 *marks)
{
    constexpr size_t word = TileRows::cellsInWord;
    const auto half = [](const Gid *first) {
        quint32 bits = 0;
#pragma GCC unroll 1 // Left as a loop, it becomes vector code.
        for (quint32 i = 0; i < word / 2; ++i)
            bits |= quint32(first[i] != 0) << i;
        return quint64(bits);
    };
    quint64 any = 0;
    for (size_t first = 0; first < count; first += word) {
        const quint64 inRow = ~quint64() >> (word - std::min(word, count - first));
        any |= *marks++ = (half(gids + first) | half(gids + first + word / 2) << word / 2) & inRow;
    }
    return any != 0;
}

} // namespace

TileRows::TileRows(const Layer &layer, const QRect &cells)
    : m_layer(layer), m_cells(cells),
      m_gids(size_t(cells.width()) * std::min(cells.height(), Cells::chunkSide) + cellsInWord),
      m_marks((cells.width() + cellsInWord - 1) / cellsInWord)
{}

// Rows are read down to the end of their chunks, which lie together in memory.
bool TileRows::moveTo(int y)
{
    if (!m_read.contains(m_cells.x(), y)) {
        const int height = Cells::chunkSide - ((y - m_layer.firstCell.y()) & (Cells::chunkSide - 1));
        m_read = QRect(m_cells.x(), y, m_cells.width(), height) & m_cells;
        m_layer.cells.read(m_read.translated(-m_layer.firstCell), m_gids.data());
    }
    m_row = &m_gids[size_t(y - m_read.y()) * m_read.width()];
    return markTiles(m_row, m_cells.width(), m_marks.data());
}
