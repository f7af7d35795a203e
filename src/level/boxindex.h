#pragma once

#include <QRectF>

#include <vector>

// Finds the boxes that touch an area, in time that follows their number and not that of all boxes.
class BoxIndex
{
public:
    BoxIndex() = default;
    explicit BoxIndex(const std::vector<QRectF> &boxes);

    QRectF bounds() const;
    std::vector<int> touching(const QRectF &area) const; // Indexes into the boxes, ascending.

private:
    struct Entry
    {
        double left, top, right, bottom;
        int index;
    };

    // A tree without pointers: node n covers a range of entries, and nodes 2n+1 and 2n+2 its halves.
    void build(size_t node, size_t first, size_t last);
    void collect(size_t node, size_t first, size_t last, const QRectF &area, std::vector<int> &found) const;

    std::vector<Entry> m_entries;
    std::vector<Entry> m_nodes;
};
