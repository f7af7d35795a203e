#pragma once

#include "render/content.h"

bool drawsAlike(const Level &a, const Level &b); // Their grids and tilesets are the same.

// The one way a leaf layer becomes pixels. It paints any rectangle of the layer's own plane:
// device pixels, counted from the layer's point (0, 0), with the loops unrolled.
class LayerPainter
{
public:
    // Keeps the layer, and the level without its layers. `levelBounds` is pixelBounds(level).
    LayerPainter(const Level &level, const Layer &layer, const QRectF &levelBounds, const Style &style);
    ~LayerPainter() = default;
    Q_DISABLE_COPY_MOVE(LayerPainter)

    const Style &style() const { return m_style; }
    void setStyle(const Style &style);

    // Follows an edit. Returns the parts of the plane that have changed, or nothing if it takes a new
    // painter.
    std::optional<QList<QRectF>> follow(const Level &level, const Layer &layer, const QRectF &levelBounds);

    // The plane's picture recurs after this many device px along the axis; 0 if it does not.
    double recurrence(Axis axis) const;
    bool mayShowIn(const QRectF &area) const;

    // The layer's own picture, if it is all there is in the area and needs no scaling or tinting.
    QImage unchangedPixels(const QRectF &area) const;

    // Returns false, leaving the target in any state, if the area is empty. Narrows `span` to when the result
    // holds. Several threads may paint at once.
    bool paint(QImage &target, QPointF corner, qint64 time, Span &span);

    void trim() { m_content->trim(); }

private:
    QPointF scale() const; // Device px per pixel of the layer's.
    int oversampling() const;
    std::pair<double, double> repeatsIn(Axis axis, const QRectF &area) const;
    bool paintRepeats(QImage &target, QPointF corner, int magnified, qint64 time, Span &span);

    Level m_level;
    Layer m_layer;
    std::optional<Land> m_land;
    PerAxis<Loop> m_loops;
    Style m_style;
    std::unique_ptr<Content> m_content;
};
