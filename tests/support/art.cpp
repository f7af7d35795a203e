#include "support/art.h"

#include "render/stills.h"

namespace {

Layer &addOnTop(Level &level, LayerKind kind, double speed)
{
    Layer layer = newLayer(level, kind, QString("layer %1").arg(level.nextLayerId));
    layer.speed = {speed, speed};
    return *findLayer(level, addLayer(level, layer, {0, int(level.layers.size())}));
}

} // namespace

QImage filled(QSize size, const QColor &color)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(color);
    return image;
}

QImage gradient(QSize size, int blue)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, qRgb(x, y, blue));
    }
    return image;
}

Level levelWithTiles(QSize cells, QSize view)
{
    Tileset tileset;
    tileset.name = "tiles";
    tileset.tileSize = {16, 16};
    tileset.sheet.path = "/tiles.png";
    tileset.sheet.pixels = filled({96, 16}, Qt::transparent);
    QPainter painter(&tileset.sheet.pixels);
    for (int i = 0; i < 4; ++i)
        painter.drawImage(16 * i, 0, gradient({16, 16}, 50 * (i + 1)));
    painter.fillRect(64, 0, 16, 16, QColor(255, 255, 255, 128));
    painter.setBrush(Qt::yellow);
    painter.drawEllipse(81, 1, 13, 13);
    painter.end();

    Level level;
    level.size = cells;
    level.tileSize = tileset.tileSize;
    level.view = view;
    level.tilesets << tileset;
    return level;
}

Layer &addImageLayer(Level &level, const QImage &pixels, double speed)
{
    Layer &layer = addOnTop(level, LayerKind::Image, speed);
    layer.picture.path = QString("/picture-%1.png").arg(layer.id);
    layer.picture.pixels = pixels;
    return layer;
}

Layer &addTileLayer(Level &level, double speed)
{
    return addOnTop(level, LayerKind::Tiles, speed);
}

Layer &addObjectLayer(Level &level, double speed)
{
    return addOnTop(level, LayerKind::Objects, speed);
}

Object tileObject(Gid gid, QPointF bottomLeft)
{
    Object object;
    object.gid = gid;
    object.position = bottomLeft;
    return object;
}

QImage seenFrom(const Level &level, QPointF cameraCorner, double zoom, double seconds)
{
    Progress progress;
    const QSize view = gameView(level);
    return renderGameView(level, cameraCorner + halfOf(view), view, zoom, seconds, progress);
}

int largestDifference(const QImage &a, const QImage &b)
{
    int largest = 0;
    for (qsizetype i = 0; i < a.sizeInBytes(); ++i)
        largest = std::max(largest, std::abs(a.constBits()[i] - b.constBits()[i]));
    return largest;
}
