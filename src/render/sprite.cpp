#include "render/sprite.h"

#include <QPainter>

#include <span>

namespace {

std::span<QRgb> pixelsOf(QImage &image)
{
    return {reinterpret_cast<QRgb *>(image.bits()), size_t(image.sizeInBytes()) / sizeof(QRgb)};
}

void applyInk(QImage &image, const Ink &ink)
{
    const QRgb tint = ink.tint.rgba();
    const auto share = quint32(qRound(ink.opacity * qAlpha(tint)));
    const std::span<QRgb> pixels = pixelsOf(image);
    if (tint != 0xffffffff) {
        // As in Tiled, the see-through part of a pixel is tinted as if it were white.
        for (QRgb &pixel : pixels) {
            const int alpha = qAlpha(pixel);
            const auto tinted = [&](int color, int by) { return ((color + 255 - alpha) * by + 127) / 255; };
            pixel = faded(qRgb(tinted(qRed(pixel), qRed(tint)), tinted(qGreen(pixel), qGreen(tint)),
                               tinted(qBlue(pixel), qBlue(tint))),
                          alpha);
        }
    }
    if (share != 255) {
        for (QRgb &pixel : pixels)
            pixel = faded(pixel, share);
    }
}

// Each pixel is the one under its centre.
QImage nearestScaled(const QImage &source, QSize size)
{
    QImage scaled(size, source.format());
    QRgb *pixel = pixelsOf(scaled).data();
    const auto under = [](qint64 index, qint64 from, qint64 to) { return (2 * index + 1) * from / (2 * to); };
    std::vector<int> columns(size.width());
    for (int x = 0; x < size.width(); ++x)
        columns[x] = int(under(x, source.width(), size.width()));
    for (int y = 0; y < size.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(
            source.constScanLine(int(under(y, source.height(), size.height()))));
        for (const int column : columns)
            *pixel++ = row[column];
    }
    return scaled;
}

} // namespace

Sprite::Sprite(const QImage &source, const QRect &area, const Ink &ink)
{
    QImage image = area == source.rect() ? source : source.copy(area);
    if (!ink.isPlain())
        applyInk(image, ink);
    if (image.constBits() != source.constBits())
        m_bytes = image.sizeInBytes();
    m_halvings.push_back(std::move(image));
}

const QImage &Sprite::shrunk(double share)
{
    size_t level = 0;
    for (; share <= 0.5 && m_halvings[level].size() != QSize(1, 1); share *= 2) {
        if (++level == m_halvings.size()) {
            const QImage &last = m_halvings.back();
            m_halvings.push_back(
                last.scaled(last.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            m_bytes += m_halvings.back().sizeInBytes();
        }
    }
    return m_halvings[level];
}

const Sprite::Copy &Sprite::addCopy(QSize size, Gid flips, bool averaged)
{
    constexpr size_t mostCopies = 32;
    if (m_copies.size() == mostCopies) {
        m_bytes -= m_copies.front().image.sizeInBytes();
        m_copies.erase(m_copies.begin());
    }
    QImage image = m_halvings.front();
    if (flips & gid::flipDiagonal)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    image.mirror(flips & gid::flipX, flips & gid::flipY);
    if (image.size() != size)
        image = averaged ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         : nearestScaled(image, size);

    const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                           size_t(size.width()) * size.height());
    const bool isOpaque = std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
    m_bytes += image.sizeInBytes();
    return m_copies.emplace_back(Copy{std::move(image), size, flips, isOpaque, pixels.data()});
}

QImage placeholderImage()
{
    static const QImage image = [] {
        QImage drawn(32, 32, QImage::Format_ARGB32_Premultiplied);
        drawn.fill(QColor(214, 51, 132, 70));
        QPainter painter(&drawn);
        painter.setPen(QColor(214, 51, 132));
        painter.drawRect(0, 0, 31, 31);
        painter.drawLine(0, 31, 31, 0);
        return drawn;
    }();
    return image;
}
