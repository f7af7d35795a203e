#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

// What tools draw over the level. Coordinates are the painter's: device pixels.

constexpr double grabReach = 6; // Widget px within which the pointer takes hold of a handle or a line.
constexpr QRgb selectionColor = 0xff5aa9ff;

// Light over dark, so that it shows on any colour.
void drawOutline(QPainter &painter, const QPainterPath &path, const QColor &color,
                 Qt::PenStyle style = Qt::SolidLine);
void drawBand(QPainter &painter, const QRectF &area);

enum class HandleLook { Square, Round, Chosen, Faint };
void drawHandle(QPainter &painter, QPointF place, HandleLook look);

// Plain text on a dark plate, whose bottom edge has its middle there.
void drawLabel(QPainter &painter, QPointF foot, const QString &text);
