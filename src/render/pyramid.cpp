#include "render/pyramid.h"

#include "render/scaling.h"

#include <QTransform>

namespace {

constexpr QSize regionSize(128, 32);

QSize regionsIn(QSize pixels)
{
    return {(pixels.width() - 1) / regionSize.width() + 1, (pixels.height() - 1) / regionSize.height() + 1};
}

size_t regionCount(QSize pixels)
{
    return size_t(regionsIn(pixels).width()) * regionsIn(pixels).height();
}

// With the pixels around it, which smooth scaling reads.
QRect pixelsIn(const QImage &image, const QRectF &part)
{
    const QRectF exact = QTransform::fromScale(image.width(), image.height()).mapRect(part);
    return exact.toAlignedRect().adjusted(-2, -2, 2, 2) & image.rect();
}

// Whether holds(index, pixels) is true of all the regions that touch the area.
template<typename Holds>
bool allRegionsIn(const QImage &image, const QRect &area, Holds holds)
{
    const auto [width, height] = regionSize;
    for (int row = area.top() / height; row * height <= area.bottom(); ++row) {
        for (int column = area.left() / width; column * width <= area.right(); ++column) {
            if (!holds(size_t(row) * regionsIn(image.size()).width() + column,
                       QRect(column * width, row * height, width, height) & image.rect()))
                return false;
        }
    }
    return true;
}

bool isAllClear(const QImage &image, const QRect &area)
{
    const PixelSource pixels = sourceIn(image).from(area.x(), area.y());
    QRgb any = 0;
    for (int y = 0; y < area.height() && any == 0; ++y) {
        for (int x = 0; x < area.width(); ++x)
            any |= pixels[y][x];
    }
    return any == 0;
}

} // namespace

Pyramid::Halving::Halving(QSize size, Halving *larger)
    : image(size, QImage::Format_ARGB32_Premultiplied), pixels(targetIn(image)), larger(larger),
      regions(regionCount(size))
{
    if (image.isNull())
        throw std::bad_alloc();
}

Pyramid::Pyramid(const QImage &picture) : m_picture(picture), m_regions(regionCount(picture.size())) {}

qsizetype Pyramid::bytes() const
{
    qsizetype bytes = m_picture.isDetached() ? m_picture.sizeInBytes() : 0;
    for (const auto &[times, halving] : m_halvings)
        bytes += halving.image.sizeInBytes();
    return bytes;
}

const QImage &Pyramid::shrunk(double share, const QRectF &part)
{
    Halving *halving = nullptr;
    QSize size = m_picture.size();
    for (int times = 1; share <= 0.5 && size != QSize(1, 1); share *= 2, ++times) {
        size = halvedSize(size);
        const std::scoped_lock lock(m_mutex);
        halving = &m_halvings.try_emplace(times, size, halving).first->second;
    }
    if (!halving)
        return m_picture;
    prepare(*halving, pixelsIn(halving->image, part));
    return halving->image;
}

bool Pyramid::isClearIn(const QRectF &part)
{
    return allRegionsIn(m_picture, pixelsIn(m_picture, part), [&](size_t index, const QRect &pixels) {
        if (m_regions[index] == Region::Unknown)
            m_regions[index] = isAllClear(m_picture, pixels) ? Region::Clear : Region::Filled;
        return m_regions[index] == Region::Clear;
    });
}

void Pyramid::prepare(Halving &halving, const QRect &area)
{
    const QImage &larger = halving.larger ? halving.larger->image : m_picture;
    allRegionsIn(halving.image, area, [&](size_t index, const QRect &pixels) {
        std::call_once(halving.regions[index], [&] {
            const QRect from = QRect(pixels.topLeft() * 2, pixels.size() * 2) & larger.rect();
            if (halving.larger)
                prepare(*halving.larger, from);
            halvePixels(sourceIn(larger).from(from.x(), from.y()),
                        halving.pixels.from(pixels.x(), pixels.y()), from.size());
        });
        return true;
    });
}
