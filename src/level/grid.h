#pragma once

#include <QPolygonF>
#include <QRect>
#include <QTransform>

#include <memory>

struct Level;

// How cells lie in a layer's pixels, for any orientation.
class Grid
{
public:
    static std::unique_ptr<const Grid> of(const Level &level);

    Grid() = default;
    virtual ~Grid() = default;
    Q_DISABLE_COPY_MOVE(Grid)

    virtual QPointF anchor(QPoint cell) const = 0; // Where its tile's bottom-left corner goes.
    virtual QPolygonF outline(QPoint cell) const = 0;
    virtual QPoint cellAt(QPointF point) const = 0;
    virtual QRectF bounds(const QRect &cells) const = 0;
    virtual QTransform objectSpace() const = 0; // From objects' stored coordinates to pixels.

    // Every cell that touches the area, and perhaps a few more.
    QRect cellsNear(const QRectF &area) const;
};
