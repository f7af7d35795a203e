#pragma once

#include "level/tileset.h"

#include <array>

// The colours at a tile's eight points, clockwise from the top edge: edges are even, corners odd. 0 is none.
using WangMarks = std::array<int, 8>;

// From a cell's middle towards each point.
constexpr std::array<QPoint, 8> wangWays{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

enum class WangKind { Corner, Edge, Mixed };

WangKind kindOf(const WangSet &set);
void setKind(WangSet &set, WangKind kind);
bool usesPoint(WangKind kind, int point);

// Without the points that the set's kind does not use, and the colours that it does not have.
WangMarks marksOf(const WangSet &set, const WangTile &tile);

// The tileset's sets in today's form, whichever Tiled wrote them. Terrains from before 1.5 are the last set.
QList<WangSet> wangSetsOf(const Tileset &tileset);

// These count sets as wangSetsOf does, and leave the others in the form that they have.
void putWangSet(Tileset &tileset, int index, const WangSet &set); // -1 adds it, at wangSets.size().
void removeWangSet(Tileset &tileset, int index);

// Colours are counted from 1.
int addWangColor(WangSet &set, const QString &name);
void removeWangColor(WangSet &set, int color);
void setMarks(WangSet &set, int tile, const WangMarks &marks);
void setMark(WangSet &set, int tile, int point, int color);
