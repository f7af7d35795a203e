#pragma once

#include "level/tileset.h"
#include "render/span.h"
#include "render/sprite.h"

#include <map>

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
    std::pair<const void *, int> m_key; // The list of tilesets, and the number in it.
};

// Looks tiles up once, for any number of threads. The tilesets must outlive it.
class TileBook
{
public:
    TileBook(QSize cellSize, Ink ink, bool placeholders);

    const TileLook &look(const QList<Tileset> &tilesets, Gid gid)
    {
        const TileLook *recent = m_recent[gid::number(gid) % m_recent.size()];
        const bool isIt =
            recent && recent->m_key.first == &tilesets && recent->m_key.second == gid::number(gid);
        return isIt ? *recent : lookUp(tilesets, gid);
    }

    // No look may be in use during these.
    void restyle(const Ink &ink, bool placeholders);
    void trim(); // Forgets everything if the sprites have outgrown their budget.

private:
    const TileLook &lookUp(const QList<Tileset> &tilesets, Gid gid);
    TileLook build(TileRef tile);
    Sprite *sprite(const Tileset *tileset, int id);
    void forget();

    QSize m_cellSize;
    Ink m_ink;
    bool m_placeholders;
    std::array<std::atomic<const TileLook *>, 2048> m_recent{}; // By the number's low bits; needs no lock.

    std::mutex m_mutex; // For the rest.
    std::map<std::pair<const Tileset *, int>, Sprite> m_sprites;
    std::map<std::pair<const void *, int>, TileLook> m_looks;
};
