#include "render/sprite.h"

#include "render/scaling.h"

#include <QPainter>

Sprite::Sprite(const QImage &source, const QRect &area, const Ink &ink)
    : m_plain(area == source.rect() ? source : source.copy(area)), m_ink(ink)
{}

// A few copies outlast a change of zoom, since small ones are often right for the next step too.
void Sprite::restyle(const Ink &ink)
{
    constexpr int few = 12;
    const bool isNewInk = std::exchange(m_ink, ink) != ink;
    if (isNewInk)
        m_inked.clear();
    if (isNewInk || m_copyCount > few) {
        m_newest = nullptr;
        m_copies.clear();
        m_copyCount = 0;
    }
}

qsizetype Sprite::bytes() const
{
    qsizetype bytes = m_plain.bytes();
    for (const Copy &copy : m_copies)
        bytes += qsizetype(copy.pixels.size() * sizeof(QRgb));
    for (const auto &[plain, image] : m_inked)
        bytes += image.sizeInBytes();
    return bytes;
}

const QImage &Sprite::shrunk(double share)
{
    const QImage &plain = m_plain.shrunk(share, Pyramid::whole);
    if (m_ink.isPlain())
        return plain;
    const std::scoped_lock lock(m_mutex);
    QImage &inked = m_inked[&plain];
    if (inked.isNull()) {
        inked = plain.copy();
        applyInk(m_ink, {targetIn(inked).first, size_t(inked.sizeInBytes()) / sizeof(QRgb)});
    }
    return inked;
}

const Sprite::Copy &Sprite::addCopy(QSize size, Gid flips, bool averaged, Copy *spare)
{
    // Averaging all of a large picture would be too slow for each step of a zoom, so a halving stands in for
    // it. In a small one the last row and column would weigh too much, since odd sides are rounded up.
    constexpr QSize smallestHalving(128, 128);
    const QSizeF whole = m_plain.picture().size();
    const QSizeF least = (flips & gid::flipDiagonal ? size.transposed() : size).expandedTo(smallestHalving);
    const double share = std::max(least.width() / whole.width(), least.height() / whole.height());
    QImage image = m_plain.shrunk(averaged ? share : 1, Pyramid::whole);
    if (flips & gid::flipDiagonal)
        image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
    image.mirror(flips & gid::flipX, flips & gid::flipY);
    if (image.size() != size)
        image = averaged ? image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                         : nearestScaled(image, size);

    const int width = size.width();
    const int stride = std::max(width, Copy::widestPadded);
    Copy copy{size, stride, flips, averaged, false, std::vector<QRgb>(size_t(stride) * size.height())};
    copyPixels(sourceIn(image), {copy.pixels.data(), stride}, size);
    applyInk(m_ink, copy.pixels);
    copy.isOpaque = std::ranges::count_if(copy.pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; })
                    == qsizetype(width) * size.height();

    constexpr int many = 48;
    const std::scoped_lock lock(m_mutex);
    if (const Copy *madeMeanwhile = find(size, flips, averaged))
        return *madeMeanwhile;
    if (spare && m_copyCount >= many)
        return *spare = std::move(copy);
    ++m_copyCount;
    copy.older = m_newest;
    return *(m_newest = &m_copies.emplace_front(std::move(copy)));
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
