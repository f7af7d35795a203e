#include "render/frame.h"

#include <QPainter>

void Patch::draw(QPainter &painter, QPoint at) const
{
    for (const QRect &run : runs)
        painter.drawImage(at + run.topLeft(), image, run);
}
