#pragma once

#include "level/gid.h"

#include <QImage>

#include <vector>

// What a layer does to the colours of all it draws.
struct Ink
{
    QColor tint = Qt::white;
    double opacity = 1;

    bool isPlain() const { return tint.rgba() == 0xffffffff && opacity == 1; }
    bool operator==(const Ink &) const = default;
};

// A tile or a picture in its layer's ink, with the copies of it that make drawing quick.
class Sprite
{
public:
    struct Copy
    {
        QImage image;
        QSize size;
        Gid flips = 0;
        bool isOpaque = false;
        const QRgb *pixels = nullptr; // The image's, row after row.
    };

    Sprite(const QImage &source, const QRect &area, const Ink &ink);

    QSize size() const { return m_halvings.front().size(); }
    qsizetype bytes() const { return m_bytes; }

    // Flipped, then scaled to exactly that size. Valid until the next call.
    const Copy &copy(QSize size, Gid flips, bool averaged)
    {
        for (const Copy &each : m_copies) {
            if (each.size == size && each.flips == flips)
                return each;
        }
        return addCopy(size, flips, averaged);
    }

    // Halved as often as it can be while staying at least that share of its size.
    const QImage &shrunk(double share);

private:
    const Copy &addCopy(QSize size, Gid flips, bool averaged);

    std::vector<QImage> m_halvings;
    std::vector<Copy> m_copies;
    qsizetype m_bytes = 0;
};

// Stands in for a picture that is missing.
QImage placeholderImage();

// Multiplies a premultiplied pixel by a share of 255.
inline QRgb faded(QRgb pixel, quint32 share)
{
    constexpr quint32 mask = 0x00ff00ff;
    constexpr quint32 half = 0x00800080;
    const quint32 redBlue = (pixel & mask) * share + half;
    const quint32 alphaGreen = (pixel >> 8 & mask) * share + half;
    return ((redBlue + (redBlue >> 8 & mask)) >> 8 & mask)
           | ((alphaGreen + (alphaGreen >> 8 & mask)) & ~mask);
}
