#pragma once

#include "level/layer.h"

#include <span>

// The loops over premultiplied pixels that frames spend their time in. QPainter costs more to call than a
// small square takes to draw, and has no vector code for blend modes.

// Compiles a function once for each width of vector register; the program picks one as it starts.
// ThreadSanitizer is not yet running at that moment.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && !defined(__SANITIZE_THREAD__)
#define VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define VECTORISED
#endif

// Pixels in memory, from some top-left corner.
template<typename Pixel>
struct PixelRows
{
    Pixel *first = nullptr;
    qsizetype stride = 0; // Pixels.
    // If given, where each row is. Rows that are alike can then be read from one place.
    const uchar *rows = nullptr;

    Pixel *operator[](int y) const { return first + (rows ? rows[y] : y) * stride; }
    PixelRows from(int x, int y) const
    {
        return rows ? PixelRows{first + x, stride, rows + y} : PixelRows{first + y * stride + x, stride};
    }
};
using PixelSource = PixelRows<const QRgb>;
using PixelTarget = PixelRows<QRgb>;

inline PixelSource sourceIn(const QImage &image)
{
    return {reinterpret_cast<const QRgb *>(image.constBits()), image.bytesPerLine() / 4};
}

inline PixelTarget targetIn(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), image.bytesPerLine() / 4};
}

// What a layer does to the colours of all it draws.
struct Ink
{
    QColor tint = Qt::white;
    double opacity = 1;

    bool isPlain() const { return tint.rgba() == 0xffffffff && opacity == 1; }
    bool operator==(const Ink &) const = default;
};

// Multiplies a pixel by a share of 255.
inline QRgb faded(QRgb pixel, quint32 share)
{
    constexpr quint32 mask = 0x00ff00ff;
    constexpr quint32 half = 0x00800080;
    const quint32 redBlue = (pixel & mask) * share + half;
    const quint32 alphaGreen = (pixel >> 8 & mask) * share + half;
    return ((redBlue + (redBlue >> 8 & mask)) >> 8 & mask)
           | ((alphaGreen + (alphaGreen >> 8 & mask)) & ~mask);
}

void clearPixels(PixelTarget pixels, QSize size);
void copyPixels(PixelSource from, PixelTarget to, QSize size);
void blendPixels(PixelSource from, PixelTarget onto, QSize size, Blend blend, bool isOpaque = false);
void prefetchPixels(PixelSource pixels, QSize size);
void fillPixels(QRgb color, PixelTarget onto, QSize size); // Blends it if it is see-through.
void applyInk(const Ink &ink, std::span<QRgb> pixels);
