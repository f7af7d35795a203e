#pragma once

#include "level/tileset.h"

#include <vector>

// Picks among tiles by their probabilities. Only the cell and the seed decide, so a preview shows what will
// be painted.
class TileLottery
{
public:
    void add(Gid gid, const Tile *description)
    {
        if (const double weight = description ? description->probability : 1; weight > 0)
            m_tiles.emplace_back((isEmpty() ? 0 : m_tiles.back().first) + weight, gid);
    }

    bool isEmpty() const { return m_tiles.empty(); }

    Gid draw(QPoint cell, quint32 seed, Gid ifEmpty) const
    {
        if (isEmpty())
            return ifEmpty;
        quint64 bits = (quint64(quint32(cell.x())) << 32 | quint32(cell.y())) + seed * 0x9e3779b97f4a7c15;
        for (int round = 0; round < 3; ++round)
            bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
        const double drawn = double(bits >> 32) / 0x1p32 * m_tiles.back().first;
        return std::upper_bound(m_tiles.begin(), m_tiles.end() - 1, std::pair(drawn, ~Gid()))->second;
    }

private:
    std::vector<std::pair<double, Gid>> m_tiles; // Each with the sum of the weights up to it.
};
