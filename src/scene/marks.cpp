#include "scene/marks.h"

#include <QPainter>

void drawOutline(QPainter &painter, const QPainterPath &path, const QColor &color, Qt::PenStyle style)
{
    constexpr double farthest = 1e8;
    const QRectF bounds = path.controlPointRect();
    if (!QRectF(-farthest, -farthest, 2 * farthest, 2 * farthest).contains(bounds.adjusted(0, 0, 1, 1)))
        return;
    // Hairlines, which Qt clips before it draws them, however long they are.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.strokePath(path.translated(1, 1), QPen(QColor(0, 0, 0, 130), 0, style));
    painter.strokePath(path, QPen(color, 0, style));
    if (style == Qt::SolidLine) {
        painter.strokePath(path.translated(-1, 0), QPen(color, 0));
        painter.strokePath(path.translated(0, -1), QPen(color, 0));
    }
}

void drawBand(QPainter &painter, const QRectF &area)
{
    QColor fill(selectionColor);
    fill.setAlpha(40);
    QPainterPath path;
    path.addRect(area);
    painter.fillRect(area & QRectF(-1, -1, 1 << 15, 1 << 15), fill);
    drawOutline(painter, path, selectionColor);
}

void drawHandle(QPainter &painter, QPointF place, HandleLook look)
{
    if (!(place.manhattanLength() < 1 << 16))
        return;
    const double unit = painter.device()->devicePixelRatioF();
    const double radius = (look == HandleLook::Faint ? 2.5 : 3.5) * unit;
    const QPointF middle = place.toPoint() + QPointF(0.5, 0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(16, 17, 20, 220), unit));
    painter.setBrush(look == HandleLook::Chosen  ? QColor(selectionColor)
                     : look == HandleLook::Faint ? QColor(255, 255, 255, 150)
                                                 : QColor(Qt::white));
    if (look == HandleLook::Square)
        painter.drawRect(
            QRectF(middle, middle).adjusted(-radius, -radius, radius, radius).adjusted(0.5, 0.5, -0.5, -0.5));
    else
        painter.drawEllipse(middle, radius + 0.5, radius + 0.5);
}

void drawLabel(QPainter &painter, QPointF foot, const QString &text)
{
    if (text.isEmpty() || !(foot.manhattanLength() < 1 << 16))
        return;
    const double unit = painter.device()->devicePixelRatioF();
    const QString line = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 260);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(line) + 10,
                 painter.fontMetrics().height() + 2);
    plate.translate(-plate.width() / 2, -plate.height());
    painter.save();
    painter.translate(foot.toPoint());
    painter.scale(unit, unit);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 17, 20, 200));
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, line);
    painter.restore();
}
