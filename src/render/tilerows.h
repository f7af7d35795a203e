#pragma once

#include "level/layer.h"

#include <bit>

// Reads a rectangle of a layer's cells from the top down, and goes through the tiles in a row without a
// branch for each cell, which could not be predicted.
class TileRows
{
public:
    TileRows(const Layer &layer, const QRect &cells);

    const QRect &cells() const { return m_cells; }
    bool moveTo(int y); // Returns whether that row holds a tile.

    // Calls visit(place, gid), counting places from the rectangle's left.
    template<typename Visit>
    void forEachTile(Visit visit) const
    {
        const Gid *gids = m_row;
        size_t first = 0;
        for (quint64 bits : m_marks) {
            for (; bits != 0; bits &= bits - 1) {
                const size_t place = first + uint(std::countr_zero(bits));
                visit(place, gids[place]);
            }
            first += cellsInWord;
        }
    }

    static constexpr size_t cellsInWord = 64;

private:
    const Layer &m_layer;
    QRect m_cells;
    QRect m_read;
    std::vector<Gid> m_gids;
    const Gid *m_row = nullptr;
    std::vector<quint64> m_marks; // A bit for each cell of the row, set if it holds a tile.
};
