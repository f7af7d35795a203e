#include "render/pixels.h"

#include <cmath>
#include <cstring>

namespace {

constexpr int cacheLine = 16; // Pixels.

void prefetchLine([[maybe_unused]] const QRgb *pixel)
{
#ifdef __GNUC__
    constexpr int secondLevel = 2;
    __builtin_prefetch(pixel, 0, secondLevel);
#endif
}

template<typename Mix>
void mixEach(PixelSource from, PixelTarget onto, QSize size, Mix mix)
{
    for (int y = 0; y < size.height(); ++y) {
        const QRgb *__restrict top = from[y];
        QRgb *__restrict bottom = onto[y];
        for (int x = 0; x < size.width(); ++x)
            bottom[x] = mix(top[x], bottom[x]);
    }
}

QRgb laidOver(QRgb top, QRgb bottom)
{
    return top + faded(bottom, 255 - (top >> 24));
}

// One colour channel of a pixel and its alpha, both out of 255.
struct Channel
{
    float color;
    float alpha;
};

float hardLight(Channel top, Channel bottom)
{
    const float screened =
        top.alpha * bottom.alpha - 2 * (bottom.alpha - bottom.color) * (top.alpha - top.color);
    return 2 * top.color < top.alpha ? 2 * top.color * bottom.color : screened;
}

constexpr float nearlyZero = 1e-6F;

float softLight(Channel top, Channel bottom)
{
    const float base = bottom.color / std::max(bottom.alpha, nearlyZero);
    const float lift = 2 * top.color - top.alpha;
    const float lighter = 4 * base <= 1 ? ((16 * base - 12) * base + 3) * base : std::sqrt(base) - base;
    return bottom.color * top.alpha + lift * (lift < 0 ? bottom.color * (1 - base) : bottom.alpha * lighter);
}

// `overlap` is a mode's formula from the W3C's Compositing and Blending, times both alphas.
template<typename Overlap>
void blendEach(PixelSource from, PixelTarget onto, QSize size, Overlap overlap)
{
    mixEach(from, onto, size, [overlap](QRgb above, QRgb below) {
        const auto at = [](QRgb pixel, int shift) { return float(int(pixel >> shift & 255)); };
        const float topAlpha = at(above, 24);
        const float bottomAlpha = at(below, 24);
        const auto rounded = [](float value) {
            return QRgb(int(std::min(value * (1 / 255.F) + 0.5F, 255.F)));
        };
        const auto channel = [&](int shift) {
            const Channel top{at(above, shift), topAlpha};
            const Channel bottom{at(below, shift), bottomAlpha};
            return rounded(overlap(top, bottom) + top.color * (255 - bottomAlpha)
                           + bottom.color * (255 - topAlpha))
                   << shift;
        };
        return rounded(255 * topAlpha + bottomAlpha * (255 - topAlpha)) << 24 | channel(16) | channel(8)
               | channel(0);
    });
}

VECTORISED void blendNormally(PixelSource from, PixelTarget onto, QSize size)
{
    mixEach(from, onto, size, [](QRgb top, QRgb bottom) { return laidOver(top, bottom); });
}

VECTORISED void blendInMode(PixelSource from, PixelTarget onto, QSize size, Blend blend)
{
    const auto with = [&](auto overlap) { blendEach(from, onto, size, overlap); };
    switch (blend) {
    case Blend::Normal:
    case Blend::Add:
        return mixEach(from, onto, size, [](QRgb top, QRgb bottom) {
            const auto sum = [&](int at) {
                return std::min((top >> at & 255) + (bottom >> at & 255), 255U) << at;
            };
            return sum(24) | sum(16) | sum(8) | sum(0);
        });
    case Blend::Multiply:
        return with([](Channel t, Channel b) { return t.color * b.color; });
    case Blend::Screen:
        return with([](Channel t, Channel b) { return t.color * (b.alpha - b.color) + b.color * t.alpha; });
    case Blend::Overlay:
        return with([](Channel t, Channel b) { return hardLight(b, t); });
    case Blend::Darken:
        return with([](Channel t, Channel b) { return std::min(t.color * b.alpha, b.color * t.alpha); });
    case Blend::Lighten:
        return with([](Channel t, Channel b) { return std::max(t.color * b.alpha, b.color * t.alpha); });
    case Blend::ColorDodge:
        return with([](Channel t, Channel b) {
            return t.alpha * std::min(b.alpha, b.color * t.alpha / std::max(t.alpha - t.color, nearlyZero));
        });
    case Blend::ColorBurn:
        return with([](Channel t, Channel b) {
            return t.alpha
                   * std::max(0.F, b.alpha - t.alpha * (b.alpha - b.color) / std::max(t.color, nearlyZero));
        });
    case Blend::HardLight:
        return with([](Channel t, Channel b) { return hardLight(t, b); });
    case Blend::SoftLight:
        return with([](Channel t, Channel b) { return softLight(t, b); });
    case Blend::Difference:
        return with([](Channel t, Channel b) { return std::abs(t.color * b.alpha - b.color * t.alpha); });
    case Blend::Exclusion:
        return with([](Channel t, Channel b) {
            return t.color * (b.alpha - b.color) + b.color * (t.alpha - t.color);
        });
    }
}

} // namespace

void clearPixels(PixelTarget pixels, QSize size)
{
    const bool isOneRun = pixels.stride == size.width(); // A long one is cleared without being fetched.
    for (int y = 0; y < (isOneRun ? 1 : size.height()); ++y)
        std::fill_n(pixels[y], qsizetype(size.width()) * (isOneRun ? size.height() : 1), QRgb());
}

VECTORISED void copyPixels(PixelSource from, PixelTarget to, QSize size)
{
    constexpr int ahead = 3; // Rows. They lie too far apart for the processor to guess the next.
    const int width = size.width();
    for (int y = 0; y < size.height(); ++y) {
        const QRgb *source = from[y];
        QRgb *target = to[y];
        const int soon = std::min(y + ahead, size.height() - 1);
        const QRgb *nextSource = from[soon];
        const QRgb *nextTarget = to[soon];
        int x = 0;
        for (; x + cacheLine <= width; x += cacheLine) {
            prefetchLine(nextSource + x);
            prefetchLine(nextTarget + x);
            std::memcpy(target + x, source + x, cacheLine * sizeof(QRgb));
        }
        if (x < width)
            std::copy(source + x, source + width, target + x);
    }
}

void blendPixels(PixelSource from, PixelTarget onto, QSize size, Blend blend, bool isOpaque)
{
    if (blend != Blend::Normal)
        blendInMode(from, onto, size, blend);
    else if (isOpaque)
        copyPixels(from, onto, size);
    else
        blendNormally(from, onto, size);
}

void prefetchPixels(PixelSource pixels, QSize size)
{
    for (int y = 0; y < size.height(); ++y) {
        const QRgb *row = pixels[y];
        for (int x = 0; x < size.width(); x += cacheLine)
            prefetchLine(row + x);
    }
}

VECTORISED void fillPixels(QRgb color, PixelTarget onto, QSize size)
{
    for (int y = 0; y < size.height(); ++y) {
        const std::span row(onto[y], size.width());
        if (qAlpha(color) == 255)
            std::ranges::fill(row, color);
        else
            std::ranges::transform(row, row.begin(), [color](QRgb pixel) { return laidOver(color, pixel); });
    }
}

VECTORISED void applyInk(const Ink &ink, std::span<QRgb> pixels)
{
    const QRgb tint = ink.tint.rgba();
    if (tint != 0xffffffff) {
        // As in Tiled, the see-through part of a pixel is tinted as if it were white.
        for (QRgb &pixel : pixels) {
            const quint32 alpha = pixel >> 24;
            const auto tinted = [&](int at) {
                const quint32 product = ((pixel >> at & 255) + 255 - alpha) * (tint >> at & 255) + 128;
                return (product + (product >> 8)) >> 8 << at;
            };
            pixel = faded(0xff000000 | tinted(16) | tinted(8) | tinted(0), alpha);
        }
    }
    if (const auto share = quint32(qRound(ink.opacity * qAlpha(tint))); share != 255) {
        for (QRgb &pixel : pixels)
            pixel = faded(pixel, share);
    }
}
