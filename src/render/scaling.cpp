#include "render/scaling.h"

#include <cstring>

namespace {

constexpr quint32 everyOtherByte = 0x00ff00ff;

QRgb mixed(QRgb a, QRgb b, quint32 towardB)
{
    const auto twoChannels = [&](int shift) {
        return (a >> shift & everyOtherByte) * (256 - towardB) + (b >> shift & everyOtherByte) * towardB
               + 0x00800080;
    };
    return (twoChannels(0) >> 8 & everyOtherByte) | (twoChannels(8) & ~everyOtherByte);
}

QRgb meanOfFour(QRgb a, QRgb b, QRgb c, QRgb d)
{
    const auto twoChannels = [&](int shift) {
        const auto part = [shift](QRgb pixel) { return pixel >> shift & everyOtherByte; };
        return ((part(a) + part(b) + part(c) + part(d) + 0x00020002) >> 2 & everyOtherByte) << shift;
    };
    return twoChannels(0) | twoChannels(8);
}

VECTORISED void halveRows(const QRgb *upper, const QRgb *lower, size_t width, QRgb *to)
{
    for (size_t x = 0; x < width / 2; ++x)
        to[x] = meanOfFour(upper[2 * x], upper[2 * x + 1], lower[2 * x], lower[2 * x + 1]);
    if (width % 2 != 0)
        to[width / 2] = mixed(upper[width - 1], lower[width - 1], 128);
}

VECTORISED void mixEvenly(const QRgb *a, const QRgb *b, quint32 towardB, size_t count, QRgb *__restrict to)
{
    for (size_t x = 0; x < count; ++x)
        to[x] = mixed(a[x], b[x], towardB);
}

VECTORISED void mixPairs(const QRgb *pairs, const quint32 *towardSecond, size_t count, QRgb *__restrict to)
{
    for (size_t x = 0; x < count; ++x)
        to[x] = mixed(pairs[2 * x], pairs[2 * x + 1], towardSecond[x]);
}

} // namespace

QSize halvedSize(QSize size)
{
    return {(size.width() + 1) / 2, (size.height() + 1) / 2};
}

void halvePixels(PixelSource from, PixelTarget to, QSize fromSize)
{
    prefetchPixels(from, fromSize);
    for (int y = 0; y < fromSize.height(); y += 2)
        halveRows(from[y], from[std::min(y + 1, fromSize.height() - 1)], fromSize.width(), to[y / 2]);
}

QImage nearestScaled(const QImage &image, QSize size)
{
    QImage scaled(size, image.format());
    Stretcher stretcher(image, scaled.rect(), 0, size.width(), false);
    const PixelTarget pixels = targetIn(scaled);
    const Ink plain;
    for (int y = 0; y < size.height(); ++y)
        std::ranges::copy(stretcher.row(y, plain), pixels[y]);
    return scaled;
}

Stretcher::Stretcher(const QImage &picture, const QRectF &box, int left, int width, bool isSmooth)
    : m_size(picture.size()), m_box(box), m_isSmooth(isSmooth), m_columns(width), m_towardNext(width),
      m_row(width)
{
    for (int x = 0; x < width; ++x) {
        const Sample sample = sampleAt((left + x + 0.5 - box.left()) / box.width(), picture.width());
        m_columns[x] = sample.pixel;
        m_towardNext[x] = sample.towardNext;
    }
    const int first = std::min(m_columns.front(), m_columns.back());
    for (int &column : m_columns)
        column -= first;
    m_pixels = sourceIn(picture).from(first, 0);
    const int withNext = std::max(m_columns.front(), m_columns.back()) + 2;
    m_columnCount = std::min(withNext, m_size.width() - first);
    if (isSmooth) {
        m_between.resize(withNext);
        m_pairs.resize(2 * m_row.size());
    }
}

std::span<const QRgb> Stretcher::row(int y, const Ink &ink)
{
    const Sample sample = sampleAt((y + 0.5 - m_box.top()) / m_box.height(), m_size.height());
    if (std::exchange(m_rowSample, sample) == sample)
        return m_row;
    constexpr int lookAhead = 6; // Rows lie too far apart for the processor to guess the next.
    if (const int ahead = sample.pixel + (m_box.height() < 0 ? -lookAhead : lookAhead);
        ahead >= 0 && ahead < m_size.height())
        prefetchPixels(m_pixels.from(0, ahead),
                       {m_columnCount, m_isSmooth && ahead + 1 < m_size.height() ? 2 : 1});
    if (m_isSmooth) {
        mixRows(sample);
    } else {
        const QRgb *from = m_pixels[sample.pixel];
        if (m_box.width() == m_size.width())
            std::copy_n(from, m_row.size(), m_row.data());
        else
            std::ranges::transform(m_columns, m_row.begin(), [from](int column) { return from[column]; });
    }
    applyInk(ink, m_row);
    return m_row;
}

Stretcher::Sample Stretcher::sampleAt(double share, int pixels) const
{
    constexpr double roundingError = 1e-7; // A centre on the line between two pixels takes the second.
    const double place = std::clamp(share * pixels + (m_isSmooth ? -0.5 : roundingError), 0.0, pixels - 1.0);
    return {int(place), m_isSmooth ? quint32((place - int(place)) * 256) : 0};
}

// Past the picture's last pixel the weights are 0.
void Stretcher::mixRows(Sample sample)
{
    mixEvenly(m_pixels[sample.pixel], m_pixels[std::min(sample.pixel + 1, m_size.height() - 1)],
              sample.towardNext, m_columnCount, m_between.data());
    const QRgb *between = m_between.data();
    QRgb *pair = m_pairs.data();
    for (const int column : m_columns) {
        std::memcpy(pair, between + column, 2 * sizeof(QRgb));
        pair += 2;
    }
    mixPairs(m_pairs.data(), m_towardNext.data(), m_row.size(), m_row.data());
}
