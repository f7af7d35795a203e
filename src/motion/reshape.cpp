#include "motion/reshape.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/objectgeometry.h"
#include "level/objects.h"
#include "motion/loop.h"
#include "motion/parallax.h"

namespace {

constexpr int beforeEveryCell = -(1 << 29);

int &cellAlong(QPoint &cell, Axis axis)
{
    return axis == Axis::X ? cell.rx() : cell.ry();
}

Cells spliced(const Cells &cells, const Stretch &stretch)
{
    if (stretch.count == 0)
        return cells;
    Cells result;
    const int firstMoved = stretch.at + std::max(0, -stretch.count);
    forEachRow(cells, [&](QPoint start, const ChunkRow &row) {
        const auto before = [&](int limit) {
            return stretch.axis == Axis::X ? std::clamp(limit - start.x(), 0, Cells::chunkSide)
                   : start.y() < limit     ? Cells::chunkSide
                                           : 0;
        };
        QPoint moved = start + QPoint(before(firstMoved), 0);
        cellAlong(moved, stretch.axis) += stretch.count;
        result.writeRow(start, std::span(row).first(before(stretch.at)));
        result.writeRow(moved, std::span(row).subspan(before(firstMoved)));
    });
    return result;
}

// A stretch in a layer's own pixels.
struct Splice
{
    Axis axis;
    double at;
    double length;

    bool removes(double place) const { return place >= at && place < at - length; }
    double map(double place) const { return place < at ? place : std::max(at, place + length); }
    double mapEnd(double place) const { return place <= at ? place : map(place); }
};

void spliceObjects(Level &level, LayerId id, const Splice &splice)
{
    const auto grid = Grid::of(level);
    const Axis axis = splice.axis;
    const auto grows = [](const Object &object) {
        return object.gid == 0 && object.rotation == 0
               && (object.shape == Shape::Rectangle || hasPoints(object));
    };
    ObjectSelection changed;
    ObjectSelection removed;
    const Layer layer = *findLayer(std::as_const(level), id);
    for (int i = 0; i < layer.objects.size(); ++i) {
        const QRectF box = frameOf(level, *grid, layer.objects[i]).bounds();
        const double start = along(box.topLeft(), axis);
        const double end = along(box.bottomRight(), axis);
        if (grows(layer.objects[i]) ? splice.removes(start) && end <= splice.at - splice.length
                                    : splice.removes((start + end) / 2))
            include(removed, id, i);
        else if (end >= splice.at)
            include(changed, id, i);
    }
    editObjects(level, changed, [&](LayerId, Object &object) {
        const QRectF box = frameOf(level, *grid, object).bounds();
        double &position = along(object.position, axis);
        const double old = position;
        const double middle = along(box.center(), axis);
        position = tidied(grows(object) ? splice.map(old) : old + splice.map(middle) - middle);
        if (!grows(object))
            return;
        for (QPointF &point : object.points)
            along(point, axis) = tidied(splice.map(old + along(point, axis)) - position);
        if (double &side = axis == Axis::X ? object.size.rwidth() : object.size.rheight(); side > 0)
            side = tidied(splice.mapEnd(old + side) - position);
    });
    removeObjects(level, removed);
}

// Returns how much of the splice whole cells could not do, in the layer's pixels.
double spliceTiles(const Level &level, Layer &layer, const Splice &splice, int room)
{
    const double cell = along(level.tileSize.expandedTo({1, 1}), splice.axis);
    Stretch stretch{splice.axis, floorToInt(splice.at / cell + 0.5) - cellAlong(layer.firstCell, splice.axis),
                    floorToInt(splice.length / cell + 0.5)};
    const int last = int(along(layer.cells.bounds().bottomRight(), splice.axis));
    if (layer.cells.isEmpty() || last < stretch.at)
        return 0;
    stretch.count = std::min(stretch.count, std::max(0, room - 1 - last));
    layer.cells = spliced(layer.cells, stretch);
    return splice.length - stretch.count * cell;
}

void stretchLayer(Level &level, const Level &before, const FlatLayer &flat, const Stretch &stretch, int room)
{
    const Axis axis = stretch.axis;
    const double speed = along(flat.speed, axis);
    const double cell = along(level.tileSize, axis);
    const double scale = flat.layer->scale;
    Layer &layer = *findLayer(level, flat.layer->id);
    const bool spansLevel = layer.kind != LayerKind::Image && along(layer.period, axis) == 0;
    if (layer.loop[axis] && !(spansLevel && speed == 1 && scale == 1)) {
        if (spansLevel && stretch.count > 0) // Or a gap would open in its loop.
            along(layer.period, axis) = loopsOf(layer, pixelBounds(before))[axis].period * scale;
        return;
    }
    // The layer is cut where the middle of the screen is when the camera is at the place.
    const QPointF camera = QPointF(1, 1) * stretch.at * cell;
    const Splice splice{axis, -along(layerShift(flat, level.parallaxOrigin, camera, 0), axis) / scale,
                        speed * stretch.count * cell / scale};
    double rest = splice.length;
    if (speed > 0 && layer.kind == LayerKind::Tiles)
        rest = spliceTiles(level, layer, splice, room);
    if (speed > 0
        && (layer.kind == LayerKind::Objects
            || (layer.kind == LayerKind::Image && along(layer.picture.size(), axis) <= splice.at)))
        rest = 0;
    along(layer.offset, axis) += tidied(rest * scale);
    if (speed > 0 && layer.kind == LayerKind::Objects)
        spliceObjects(level, layer.id, splice);
}

void requireSensibleSize(QSize cells)
{
    if (cells.isEmpty())
        throw Error(Error::tr("no cell of the level would be left"));
    if (std::max(cells.width(), cells.height()) > capacity::cellsPerSide)
        throw Error(overLimit(Error::tr("cells along one side"), capacity::cellsPerSide));
}

void removeStrays(Level &level, const QRectF &area)
{
    const auto grid = Grid::of(level);
    ObjectSelection strays;
    for (const FlatLayer &flat : flatten(level)) {
        const bool liesInLevel = flat.speed == QPointF(1, 1) && flat.layer->loop == PerAxis<bool>();
        for (int i = 0; liesInLevel && i < flat.layer->objects.size(); ++i) {
            const QRectF own = frameOf(level, *grid, flat.layer->objects[i]).bounds();
            const QRectF box(own.topLeft() * flat.layer->scale + flat.offset, own.size() * flat.layer->scale);
            if (!area.intersects(box) && !area.contains(box.center()))
                include(strays, flat.layer->id, i);
        }
    }
    removeObjects(level, strays);
}

} // namespace

void stretchLevel(Level &level, const Stretch &stretch)
{
    if (level.orientation != Orientation::Orthogonal)
        throw Error(Error::tr("only an orthogonal level can be stretched"));
    QSize size = level.size;
    int &length = stretch.axis == Axis::X ? size.rwidth() : size.rheight();
    length += level.infinite ? 0 : stretch.count;
    const int room = level.infinite ? 1 << 29 : length;
    if (!level.infinite)
        requireSensibleSize(size);

    const Level before = level;
    for (const FlatLayer &flat : flatten(before)) {
        if (!flat.layer->isGroup())
            stretchLayer(level, before, flat, stretch, room);
    }
    requireSensibleSize(cellBounds(level).size());
    keepingPositions(level, [&] { resizeLevel(level, size); });
}

void reframeLevel(Level &level, const QRect &cells, Strays strays)
{
    requireSensibleSize(cells.size());
    const Level before = level;
    const auto oldGrid = Grid::of(before);
    if (strays == Strays::Remove)
        removeStrays(level, oldGrid->bounds(cells));
    if (level.infinite) {
        forEachLayer(level.layers,
                     [&](Layer &layer) { layer.cells.crop(cells.translated(-layer.firstCell)); });
        return;
    }

    // Rows that were shifted stay so.
    QPoint corner = cells.topLeft();
    if (isStaggered(level) && cellAlong(corner, level.staggerAxis) % 2 != 0)
        level.staggerIndex = level.staggerIndex == StaggerIndex::Odd ? StaggerIndex::Even : StaggerIndex::Odd;
    keepingPositions(level, [&] { level.size = cells.size(); });
    const auto grid = Grid::of(level);
    const QPointF distance = grid->anchor({}) - oldGrid->anchor(corner);

    for (const FlatLayer &flat : flatten(before)) {
        Layer &layer = *findLayer(level, flat.layer->id);
        const QPointF share = times(flat.speed, distance) / layer.scale;
        QPointF done;
        if (layer.kind == LayerKind::Tiles) {
            QPoint by = -corner;
            for (const Axis axis : bothAxes) {
                if (level.orientation == Orientation::Orthogonal)
                    cellAlong(by, axis) = floorToInt(along(share, axis) / along(level.tileSize, axis) + 0.5);
                layer.cells = spliced(layer.cells, {axis, beforeEveryCell, cellAlong(by, axis)});
            }
            done = grid->anchor(by) - oldGrid->anchor({});
        } else if (layer.kind == LayerKind::Objects) {
            const QPointF drifted =
                grid->objectSpace().map(QPointF()) - oldGrid->objectSpace().map(QPointF());
            for (qsizetype i = 0; share != drifted && i < layer.objects.size(); ++i)
                moveObject(*grid, layer.objects[i], share - drifted);
            done = share;
        }
        if (!layer.isGroup())
            layer.offset += tidied((share - done) * layer.scale);
    }
    resizeLevel(level, cells.size());
}

void adoptGridOf(Level &level, const Tileset &first)
{
    const auto holdsTiles = [](const FlatLayer &flat) { return !flat.layer->cells.isEmpty(); };
    if (!level.tilesets.isEmpty() || !first.sheet.isSet() || first.tileSize.isEmpty()
        || level.orientation != Orientation::Orthogonal || std::ranges::any_of(flatten(level), holdsTiles))
        return;
    const QSizeF pixels(1.0 * level.size.width() * level.tileSize.width(),
                        1.0 * level.size.height() * level.tileSize.height());
    const QSizeF cells(std::ceil(pixels.width() / first.tileSize.width()),
                       std::ceil(pixels.height() / first.tileSize.height()));
    if (std::max(cells.width(), cells.height()) > capacity::cellsPerSide
        || cells.width() * cells.height() * double(flatten(level).size()) > capacity::cells)
        return;
    keepingPositions(level, [&] {
        level.tileSize = first.tileSize;
        resizeLevel(level, cells.toSize());
    });
}
