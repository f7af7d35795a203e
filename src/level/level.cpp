#include "level/level.h"

#include "level/grid.h"
#include "level/layertree.h"

bool isStaggered(const Level &level)
{
    return level.orientation == Orientation::Staggered || level.orientation == Orientation::Hexagonal;
}

QRect cellBounds(const Level &level)
{
    QRect content;
    if (level.infinite) {
        forEachLayer(level.layers, [&](const Layer &layer) {
            content |= layer.cells.bounds().translated(layer.firstCell);
        });
    }
    return content.isEmpty() ? QRect(QPoint(), level.size.expandedTo({1, 1})) : content;
}

QRectF pixelBounds(const Level &level)
{
    return Grid::of(level)->bounds(cellBounds(level));
}

QSize gameView(const Level &level)
{
    constexpr int tallestDefault = 720;
    QSize view = level.view;
    if (view.height() <= 0)
        view.setHeight(std::clamp(floorToInt(pixelBounds(level).height()), 1, tallestDefault));
    if (view.width() <= 0)
        view.setWidth(qRound(view.height() * 16.0 / 9));
    return view;
}

Level blankLevel(QSize cells, QSize tileSize, const QString &layerName)
{
    Level level;
    level.size = cells;
    level.tileSize = tileSize;
    addLayer(level, newLayer(level, LayerKind::Tiles, layerName), {});
    return level;
}

bool resizeLevel(Level &level, QSize cells)
{
    bool cut = false;
    level.size = cells;
    forEachLayer(level.layers, [&](Layer &layer) {
        if (layer.kind != LayerKind::Tiles)
            return;
        layer.size = cells;
        const Cells before = layer.cells;
        if (!level.infinite)
            layer.cells.crop({QPoint(), cells});
        cut |= layer.cells != before;
    });
    return cut;
}
