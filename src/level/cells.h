#pragma once

#include "level/gid.h"

#include <QHash>
#include <QList>
#include <QRect>
#include <QSharedData>

#include <array>
#include <span>

// An endless field of tiles. Copies share storage two levels deep, so that an edit
// of a huge layer costs a few kilobytes of history; empty stretches cost nothing.
class Cells
{
public:
    static constexpr int chunkSide = 16;

    Gid at(QPoint cell) const;
    void set(QPoint cell, Gid gid);
    void readRow(QPoint start, std::span<Gid> row) const;
    void writeRow(QPoint start, std::span<const Gid> row);
    void crop(const QRect &kept);

    bool isEmpty() const { return m_pages.isEmpty(); }
    QRect bounds() const;
    QList<QRect> chunks() const; // Those that hold a tile, in no order.
    QList<QRect> chunksDifferingFrom(const Cells &other) const;

    bool operator==(const Cells &other) const { return chunksDifferingFrom(other).isEmpty(); }

private:
    static constexpr int pageSide = 16; // Chunks.

    struct Chunk : QSharedData
    {
        std::array<Gid, size_t{chunkSide} * chunkSide> cells{};
    };
    struct Page : QSharedData
    {
        std::array<QSharedDataPointer<Chunk>, size_t{pageSide} * pageSide> chunks;
    };

    const Page *pageAt(QPoint key) const;
    void dropIfEmpty(QPoint cell);

    QHash<QPoint, QSharedDataPointer<Page>> m_pages; // Never holds an empty page or chunk.
};
