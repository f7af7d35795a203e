#include "scene/cage.h"

#include "level/objects.h"
#include "scene/marks.h"
#include "scene/workbench.h"

std::optional<Cage> Cage::around(const Draft &draft, const Workbench &bench)
{
    const auto grid = Grid::of(draft.level);
    Cage cage;
    QPolygonF corners;
    for (const auto &[id, indexes] : draft.objects.asKeyValueRange()) {

        const FlatLayer flat = *flatLayer(draft.level, id);
        const QTransform toSeen = bench.toSeen(flat);
        for (const int index : indexes) {
            const ObjectFrame frame = drawnFrameOf(draft.level, *grid, flat.layer->objects[index]);
            const QTransform &own = frame.toLayer;
            if (countOf(draft.objects) == 1)
                return frame.box.isNull() ? std::nullopt : std::optional(Cage{frame.box, own * toSeen});
            const QRectF bounds = toSeen.mapRect(frame.bounds());
            corners << bounds.topLeft() << bounds.bottomRight();
            cage.keepsShape |= own.m11() * own.m12() != 0 || own.m21() * own.m22() != 0;
        }
    }
    cage.box = corners.boundingRect();
    return cage.box.isNull() ? std::nullopt : std::optional(cage);
}

QPointF Cage::pointAt(QPointF share) const
{
    return box.topLeft() + times(share, {box.width(), box.height()});
}

// They stand just outside the box, so that a small object can still be taken by its middle.
QList<Cage::Handle> Cage::handles(double unit) const
{
    const QLineF across = toSeen.map(QLineF(0, 0, 1, 0));
    const QLineF down = toSeen.map(QLineF(0, 0, 0, 1));
    const auto placeOf = [&](QPointF share, double distance) {
        const QPointF outward = times(share * 2 - QPointF(1, 1), {1 / across.length(), 1 / down.length()});
        return toSeen.map(pointAt(share) + outward * distance * unit);
    };
    QList<Handle> all{{{0.5, 0}, placeOf({0.5, 0}, 24), true}};
    const QSizeF room(box.width() * across.length() / unit, box.height() * down.length() / unit);
    for (int i = 0; i < 9; ++i) {
        const auto [row, column] = std::div(i, 3);
        const auto suits = [](int place, double length, double otherLength) {
            return place == 1 ? length > 4 * grabReach || length == 0 || otherLength == 0 : length > 0;
        };
        if (i != 4 && suits(column, room.width(), room.height()) && suits(row, room.height(), room.width()))
            all.append({QPointF(column, row) / 2, placeOf(QPointF(column, row) / 2, 4)});
    }
    return all;
}
