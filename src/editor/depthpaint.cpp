#include "editor/depthview.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "scene/marks.h"

#include <QPainter>

namespace {

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

void paintDepthCamera(QPainter &painter, QPointF eye, double lens, const QColor &color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(eye + QPointF(-24, -6), QSizeF(16, 12)), 2, 2);
    painter.drawEllipse(eye + QPointF(-20.5, -10), 3.2, 3.2);
    painter.drawEllipse(eye + QPointF(-12.5, -10.5), 3.8, 3.8);
    painter.drawPolygon(QPolygonF({{-7, -2}, {0, -lens / 2}, {0, lens / 2}, {-7, 2}}).translated(eye));
}

} // namespace

void DepthView::paintEvent(QPaintEvent *)
{
    m_glimpses.catchUp();
    const QList<DepthLayout::Plane> &planes = arrangement().planes();
    if (planes.isEmpty()) {
        paintAdvice(*this, tr("Layers stand here by their distance from the camera.\nDrop pictures on the "
                              "scene to add backdrops."));
        return;
    }
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintSpace(painter);
    paintRuler(painter);
    const QSet<LayerId> selected = selectedPlanes();
    for (const DepthLayout::Plane &plane : planes)
        paintCard(painter, plane, selected.contains(plane.id));
    for (const DepthLayout::Plane &plane : planes) {
        if (!plane.label.isNull())
            paintLabel(painter, plane, selected.contains(plane.id));
    }
}

void DepthView::paintSpace(QPainter &painter) const
{
    const DepthLayout &space = arrangement();
    const QColor accent = palette().link().color();
    const QColor quiet = palette().placeholderText().color();
    const QPointF eye = space.eye();
    const double lens = space.coneHeight(eye.x());
    const double infinity = space.xOf(0);
    const QRectF backwards(QPointF(infinity, space.stage().top()), space.stage().bottomRight());
    painter.fillRect(backwards, QBrush(withAlpha(quiet, 45), Qt::BDiagPattern));

    QLinearGradient light(eye, {infinity, eye.y()});
    light.setColorAt(0, withAlpha(accent, 70));
    light.setColorAt(1, withAlpha(accent, 8));
    painter.setBrush(light);
    painter.setPen(withAlpha(accent, 70));
    painter.drawPolygon(QPolygonF({eye - QPointF(0, lens / 2), backwards.topLeft(), backwards.bottomLeft(),
                                   eye + QPointF(0, lens / 2)}));
    paintDepthCamera(painter, eye, lens, hasFocus() ? accent : quiet);

    for (const double speed : {1.0, 0.0}) {
        const double x = std::floor(space.xOf(speed)) + 0.5;
        painter.setPen(QPen(withAlpha(speed == 1 ? accent : quiet, 170), 1, Qt::DashLine));
        painter.drawLine(QLineF(x, space.stage().top(), x, space.ruler().top()));
    }
}

// The marks that matter most come first, and the others go where there is room.
void DepthView::paintRuler(QPainter &painter) const
{
    const DepthLayout &space = arrangement();
    const QRectF ruler = space.ruler();
    painter.fillRect(ruler, palette().alternateBase());
    QList<std::pair<double, QString>> marks{
        {1, tr("1× playfield")}, {0, tr("0× ∞")}, {-2.4, tr("backwards")}};
    for (const double speed : {0.5, 2.0, 0.25, 0.1, 5.0})
        marks.emplaceBack(speed, QString("%L1×").arg(speed));
    QRegion taken;
    for (const auto &[speed, text] : std::as_const(marks)) {
        const double x = std::floor(space.xOf(speed)) + 0.5;
        const double half = fontMetrics().horizontalAdvance(text) / 2.0 + 2;
        const QRect box = QRectF(x - half, ruler.top() + 1, 2 * half, ruler.height()).toRect();
        if (taken.intersects(box))
            continue;
        taken += box;
        painter.setPen(speed == 1 ? palette().link().color() : palette().placeholderText().color());
        painter.drawText(box, Qt::AlignCenter, text);
        if (speed >= 0)
            painter.drawLine(QLineF(x, ruler.top() - 1, x, ruler.top() + 2));
    }
}

void DepthView::paintCard(QPainter &painter, const DepthLayout::Plane &plane, bool isSelected) const
{
    const QPolygonF &card = plane.card;
    const bool isLit = isSelected || plane.id == m_hovered;
    const QColor edge =
        isSelected ? QColor(selectionColor) : withAlpha(palette().text().color(), isLit ? 255 : 120);
    painter.save();
    if (!plane.label.isNull()) {
        const bool isAbove = plane.label.top() < card[0].y();
        const QPointF foot = isAbove ? (card[0] + card[1]) / 2 : (card[2] + card[3]) / 2;
        painter.setPen(withAlpha(edge, isLit ? 255 : 80));
        painter.drawLine(foot, {std::max(plane.label.left() + 6, std::min(foot.x(), plane.label.right() - 6)),
                                isAbove ? plane.label.bottom() : plane.label.top()});
    }
    painter.setOpacity(plane.visible ? 1 : 0.3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(150, 160, 180, 28)); // Glass, on which both pale clouds and dark grass show.
    painter.drawPolygon(card);
    const QPointF across = card[1] - card[0];
    painter.setTransform({across.x(), across.y(), 0, card[3].y() - card[0].y(), card[0].x(), card[0].y()});
    painter.drawImage(QRectF(0, 0, 1, 1), m_glimpses.of(plane.id));
    painter.resetTransform();
    painter.setOpacity(1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(edge, isSelected ? 2 : 1, plane.visible ? Qt::SolidLine : Qt::DotLine));
    painter.drawPolygon(card);
    if (plane.locked)
        icon("locked").paint(&painter, QRect(card[1].toPoint() + QPoint(-14, 4), QSize(12, 12)));
    painter.restore();
}

void DepthView::paintLabel(QPainter &painter, const DepthLayout::Plane &plane, bool isSelected) const
{
    const QColor plate = palette().color(isSelected ? QPalette::Highlight : QPalette::Window);
    painter.setPen(plane.id == m_hovered ? palette().text().color()
                   : isSelected          ? plate
                                         : palette().midlight().color());
    painter.setBrush(plate);
    painter.drawRoundedRect(plane.label, 3, 3);

    const QRectF inside = plane.label.adjusted(5, 0, -5, 0);
    const QString speed = plane.speedText();
    const int room = int(inside.width()) + 2 - fontMetrics().horizontalAdvance(' ' + speed);
    const QColor ink = isSelected ? palette().highlightedText().color() : palette().text().color();
    painter.setPen(withAlpha(ink, plane.visible ? 255 : 130));
    painter.drawText(inside, Qt::AlignVCenter, fontMetrics().elidedText(plane.name, Qt::ElideRight, room));
    painter.setPen(withAlpha(ink, 170));
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, speed);
}
