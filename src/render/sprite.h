#pragma once

#include "render/pyramid.h"

#include <forward_list>

// A tile or a picture in its layer's ink, with the copies of it that make drawing quick.
// Several threads may draw it at once.
class Sprite
{
public:
    struct Copy
    {
        static constexpr int widestPadded = 16; // Shorter rows are padded to this with clear pixels.

        PixelSource source() const { return {pixels.data(), stride}; }

        QSize size;
        int stride = 0;
        Gid flips = 0;
        bool isAveraged = false;
        bool isOpaque = false;
        std::vector<QRgb> pixels;
        const Copy *older = nullptr;
    };

    Sprite(const QImage &source, const QRect &area, const Ink &ink);

    QSize size() const { return m_plain.picture().size(); }
    const Ink &ink() const { return m_ink; }
    Pyramid &withoutInk() { return m_plain; }

    // Not while it is being drawn.
    void restyle(const Ink &ink);
    qsizetype bytes() const;

    // Flipped, then scaled to exactly that size. Once many are kept, a new one is made in `spare`, if given.
    const Copy &copy(QSize size, Gid flips, bool averaged, Copy *spare = nullptr)
    {
        const Copy *kept = find(size, flips, averaged);
        return kept ? *kept : addCopy(size, flips, averaged, spare);
    }

    // Halved as often as it can be while staying at least that share of its size.
    const QImage &shrunk(double share);

private:
    const Copy *find(QSize size, Gid flips, bool averaged) const
    {
        const Copy *each = m_newest;
        while (each && (each->size != size || each->flips != flips || each->isAveraged != averaged))
            each = each->older;
        return each;
    }

    const Copy &addCopy(QSize size, Gid flips, bool averaged, Copy *spare);

    Pyramid m_plain;
    Ink m_ink;
    std::atomic<const Copy *> m_newest = nullptr;

    std::mutex m_mutex; // For the rest.
    std::forward_list<Copy> m_copies;
    int m_copyCount = 0;
    std::map<const QImage *, QImage> m_inked;
};

// Stands in for a picture that is missing.
QImage placeholderImage();
