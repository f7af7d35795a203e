#include "scene/overlays.h"

#include "level/painting.h"
#include "level/tilesetedits.h"
#include "scene/tool.h"

#include <QPainter>
#include <QSet>

namespace {

Tileset highlightTileset(const Level &level)
{
    const auto grid = Grid::of(level);
    const QPolygonF outline = grid->outline({});
    const QRect box = outline.boundingRect().toAlignedRect();
    constexpr int largest = 256; // Beyond it the tile is stretched over its cell.
    const QSize size = box.size().boundedTo({largest, largest});
    Picture picture;
    picture.path = "highlight";
    picture.pixels = QImage(size, QImage::Format_ARGB32_Premultiplied);
    picture.pixels.fill(0);
    QPainter painter(&picture.pixels);
    painter.setWindow(box);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(70, 140, 255, 110));
    painter.drawPolygon(outline);
    painter.end();

    Tileset tileset = sheetTileset(picture, size, 0, 0);
    tileset.firstGid = selectionMark;
    if (size == box.size())
        tileset.tileOffset = (QRectF(box).bottomLeft() - grid->anchor({})).toPoint();
    else
        tileset.renderSize = Tileset::RenderSize::Grid;
    return tileset;
}

void drawGridOfRepeat(QPainter &painter, const Level &level, const QTransform &toScreen, const QRect &screen,
                      const QRectF &repeated, const QColor &color)
{
    const bool isSquare = !isStaggered(level);
    const double cellPixels =
        std::min(level.tileSize.width(), level.tileSize.height()) * std::abs(toScreen.m11());
    if (cellPixels < (isSquare ? 6 : 12))
        return;
    const auto grid = Grid::of(level);
    const QRectF seen = toScreen.inverted().mapRect(QRectF(screen)) & repeated;
    const QRect cells = grid->cellsNear(seen) & paintableCells(level);
    if (seen.isEmpty() || cells.isEmpty())
        return;
    painter.save();
    painter.setClipRect(toScreen.mapRect(seen).toAlignedRect().adjusted(0, 0, 1, 1), Qt::IntersectClip);
    painter.setPen(QPen(color, 0));
    const auto corner = [&](int x, int y) { return toScreen.map(grid->outline({x, y}).first()); };
    for (int x = cells.left(); isSquare && x <= cells.right() + 1; ++x)
        painter.drawLine(corner(x, cells.top()), corner(x, cells.bottom() + 1));
    for (int y = cells.top(); y <= cells.bottom() + isSquare; ++y) {
        if (isSquare)
            painter.drawLine(corner(cells.left(), y), corner(cells.right() + 1, y));
        for (int x = cells.left(); !isSquare && x <= cells.right(); ++x)
            painter.drawPolyline(toScreen.map(grid->outline({x, y})));
    }
    painter.restore();
}

} // namespace

void addSelectionLayer(Level &shown, LayerId current, const Cells &selection)
{
    const std::optional<FlatLayer> flat = selection.isEmpty() ? std::nullopt : flatLayer(shown, current);
    if (!flat)
        return;
    Layer marks = *flat->layer;
    marks.id = -1;
    marks.cells = selection;
    marks.firstCell = {};
    marks.speed = flat->speed;
    marks.offset = flat->offset;
    marks.visible = true;
    marks.opacity = 1;
    marks.tint = QColor();
    marks.blend = Blend::Normal;
    shown.layers << marks;
    shown.tilesets << highlightTileset(shown);
}

void fadeOthers(Level &shown, const QList<LayerId> &kept)
{
    QSet<LayerId> inside;
    for (const FlatLayer &flat : withContents(shown, kept))
        inside << flat.layer->id;
    forEachLayer(shown.layers, [&](Layer &layer) {
        if (!layer.isGroup() && !inside.contains(layer.id))
            layer.opacity *= 0.3;
    });
}

void drawGrid(QPainter &painter, const Level &level, const LayerSpace &space, const QTransform &levelToScreen,
              const QRect &screen)
{
    const QRectF seen = levelToScreen.inverted().mapRect(QRectF(screen));
    const QPointF first = space.repeatAt(space.unrolled(seen.topLeft()));
    const QPointF more = space.repeatAt(space.unrolled(seen.bottomRight())) - first;
    constexpr int mostRepeats = 400;
    if ((more.x() + 1) * (more.y() + 1) > mostRepeats)
        return;
    for (int y = 0; y <= more.y(); ++y) {
        for (int x = 0; x <= more.x(); ++x) { // Light beside dark, so that it shows on any colour.
            const QTransform toScreen = space.toSeen(first + QPointF(x, y)) * levelToScreen;
            drawGridOfRepeat(painter, level, toScreen * QTransform::fromTranslate(1, 1), screen,
                             space.repeated(), QColor(255, 255, 255, 55));
            drawGridOfRepeat(painter, level, toScreen, screen, space.repeated(), QColor(0, 0, 0, 70));
        }
    }
}

void drawMarkedCells(QPainter &painter, const Level &level, const QTransform &toScreen, const QRect &cells)
{
    const auto grid = Grid::of(level);
    const auto corner = [&](QPoint cell) { return grid->outline(cell).first(); };
    QPolygonF outline({corner(cells.topLeft()), corner(cells.topRight() + QPoint(1, 0)),
                       corner(cells.bottomRight() + QPoint(1, 1)),
                       corner(cells.bottomLeft() + QPoint(0, 1))});
    if (isStaggered(level))
        outline =
            cells.size() == QSize(1, 1) ? grid->outline(cells.topLeft()) : QPolygonF(grid->bounds(cells));
    outline = toScreen.map(outline);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 200), 0));
    painter.drawPolygon(outline.translated(1, 1));
    painter.setPen(QPen(Qt::white, 0));
    painter.drawPolygon(outline);
}
