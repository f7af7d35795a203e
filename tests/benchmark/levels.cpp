#include "benchmark/benchmark.h"
#include "level/region.h"
#include "support/art.h"

#include <QPainter>
#include <QRandomGenerator>

namespace {

constexpr QSize fullScreen(1920, 1080);

// Soft-edged hills from that share of the height down.
void addHills(Level &level, double speed, double top)
{
    QImage picture = filled(fullScreen, Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromHsvF(float(speed / 2), 0.5, 0.75));
    painter.drawRect(QRectF(0, fullScreen.height() * top, fullScreen.width(), fullScreen.height()));
    for (int x = 0; x <= fullScreen.width(); x += 240)
        painter.drawEllipse(QPointF(x, fullScreen.height() * top), 120, 80);
    painter.end();
    Layer &layer = addImageLayer(level, picture, speed);
    layer.speed.setY(1);
    layer.offset.setY(0);
    layer.loop.x = true;
}

void addScatter(Level &level, double speed, double share)
{
    QRandomGenerator random(level.nextLayerId);
    rewrite(addTileLayer(level, speed).cells, rectangleRegion({{}, level.size}),
            [&](QPoint, Gid) { return random.bounded(1.0) < share ? 6 : 0; });
}

} // namespace

Level tileLevel(QSize cells)
{
    Level level = levelWithTiles(cells, {800, 450});
    QRandomGenerator random(1);
    const auto addSolid = [&](double speed, const std::function<bool(QPoint)> &holdsTile) {
        rewrite(addTileLayer(level, speed).cells, rectangleRegion({{}, cells}),
                [&](QPoint cell, Gid) { return holdsTile(cell) ? random.bounded(1, 5) : 0; });
    };
    addSolid(0.5, [](QPoint) { return true; });
    addSolid(1, [&](QPoint cell) {
        return cell.y() > (0.45 + 0.05 * std::sin(cell.x() / 10.0)) * cells.height();
    });
    addScatter(level, 1, 0.2);
    addScatter(level, 1.2, 0.05);
    return level;
}

Level objectLevel(int count)
{
    const int side = int(std::sqrt(count) * 2);
    Level level = levelWithTiles({side, side}, {800, 450});
    QRandomGenerator random(2);
    Layer &layer = addObjectLayer(level);
    while (layer.objects.size() < count) {
        appended(layer.objects, tileObject(random.bounded(1, 7),
                                           QPointF(random.bounded(side * 16), random.bounded(side * 16))))
            .id = level.nextObjectId++;
    }
    return level;
}

Level paintedLevel(int layers)
{
    Level level = levelWithTiles({4000, fullScreen.height() / 16 + 1}, fullScreen);
    const int backdrops = layers / 2 + 1;
    for (int i = 0; i < backdrops; ++i)
        addHills(level, 0.9 * i / backdrops, 0.9 * i / backdrops);
    while (level.layers.size() < layers - 2)
        addScatter(level, 1 - 0.002 * double(layers - level.layers.size()), 0.03);
    rewrite(addTileLayer(level).cells, rectangleRegion({{}, level.size}),
            [&](QPoint cell, Gid) { return Gid(cell.y() > 0.8 * level.size.height()); });
    addHills(level, 1.4, 0.95);
    for (Layer &layer : level.layers)
        layer.name = QString::number(layer.id);
    return level;
}
