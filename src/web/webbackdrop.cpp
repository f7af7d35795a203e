#include "motion/parallax.h"
#include "render/layerpainter.h"
#include "web/weblevel.h"

#include <QFileInfo>

void bakeBackdrop(WebLevel &web, WebLayer &layer)
{
    Layer source = *layer.flat.layer;
    if (source.picture.pixels.isNull()) {
        layer.loops = {};
        return;
    }
    const double scale = layer.finish.scale;
    source.period /= layer.scale;
    source.scale = scale;
    source.blend = Blend::Normal;
    const Style style{1, {layer.finish.tint}};
    const QRectF bounds = web.play.world().bounds();
    const LayerPainter looping(web.level, source, bounds, style);

    // A loop that is short, or not a whole number of pixels long, is painted several times over, as the
    // editor does it.
    QPointF size;
    for (const Axis axis : bothAxes) {
        Loop &loop = layer.loops[axis];
        const double period = loop.period * scale;
        const double recurrence = looping.recurrence(axis);
        const double length =
            (loop.repeats ? loop.length : along(QSizeF(source.picture.size()), axis)) * scale;
        const bool isWhole =
            std::abs(period - std::round(period)) < 1e-6 && std::abs(length - std::round(length)) < 1e-6;
        source.loop[axis] = loop.repeats && recurrence <= 2 * Atlas::largestSide && (period < 64 || !isWhole);
        along(size, axis) = source.loop[axis] ? std::ceil(recurrence - 1e-6) : snapped(length);
        loop = source.loop[axis] ? Loop{true, false, 0, recurrence, recurrence}
                                 : Loop{loop.repeats, loop.mirrors, 0, period, length};
    }

    LayerPainter painter(web.level, source, bounds, style);
    const QString name =
        source.picture.path.isEmpty() ? source.name : QFileInfo(source.picture.path).completeBaseName();
    const QRect all(0, 0, floorToInt(size.x()), floorToInt(size.y()));
    for (int y = 0; y < all.height(); y += Atlas::largestSide) {
        for (int x = 0; x < all.width(); x += Atlas::largestSide) {
            const QRect part = QRect(x, y, Atlas::largestSide, Atlas::largestSide) & all;
            QImage pixels(part.size(), QImage::Format_ARGB32_Premultiplied);
            if (pixels.isNull())
                throw std::bad_alloc();
            web.progress.advance(0);
            if (Span span; painter.paint(pixels, part.topLeft(), 0, span))
                addSprite(web, layer, {web.atlas.addPicture({pixels, {}}, name), part.topLeft()});
        }
    }
}
