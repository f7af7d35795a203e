#include "render/canvas.h"

#include "motion/parallax.h"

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
    if ((right - left) * (bottom - top) > largestCopy)
        return draw(sprite, {left, top, right - left, bottom - top}, flips, QTransform());
    blit(sprite.copy({int(right - left), int(bottom - top)}, flips, m_averaged), {int(left), int(top)});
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
    constexpr double farthest = 1e9;
    if (!(reach.width() + reach.height() < farthest) || !reach.intersects(m_rect))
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

QRgb *Canvas::row(int y)
{
    touch();
    return m_pixels + y * m_stride;
}

void Canvas::setClip(const QRect &area)
{
    m_rect = area & m_target.rect();
    if (m_painter)
        m_painter->setClipRect(m_rect);
}

void Canvas::touch()
{
    if (m_pixels)
        return;
    m_target.fill(0);
    m_pixels = reinterpret_cast<QRgb *>(m_target.bits());
    m_stride = m_target.bytesPerLine() / qsizetype(sizeof(QRgb));
}

// Far out, a tile is a few pixels, and a call to QPainter costs many times more than they do.
void Canvas::blit(const Sprite::Copy &copy, QPoint corner)
{
    constexpr int widestByHand = 16;
    if (m_blend != Blend::Normal || (!copy.isOpaque && copy.size.width() > widestByHand)) {
        painter().drawImage(corner, copy.image);
        return;
    }
    touch();
    const int left = std::max(corner.x(), m_rect.left());
    const int top = std::max(corner.y(), m_rect.top());
    const int width = std::min(corner.x() + copy.size.width(), m_rect.right() + 1) - left;
    const int bottom = std::min(corner.y() + copy.size.height(), m_rect.bottom() + 1);
    const QRgb *from = copy.pixels + qsizetype(top - corner.y()) * copy.size.width() + (left - corner.x());
    for (int y = top; y < bottom; ++y, from += copy.size.width()) {
        QRgb *to = m_pixels + y * m_stride + left;
        if (copy.isOpaque) {
            std::copy_n(from, width, to);
            continue;
        }
        for (int x = 0; x < width; ++x)
            to[x] = from[x] + faded(to[x], 255 - qAlpha(from[x]));
    }
}
