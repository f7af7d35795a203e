#pragma once

#include "level/tilelottery.h"
#include "level/wangsets.h"

#include <QHash>

#include <map>
#include <set>

// What one Wang set says about tiles: what each shows, and which suits a place.
//
// In a corner set a shape is made of the grid's corners. In the others it is made of cells: each tile
// belongs to the last colour that it has, and its marks say towards which neighbours that colour goes on.
class WangRules
{
public:
    struct Look
    {
        int owner = 0; // 0 if the tile is not of this set.
        WangMarks marks{};

        bool operator==(const Look &) const = default;
        bool operator<(const Look &other) const
        {
            return std::tie(owner, marks) < std::tie(other.owner, other.marks);
        }
    };

    WangRules(const Tileset &tileset, const WangSet &set); // A set from wangSetsOf.

    // The tile that the brush gives a cell when the shape is painted on an empty, endless layer; 0 for none.
    // It asks only about the cell and its eight neighbours.
    Gid tileFor(QPoint cell, int color, const std::function<bool(QPoint)> &isInside) const;

    WangKind kind() const { return m_kind; }
    bool hasTiles(int color) const;
    Look lookOf(Gid gid) const;

    // What a cell of that colour should show among neighbours of those, which are listed as points are.
    Look lookAmong(int owner, const WangMarks &neighbours) const;

    // The nearest that the set has, in the variant that falls to the cell.
    Gid bestTile(const Look &wanted, QPoint cell) const;

    // What lies around that colour where nothing is painted: 0, or if no tiles lead there, the colour
    // that meets most others.
    int backgroundOf(int color) const;

    // For each colour that tiles lead to from this one, the colours on the shortest way there, itself last.
    QHash<int, QList<int>> waysFrom(int color) const;

private:
    struct Variants
    {
        Gid first = 0; // For when all have a probability of 0.
        TileLottery lottery;
    };

    void addVariant(const Tileset &tileset, int tile, Gid flips);
    int distance(const Look &wanted, const Look &offered) const;

    WangKind m_kind;
    int m_firstGid;
    QHash<int, Look> m_looks; // By tile, unflipped.
    std::map<Look, Variants> m_variants;
    std::map<int, std::set<int>> m_meets; // The colours that share a tile with each; 0 is one too.
};
