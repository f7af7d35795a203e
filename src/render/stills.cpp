#include "render/stills.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/grid.h"
#include "level/objects.h"
#include "level/region.h"
#include "motion/parallax.h"
#include "render/batch.h"

#include <QLocale>

namespace {

QImage renderShot(const Level &level, Shot shot, QSize size, const QColor &background,
                  Compositor::Extras extras, Progress &progress)
{
    if (qint64(size.width()) * size.height() > capacity::pixels) {
        throw Error(Error::tr("a picture of %1 x %2 is over the limit of %3 pixels")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(QLocale().toString(capacity::pixels)));
    }
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(background.isValid() ? background : Qt::transparent);

    Compositor compositor;
    compositor.setLevel(level, extras);
    // A piece at a time, which bounds the cache and keeps QPainter's coordinates small.
    constexpr int piece = 4 * Block::side;
    const QPointF frameCorner = shot.frameCorner;
    progress.expect(qint64(size.width()) * size.height());
    for (int x = 0; x < size.width(); x += piece) {
        for (int y = 0; y < size.height(); y += piece) {
            const QRect area = QRect(x, y, piece, piece) & picture.rect();
            QImage window(picture.scanLine(y) + x * sizeof(QRgb), area.width(), area.height(),
                          picture.bytesPerLine(), picture.format());
            shot.frameCorner = frameCorner - area.topLeft();
            const Frame frame = compositor.compose(shot, area.size());
            Batch batch;
            batch.add(frame);
            QPainter painter(&window);
            batch.drawAndClear(painter);
            progress.advance(qint64(area.width()) * area.height());
        }
    }
    return picture;
}

// With the camera on the parallax origin every layer lies at its plain offset.
Shot flatShot(const Level &level, QPointF corner, double zoom, double seconds)
{
    return {level.parallaxOrigin, {}, (level.parallaxOrigin - corner) * zoom, zoom, seconds};
}

// The area that Tiled's tmxrasterizer draws.
QRectF wholeCanvas(const Level &level)
{
    const QList<FlatLayer> layers = flatten(level);
    QRect cells(QPoint(), level.size);
    if (level.infinite) {
        cells = {};
        for (const FlatLayer &flat : layers) {
            for (const QRect &chunk : flat.layer->cells.chunks())
                cells |= chunk.translated(flat.layer->firstCell);
        }
    }
    const QRectF map = Grid::of(level)->bounds(cells.isEmpty() ? QRect(0, 0, 1, 1) : cells);
    QRectF canvas = map;
    for (const FlatLayer &flat : layers) {
        const Layer &layer = *flat.layer;
        if (layer.kind == LayerKind::Tiles)
            canvas |= map.translated(flat.offset);
        if (layer.kind != LayerKind::Image || layer.picture.pixels.isNull())
            continue;
        QRectF picture(flat.offset, QSizeF(layer.picture.size()) * layer.scale);
        if (layer.loop.x)
            picture = {map.x(), picture.y(), map.width(), picture.height()};
        if (layer.loop.y)
            picture = {picture.x(), map.y(), picture.width(), map.height()};
        canvas |= picture;
    }
    return {QPointF(std::floor(canvas.left()), std::floor(canvas.top())),
            QPointF(std::ceil(canvas.right()), std::ceil(canvas.bottom()))};
}

// Keeps one cell in each square of so many, enlarged to cover it.
void thinOut(Layer &layer, const Grid &grid, int step)
{
    const auto coarse = [step](QPoint cell) {
        return QPoint(floorToInt(1.0 * cell.x() / step), floorToInt(1.0 * cell.y() / step));
    };
    const Cells cells = std::exchange(layer.cells, {});
    const QRect all = cells.bounds().translated(layer.firstCell);
    rewrite(layer.cells, rectangleRegion({coarse(all.topLeft()), coarse(all.bottomRight())}),
            [&](QPoint cell, Gid) { return cells.at(cell * step - layer.firstCell); });
    layer.firstCell = {};
    layer.offset += grid.objectSpace().map(QPointF()) * (1 - step) * layer.scale;
    layer.scale *= step;
}

} // namespace

QSize scaledSize(QSize view, double zoom)
{
    return QSize(floorToInt(snapped(view.width() * zoom)), floorToInt(snapped(view.height() * zoom)))
        .expandedTo({1, 1});
}

Shot gameShot(QPointF camera, QSize view, double zoom, double seconds)
{
    return {camera, {}, halfOf(scaledSize(view, zoom)), zoom, seconds};
}

QImage renderGameView(const Level &level, QPointF camera, QSize view, double zoom, double seconds,
                      Progress &progress)
{
    return renderShot(level, gameShot(camera, view, zoom, seconds), scaledSize(view, zoom), level.background,
                      {}, progress);
}

QImage renderWhole(const Level &level, double zoom, double seconds, Progress &progress)
{
    const QRectF canvas = wholeCanvas(level);
    const QSize size = scaledSize({floorToInt(canvas.width()), floorToInt(canvas.height())}, zoom);
    return renderShot(level, flatShot(level, canvas.topLeft(), zoom, seconds), size, {}, {}, progress);
}

QImage renderOverview(const Level &level, QSizeF room)
{
    const QRectF map = pixelBounds(level);
    const double zoom = std::min(room.width() / map.width(), room.height() / map.height());
    Progress unwatched;
    return renderShot(level, flatShot(level, map.topLeft(), zoom, 0),
                      (map.size() * zoom).toSize().expandedTo({1, 1}), {}, {.placeholders = true}, unwatched);
}

QImage renderPlayfield(const Level &level, QSize size)
{
    const QRect cells = cellBounds(level);
    const QRectF map = pixelBounds(level);
    constexpr double cellsPerPixel = 4;
    const double crowding =
        1.0 * cells.width() * cells.height() / size.width() / size.height() / cellsPerPixel;
    const int step = floorToInt(std::sqrt(crowding)) | 1; // Odd, so that staggered rows still take turns.
    const auto grid = Grid::of(level);
    Level playfield = level;
    for (const FlatLayer &flat : flatten(level)) {
        Layer &layer = *findLayer(playfield, flat.layer->id);
        layer.visible &= layer.isGroup() || flat.speed.x() == 1;
        if (layer.visible && step > 1 && !layer.cells.isEmpty())
            thinOut(layer, *grid, step);
    }
    const double zoom = std::sqrt(2.0 * size.width() * size.height() / map.width() / map.height());
    Progress unwatched;
    return renderShot(playfield, flatShot(level, map.topLeft(), zoom, 0),
                      (map.size() * zoom).toSize().expandedTo({1, 1}), {}, {.levelBounds = map}, unwatched)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage renderThumbnail(const Level &level, const Layer &layer, QSize size)
{
    Level alone = level;
    alone.layers = {layer};
    alone.layers[0].visible = true;
    QRectF content;
    forEachLayer(alone.layers, [](Layer &each) { each.loop = {}; });
    for (const FlatLayer &flat : flatten(alone))
        content |= contentBounds(alone, flat);
    if (content.isEmpty())
        return {};

    // Of a long layer it shows the bottom-left, where a side-scroller starts, and enough to recognise.
    const double widest =
        std::max<double>(layer.picture.size().width() * layer.scale, 48.0 * level.tileSize.width());
    const double width = std::min({content.width(), std::max(content.height() * 3, widest / 4), widest});
    const double height = std::min(content.height(), widest);
    const double zoom = std::min(size.width() / width, size.height() / height);
    Progress unwatched;
    return renderShot(alone, flatShot(alone, {content.left(), content.bottom() - height}, zoom, 0),
                      scaledSize({floorToInt(width), floorToInt(height)}, zoom), {}, {.placeholders = true},
                      unwatched);
}
