#pragma once

#include "level/cells.h"

#include <functional>
#include <vector>

// A set of cells, as stretches of rows that do not overlap.
struct CellRun
{
    QPoint start;
    int length = 0;

    bool operator==(const CellRun &) const = default;
};
using Region = std::vector<CellRun>;

Region rectangleRegion(const QRect &area);
Region ellipseRegion(const QRect &area);
Region clipped(const Region &region, const QRect &area);

Region shifted(Region region, QPoint by);
Region filledRegion(const Cells &cells);
Region sameTileRegion(const Cells &cells, Gid gid, const QRect &area);

// The cells that hold what `seed` holds and are joined to it by edges.
using Neighbours = std::function<QList<QPoint>(QPoint)>; // Null for the four of a square.
Region connectedRegion(const Cells &cells, QPoint seed, const QRect &area, const Neighbours &neighbours);

// Visits the chunk's rows, each with its first cell and a copy of its tiles.
using ChunkRow = std::array<Gid, Cells::chunkSide>;
template<typename Visit>
void forEachRow(const Cells &cells, const QRect &chunk, const Visit &visit)
{
    ChunkRow row{};
    for (QPoint start = chunk.topLeft(); start.y() <= chunk.bottom(); ++start.ry()) {
        cells.readRow(start, row);
        visit(start, row);
    }
}

// Likewise, of all chunks that hold a tile.
template<typename Visit>
void forEachRow(const Cells &cells, const Visit &visit)
{
    for (const QRect &chunk : cells.chunks())
        forEachRow(cells, chunk, visit);
}

// Writes value(cell, old) to each cell of the region.
template<typename Value>
void rewrite(Cells &cells, const Region &region, const Value &value)
{
    std::vector<Gid> row;
    for (const CellRun &run : region) {
        row.resize(run.length);
        cells.readRow(run.start, row);
        for (int i = 0; i < run.length; ++i)
            row[i] = value(run.start + QPoint(i, 0), row[i]);
        cells.writeRow(run.start, row);
    }
}

// The part of the region where the mask has a tile.
Region masked(const Region &region, const Cells &mask);
