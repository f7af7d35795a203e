#pragma once

#include "level/tileset.h"
#include "render/sprite.h"

#include <limits>
#include <map>

// Milliseconds, from inclusive to exclusive, during which a picture stays the same.
struct Span
{
    qint64 from = std::numeric_limits<qint64>::min();
    qint64 until = std::numeric_limits<qint64>::max();

    bool contains(qint64 time) const { return from <= time && time < until; }
    void narrowTo(const Span &other) { *this = {std::max(from, other.from), std::min(until, other.until)}; }
};

inline qint64 millisecondsIn(double seconds)
{
    return qint64(std::floor(std::clamp(seconds * 1000 + 1e-6, -1e18, 1e18)));
}

// How a tile looks, for one layer.
class TileLook
{
public:
    const Tileset *tileset = nullptr; // Null for a placeholder that belongs to none.
    QSizeF size;                      // In a cell.

    bool isAnimated() const { return m_frames.size() > 1; }

    // Narrows `span` to the frame's. Null if there is nothing to draw.
    Sprite *spriteAt(qint64 time, Span &span) const
    {
        return isAnimated() ? frameAt(time, span) : m_frames.front().sprite;
    }

    // Where its sprite goes when it is to fill a box: moved by the tileset's offset, and perhaps fitted.
    QRectF placed(const QRectF &box, QSize spriteSize) const;

private:
    friend class TileBook;
    struct Frame
    {
        Sprite *sprite = nullptr;
        qint64 end = 0; // Milliseconds into the cycle.
    };

    Sprite *frameAt(qint64 time, Span &span) const;

    std::vector<Frame> m_frames;
};

// Looks tiles up once. The tilesets must outlive it.
class TileBook
{
public:
    TileBook(QSize cellSize, Ink ink, bool placeholders);

    const TileLook &look(const QList<Tileset> &tilesets, Gid gid);

    // Forgets everything if the sprites have outgrown their budget. No look may be in use.
    void trim();

private:
    TileLook build(TileRef tile);
    Sprite *sprite(const Tileset *tileset, int id);

    QSize m_cellSize;
    Ink m_ink;
    bool m_placeholders;
    std::map<std::pair<const Tileset *, int>, Sprite> m_sprites;
    std::map<std::pair<const void *, int>, TileLook> m_looks;

    struct Recent
    {
        const void *tilesets = nullptr;
        int number = -1;
        const TileLook *look = nullptr;
    };
    std::vector<Recent> m_recent; // Indexed by the number's low bits; spares most lookups.
};
