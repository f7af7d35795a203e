#pragma once

#include "level/gid.h"

#include <QHash>
#include <QList>
#include <QRect>
#include <QSharedData>

#include <array>
#include <span>
#include <vector>

// An endless field of tiles. Copies share storage two levels deep, so that an edit
// of a huge layer costs a few kilobytes of history; empty stretches cost nothing.
class Cells
{
public:
    static constexpr int chunkSide = 16;

    Gid at(QPoint cell) const;
    void set(QPoint cell, Gid gid);
    void read(const QRect &area, Gid *rows) const;
    void readRow(QPoint start, std::span<Gid> row) const
    {
        read({start, QSize(int(row.size()), 1)}, row.data());
    }
    void writeRow(QPoint start, std::span<const Gid> row);
    void crop(const QRect &kept);

    bool isEmpty() const { return m_pages.isEmpty(); }
    QRect bounds() const;
    QList<QRect> chunks() const; // Those that hold a tile, in no order.
    QList<QRect> chunksDifferingFrom(const Cells &other) const;

    bool operator==(const Cells &other) const { return chunksDifferingFrom(other).isEmpty(); }

private:
    static constexpr int pageSide = 16; // Chunks.

    // Most tiles are unflipped and have small numbers, so the upper halves are stored only where needed.
    struct Chunk : QSharedData
    {
        std::array<quint16, size_t{chunkSide} * chunkSide> lower{};
        std::vector<quint16> upper; // Empty while all are 0.

        void read(int index, std::span<Gid> firstRow, int rows = 1, size_t stride = 0) const;
        void write(int index, std::span<const Gid> cells);
        bool isBlank() const;
    };
    struct Page : QSharedData
    {
        std::array<QSharedDataPointer<Chunk>, size_t{pageSide} * pageSide> chunks;
    };

    const Page *pageAt(QPoint key) const;
    const Chunk *chunkAt(QPoint cell) const;
    void dropIfEmpty(QPoint cell);

    QHash<QPoint, QSharedDataPointer<Page>> m_pages; // Never holds an empty page or chunk.
};
