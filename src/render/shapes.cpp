#include "render/shapes.h"

#include "motion/outlines.h"

#include <QPainter>
#include <QPainterPath>

namespace {

void drawText(QPainter &painter, const Text &text, const QRectF &box)
{
    QFont font(text.fontFamily);
    font.setPixelSize(std::max(1, text.pixelSize));
    font.setBold(text.bold);
    font.setItalic(text.italic);
    font.setUnderline(text.underline);
    font.setStrikeOut(text.strikeOut);
    font.setKerning(text.kerning);
    constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array down{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    QTextOption option(across[size_t(text.across)] | down[size_t(text.down)]);
    option.setWrapMode(text.wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    painter.setFont(font);
    painter.setPen(text.color);
    painter.drawText(box, text.words, option);
}

} // namespace

void drawShape(QPainter &painter, const Object &object, const ObjectFrame &frame, QColor color,
               double opacity)
{
    constexpr double largest = 1e8; // Device px.
    if (const QRectF bounds = frame.bounds(); !(bounds.width() + bounds.height() < largest))
        return;
    painter.save();
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity * object.opacity);
    if (object.text) {
        painter.setTransform(frame.toLayer);
        drawText(painter, *object.text, frame.box);
    } else {
        QPainterPath path;
        constexpr double markerRadius = 5;
        if (object.shape == Shape::Point || frame.box.isNull())
            path.addEllipse(frame.toLayer.map(QPointF()), markerRadius, markerRadius);
        else
            path = frame.toLayer.map(outlineOf(object, frame.box));
        if (!color.isValid())
            color = QColor(255, 255, 255);
        // A zone lies over much of the level, and must not tint it.
        if (object.shape != Shape::Polyline && !isClass(object.className, "camera"))
            painter.fillPath(path, QColor(color.red(), color.green(), color.blue(), 45));
        // Hairlines, which Qt clips before it draws them, however long they are.
        for (const double side : {-1.0, 1.0})
            painter.strokePath(path.translated(side, side), QPen(QColor(0, 0, 0, 190), 0));
        painter.strokePath(path, QPen(color, 0));
    }
    painter.restore();
}
