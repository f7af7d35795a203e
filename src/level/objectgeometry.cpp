#include "level/objectgeometry.h"

#include "level/objects.h"

#include <QLineF>

namespace {

double tidiedAngle(double degrees)
{
    return tidied(std::remainder(degrees, 360));
}

void mirrorObject(const Level &level, const Grid &grid, Object &object, const QTransform &mirror)
{
    const ObjectFrame before = frameOf(level, grid, object);
    const bool liesInGrid = object.gid == 0 && object.shape != Shape::Text;
    object.rotation = tidiedAngle(-object.rotation);
    if (object.gid != 0)
        object.gid ^= mirror.m11() < 0 ? gid::flipX : gid::flipY;
    if (liesInGrid && level.orientation == Orientation::Isometric)
        object.size.transpose();
    const QPointF held = hasPoints(object) ? QPointF() : before.box.center();
    const ObjectFrame turned = frameOf(level, grid, object);
    moveObject(grid, object,
               mirror.map(before.toLayer.map(held))
                   - turned.toLayer.map(hasPoints(object) ? QPointF() : turned.box.center()));
    const QTransform toOwn = before.toLayer * mirror * frameOf(level, grid, object).toLayer.inverted();
    for (QPointF &point : object.points)
        point = tidied(toOwn.map(point));
}

} // namespace

QPointF snappedTo(Snap snap, const Level &level, const Grid &grid, QPointF point)
{
    if (snap == Snap::None)
        return point;
    if (snap == Snap::Grid)
        return std::ranges::min(grid.outline(grid.cellAt(point)), {},
                                [&](QPointF corner) { return QLineF(corner, point).length(); });
    constexpr double finePerCell = 4;
    const QSizeF cell = level.orientation == Orientation::Isometric
                            ? QSize(level.tileSize.height(), level.tileSize.height())
                            : level.tileSize;
    const QSizeF step = snap == Snap::Pixels ? QSizeF(1, 1) : cell.expandedTo({1, 1}) / finePerCell;
    const QPointF stored = grid.objectSpace().inverted().map(point);
    return grid.objectSpace().map(QPointF(std::round(stored.x() / step.width()) * step.width(),
                                          std::round(stored.y() / step.height()) * step.height()));
}

QPointF pivotOf(const Grid &grid, const Object &object)
{
    return grid.objectSpace().map(object.position);
}

void moveObject(const Grid &grid, Object &object, QPointF by)
{
    if (!by.isNull())
        object.position = tidied(grid.objectSpace().inverted().map(pivotOf(grid, object) + by));
}

void transformObject(const Level &level, const Grid &grid, Object &object, const QTransform &change)
{
    const ObjectFrame frame = frameOf(level, grid, object);
    const QLineF across = frame.toLayer.map(QLineF(0, 0, 1, 0));
    const QLineF down = frame.toLayer.map(QLineF(0, 0, 0, 1));
    const QPointF growth(change.map(across).length() / across.length(),
                         change.map(down).length() / down.length());
    moveObject(grid, object, change.map(across.p1()) - across.p1());
    if (const double turn = tidiedAngle(change.map(across).angleTo(across)); turn != 0)
        object.rotation = tidiedAngle(object.rotation + turn);
    if (QPointF(growth - QPointF(1, 1)).manhattanLength() < 1e-7)
        return;
    for (QPointF &point : object.points)
        point = tidied(times(point, growth));
    if (!hasPoints(object))
        object.size = {tidied(frame.box.width() * growth.x()), tidied(frame.box.height() * growth.y())};
}

void turnObjects(Level &level, const ObjectSelection &selection, Turn turn)
{
    const auto grid = Grid::of(level);
    for (const auto &[id, indexes] : selection.asKeyValueRange()) {
        const ObjectSelection part{{id, indexes}};
        const QPointF middle = boundsOf(level, part).center();
        const bool flips = turn == Turn::FlipX || turn == Turn::FlipY;
        QTransform change = QTransform::fromTranslate(middle.x(), middle.y());
        if (flips)
            change.scale(turn == Turn::FlipX ? -1 : 1, turn == Turn::FlipY ? -1 : 1);
        else
            change.rotate(turn == Turn::Clockwise ? 90 : -90);
        change.translate(-middle.x(), -middle.y());
        editObjects(level, part, [&](LayerId, Object &object) {
            (flips ? mirrorObject : transformObject)(level, *grid, object, change);
        });
    }
}

QRectF boundsOf(const Level &level, const ObjectSelection &selection)
{
    const auto grid = Grid::of(level);
    QPolygonF corners; // Rectangles without area would be left out of a union.
    forEachObject(level, selection, [&](LayerId, const Object &object) {
        const QRectF bounds = frameOf(level, *grid, object).bounds();
        corners << bounds.topLeft() << bounds.bottomRight();
    });
    return corners.boundingRect();
}

void convertToPolygon(Object &object)
{
    const bool isRound = object.shape == Shape::Ellipse || object.shape == Shape::Capsule;
    if (object.gid != 0 || object.size.isEmpty() || (!isRound && object.shape != Shape::Rectangle))
        return;
    const QPainterPath outline = outlineOf(object, {QPointF(), object.size});
    constexpr int roundCorners = 16;
    for (int i = 0; i < (isRound ? roundCorners : 4); ++i)
        object.points << tidied(isRound ? outline.pointAtPercent(double(i) / roundCorners)
                                        : QPointF(outline.elementAt(i)));
    object.shape = Shape::Polygon;
    object.size = {0, 0};
}

void dropTile(const Level &level, Object &object)
{
    const auto grid = Grid::of(level);
    const ObjectFrame frame = frameOf(level, *grid, object);
    moveObject(*grid, object, frame.toLayer.map(frame.box.topLeft()) - pivotOf(*grid, object));
    object.size = frame.box.size();
    object.gid = 0;
}

double tidied(double value)
{
    return std::round(value * 1e4) / 1e4 + 0.0;
}

QPointF tidied(QPointF point)
{
    return {tidied(point.x()), tidied(point.y())};
}
