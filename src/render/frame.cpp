#include "render/frame.h"

#include <QPainter>

void Patch::draw(QPainter &painter, QPoint at) const
{
    for (const QRect &run : blendedRuns)
        painter.drawImage(at + run.topLeft(), image, run);
    if (opaqueRuns.empty())
        return;
    // Seen as a picture without alpha, the same pixels are copied and not blended.
    const QImage solid(image.constBits(), image.width(), image.height(), image.bytesPerLine(),
                       QImage::Format_RGB32);
    for (const QRect &run : opaqueRuns)
        painter.drawImage(at + run.topLeft(), solid, run);
}
