#pragma once

#include "level/layer.h"
#include "render/sprite.h"

#include <QPainter>

#include <optional>

// From a layer's own pixels to a canvas's. A negative scale mirrors.
struct Mapping
{
    QPointF scale{1, 1};
    QPointF shift;

    QPointF map(QPointF point) const { return times(point, scale) + shift; }
    QRectF unmap(const QRectF &area) const;
    QTransform transform() const { return {scale.x(), 0, 0, scale.y(), shift.x(), shift.y()}; }
};

// Draws sprites into an image. Until the first one lands on it, the image may hold anything.
class Canvas
{
public:
    Canvas(QImage &target, Blend blend, bool averaged);

    QRect rect() const { return m_rect; }
    bool isTouched() const { return m_pixels.first; }
    bool isAveraged() const { return m_averaged; }

    // Fills a box whose edges are put on whole pixels, so that neighbours meet without a seam.
    // Returns whether any of it is on the canvas.
    bool draw(Sprite &sprite, const QRectF &box, Gid flips, const Mapping &mapping);

    // For a box that is turned, or stretched by a fraction that should show.
    bool draw(Sprite &sprite, const QRectF &box, Gid flips, const QTransform &toCanvas);

    QPainter &painter();
    PixelTarget pixels();            // To write to directly.
    void setClip(const QRect &area); // Which rect() then is.
    void forget() { m_pixels = {}; } // What has been drawn. It is untouched again.

private:
    void touch(int clearedRows = std::numeric_limits<int>::max()); // The caller must write any rows below.
    void blit(const Sprite::Copy &copy, QPoint corner);
    void stretch(Sprite &sprite, const QRectF &box, Gid flips);

    QImage &m_target;
    QRect m_rect;
    Blend m_blend;
    bool m_averaged;
    PixelTarget m_pixels;
    std::optional<QPainter> m_painter;
};
