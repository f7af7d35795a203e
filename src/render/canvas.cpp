#include "render/canvas.h"

#include "motion/parallax.h"
#include "render/scaling.h"

namespace {

constexpr double largestBox = 1e9; // Pixels. One that is larger is not drawn.

QPainter::CompositionMode compositionOf(Blend blend)
{
    using enum QPainter::CompositionMode;
    constexpr std::array modes{
        CompositionMode_SourceOver, CompositionMode_Plus,       CompositionMode_Multiply,
        CompositionMode_Screen,     CompositionMode_Overlay,    CompositionMode_Darken,
        CompositionMode_Lighten,    CompositionMode_ColorDodge, CompositionMode_ColorBurn,
        CompositionMode_HardLight,  CompositionMode_SoftLight,  CompositionMode_Difference,
        CompositionMode_Exclusion};
    return modes[size_t(blend)];
}

} // namespace

QRectF Mapping::unmap(const QRectF &area) const
{
    const QPointF inverse(1 / scale.x(), 1 / scale.y());
    return QRectF(times(area.topLeft() - shift, inverse), times(area.bottomRight() - shift, inverse))
        .normalized();
}

Canvas::Canvas(QImage &target, Blend blend, bool averaged)
    : m_target(target), m_rect(target.rect()), m_blend(blend), m_averaged(averaged)
{}

bool Canvas::draw(Sprite &sprite, const QRectF &box, Gid flips, const Mapping &mapping)
{
    const QPointF a = mapping.map(box.topLeft());
    const QPointF b = mapping.map(box.bottomRight());
    const double left = snapped(std::min(a.x(), b.x()));
    const double right = snapped(std::max(a.x(), b.x()));
    const double top = snapped(std::min(a.y(), b.y()));
    const double bottom = snapped(std::max(a.y(), b.y()));
    if (!(left < right && top < bottom && right > m_rect.left() && bottom > m_rect.top()
          && left <= m_rect.right() && top <= m_rect.bottom()))
        return false;
    flips ^= (a.x() > b.x() ? gid::flipX : 0) | (a.y() > b.y() ? gid::flipY : 0);

    constexpr double largestCopy = 192 * 192; // Pixels. Larger sprites are scaled as they are drawn.
    const QRectF placed(left, top, right - left, bottom - top);
    if (placed.width() * placed.height() <= largestCopy) {
        Sprite::Copy spare;
        blit(sprite.copy({int(right - left), int(bottom - top)}, flips, m_averaged, &spare),
             {int(left), int(top)});
    } else if (flips & gid::flipDiagonal || !(placed.width() + placed.height() < largestBox)) {
        return draw(sprite, placed, flips, QTransform());
    } else {
        stretch(sprite, placed, flips);
    }
    return true;
}

bool Canvas::draw(Sprite &sprite, const QRectF &box, Gid flips, const QTransform &toCanvas)
{
    QTransform unitToCanvas = QTransform::fromTranslate(-0.5, -0.5);
    if (flips & gid::flipDiagonal)
        unitToCanvas *= QTransform(0, 1, 1, 0, 0, 0);
    unitToCanvas *=
        QTransform(flips & gid::flipX ? -box.width() : box.width(), 0, 0,
                   flips & gid::flipY ? -box.height() : box.height(), box.center().x(), box.center().y());
    unitToCanvas *= toCanvas;
    const QRectF reach = unitToCanvas.mapRect(QRectF(0, 0, 1, 1));
    if (!(reach.width() + reach.height() < largestBox) || !reach.intersects(m_rect))
        return false;

    const double share =
        std::max(std::hypot(unitToCanvas.m11(), unitToCanvas.m12()) / sprite.size().width(),
                 std::hypot(unitToCanvas.m21(), unitToCanvas.m22()) / sprite.size().height());
    const QImage &image = sprite.shrunk(m_averaged ? share : 1);
    const QTransform imageToCanvas =
        QTransform::fromScale(1.0 / image.width(), 1.0 / image.height()) * unitToCanvas;

    // QPainter is only exact near the canvas, so it is given just the part that shows.
    const QRectF shown = imageToCanvas.inverted().mapRect(QRectF(m_rect)).adjusted(-2, -2, 2, 2);
    const QRect part = (shown & QRectF(image.rect())).toAlignedRect();
    if (part.isEmpty())
        return false;
    QPainter &onto = painter();
    onto.setRenderHint(QPainter::SmoothPixmapTransform, m_averaged);
    onto.setTransform(imageToCanvas);
    onto.drawImage(part.topLeft(), image, part);
    onto.resetTransform();
    return true;
}

QPainter &Canvas::painter()
{
    touch();
    if (!m_painter) {
        m_painter.emplace(&m_target).setCompositionMode(compositionOf(m_blend));
        m_painter->setClipRect(m_rect);
    }
    return *m_painter;
}

PixelTarget Canvas::pixels()
{
    touch();
    return m_pixels;
}

void Canvas::setClip(const QRect &area)
{
    m_rect = area & m_target.rect();
    if (m_painter)
        m_painter->setClipRect(m_rect);
}

void Canvas::touch(int clearedRows)
{
    if (isTouched())
        return;
    m_pixels = targetIn(m_target);
    clearPixels(m_pixels, {m_target.width(), std::min(clearedRows, m_target.height())});
}

void Canvas::blit(const Sprite::Copy &copy, QPoint corner)
{
    touch();
    const QRect part = QRect(corner, copy.size) & m_rect;
    const PixelSource from = copy.source().from(part.x() - corner.x(), part.y() - corner.y());
    blendPixels(from, m_pixels.from(part.x(), part.y()), part.size(), m_blend, copy.isOpaque);
}

void Canvas::stretch(Sprite &sprite, const QRectF &box, Gid flips)
{
    const QRect part = (box & m_rect).toRect();
    const QRectF turned(
        flips & gid::flipX ? box.right() : box.left(), flips & gid::flipY ? box.bottom() : box.top(),
        flips & gid::flipX ? -box.width() : box.width(), flips & gid::flipY ? -box.height() : box.height());
    const double share = std::max(box.width() / sprite.size().width(), box.height() / sprite.size().height());
    const Mapping fromShares{{turned.width(), turned.height()}, turned.topLeft()};
    const double blur = m_averaged ? std::max(4.0, 2 * share) : 0; // How far off a pixel still has a say.

    // The first thing on a canvas is written to it, which spares clearing it and blending.
    const bool isFirst = !isTouched() && part == m_target.rect();
    std::optional<Stretcher> stretcher;
    constexpr int bandHeight = 32;
    for (int top = part.top(); top <= part.bottom(); top += bandHeight) {
        const QRect band = QRect(part.x(), top, part.width(), bandHeight) & part;
        const QRectF shares = fromShares.unmap(QRectF(band).adjusted(-blur, -blur, blur, blur));
        if (sprite.withoutInk().isClearIn(shares)) {
            if (isFirst && isTouched())
                clearPixels(m_pixels.from(0, top), band.size());
            continue;
        }
        touch(isFirst ? top : m_target.height());
        const QImage &picture = sprite.withoutInk().shrunk(m_averaged ? share : 1, shares);
        if (!stretcher)
            stretcher.emplace(picture, turned, part.x(), part.width(), m_averaged);
        for (int y = band.top(); y <= band.bottom(); ++y) {
            const PixelSource row{stretcher->row(y, sprite.ink()).data()};
            if (isFirst)
                copyPixels(row, m_pixels.from(0, y), {part.width(), 1});
            else
                blendPixels(row, m_pixels.from(part.x(), y), {part.width(), 1}, m_blend);
        }
    }
}
