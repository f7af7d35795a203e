#include "render/batch.h"

#include "level/parallel.h"
#include "render/canvas.h"

#include <QPaintEngine>

namespace {

std::vector<QRect> bandsOf(const QRegion &region)
{
    constexpr int bandHeight = 128;
    std::vector<QRect> bands;
    for (const QRect &area : region) {
        for (int y = area.top(); y <= area.bottom(); y += bandHeight)
            bands.push_back(QRect(area.x(), y, area.width(), bandHeight) & area);
    }
    return bands;
}

} // namespace

void Batch::add(const Frame &frame)
{
    for (const LayerFrame &layer : frame.layers) {
        for (const Patch &patch : layer.patches)
            add(patch, patch.area.topLeft(), layer.blend);
    }
}

void Batch::drawAndClear(QPainter &painter)
{
    // A window's pixels are an image too. A pixmap's or a printer's can be reached only through the painter.
    const QPaintEngine &engine = *painter.paintEngine();
    const QTransform toDevice = painter.deviceTransform();
    auto *image = engine.paintDevice()->devType() == QInternal::Image
                      ? static_cast<QImage *>(engine.paintDevice())
                      : nullptr;
    if (!image || image->depth() != 32 || toDevice.type() > QTransform::TxTranslate
        || painter.hasClipping()) {
        painter.save();
        draw(painter, {-(1 << 29), -(1 << 29), 1 << 30, 1 << 30});
        painter.restore();
    } else {
        const QPoint origin = toDevice.map(QPoint());
        uchar *pixels = image->bits();
        std::vector<QRect> bands =
            bandsOf(engine.systemClip().isEmpty() ? image->rect() : engine.systemClip() & image->rect());
        inParallel(bands, [&](const QRect &band) {
            QImage part(pixels + band.y() * image->bytesPerLine() + band.x() * sizeof(QRgb), band.width(),
                        band.height(), image->bytesPerLine(), image->format());
            QPainter own(&part);
            own.translate(origin - band.topLeft());
            draw(own, band.translated(-origin));
        });
    }
    m_steps.clear();
}

void Batch::draw(QPainter &painter, const QRect &area) const
{
    for (const Step &step : m_steps) {
        if (!step.area.intersects(area))
            continue;
        if (const QPainter::CompositionMode mode = compositionOf(step.blend);
            painter.compositionMode() != mode)
            painter.setCompositionMode(mode);
        if (!step.patch) {
            painter.fillRect(step.area, step.color);
            continue;
        }
        const QPoint corner = step.area.topLeft();
        const auto drawRuns = [&](const std::vector<QRect> &runs, const QImage &image) {
            for (const QRect &run : runs) {
                if (run.translated(corner).intersects(area))
                    painter.drawImage(corner + run.topLeft(), image, run);
            }
        };
        const QImage &image = step.patch->image;
        drawRuns(step.patch->blendedRuns, image);
        if (!step.patch->opaqueRuns
                 .empty()) { // Seen as a picture without alpha, they are copied and not blended.
            drawRuns(step.patch->opaqueRuns, QImage(image.constBits(), image.width(), image.height(),
                                                    image.bytesPerLine(), QImage::Format_RGB32));
        }
    }
}
