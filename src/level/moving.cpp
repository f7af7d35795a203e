#include "level/moving.h"

#include "level/objectgeometry.h"
#include "level/objects.h"
#include "level/painting.h"

namespace {

QPointF middleOfCell(const Grid &grid, QPoint cell)
{
    return grid.bounds({cell, cell}).center();
}

// On a staggered grid, rows of the other kind go a different number of cells for the same distance.
Region displaced(const Grid &grid, const Level &level, const Region &region, QPointF distance)
{
    Region result;
    const bool columnsTakeTurns = isStaggered(level) && level.staggerAxis == Axis::X;
    for (const CellRun &run : region) {
        const int step = columnsTakeTurns ? 1 : run.length;
        for (int i = 0; i < run.length; i += step)
            result.push_back({grid.cellAt(middleOfCell(grid, run.start + QPoint(i, 0)) + distance), step});
    }
    return result;
}

void carryCells(Cells &cells, QPoint firstCell, const Region &from, const Region &to, bool copies)
{
    std::vector<Gid> carried;

    rewrite(cells, shifted(from, -firstCell), [&](QPoint, Gid gid) {
        carried.push_back(gid);
        return copies ? gid : 0;
    });
    auto next = carried.begin();
    rewrite(cells, shifted(to, -firstCell), [&](QPoint, Gid old) {
        const Gid gid = *next++;
        return gid != 0 ? gid : old;
    });
}

// The layer's cells whose middle is in the selection.
Region cellsUnder(const Grid &grid, const Cells &selection, const QTransform &toSelection, const QRect &held)
{
    if (toSelection.isIdentity())
        return clipped(filledRegion(selection), held);
    const QRect near = grid.cellsNear(toSelection.inverted().mapRect(grid.bounds(selection.bounds()))) & held;
    Cells mask;
    rewrite(mask, rectangleRegion(near), [&](QPoint cell, Gid) {
        return selection.at(grid.cellAt(toSelection.map(middleOfCell(grid, cell))));
    });
    return filledRegion(mask);
}

bool liesWithin(const Region &region, const QRect &area)
{
    return std::ranges::all_of(region, [&](const CellRun &run) {
        return area.contains({run.start, QSize(run.length, 1)});
    });
}

} // namespace

void moveContents(Level &level, Cells &selection, const QList<MovedLayer> &layers, const Move &move)
{
    const auto grid = Grid::of(level);
    const QRect room = paintableCells(level);
    const QRect held = selection.bounds() & room;
    const QPoint wanted = move.to - move.from;
    const QPoint by(std::clamp(wanted.x(), room.left() - held.left(), room.right() - held.right()),
                    std::clamp(wanted.y(), room.top() - held.top(), room.bottom() - held.bottom()));
    if (held.isEmpty() || by.isNull())
        return;
    const QPointF distance = middleOfCell(*grid, move.from + by) - middleOfCell(*grid, move.from);

    for (const MovedLayer &moved : layers) {
        const QTransform toLayer = moved.toSelection.inverted();
        const QPointF way = toLayer.map(distance) - toLayer.map(QPointF());
        const Layer layer = *findLayer(std::as_const(level), moved.id);
        if (layer.kind == LayerKind::Tiles) {
            const QRect own = level.infinite ? room : QRect(layer.firstCell, layer.size);
            const Region from = cellsUnder(*grid, selection, moved.toSelection, own);
            // A layer that is placed otherwise may meet its edge sooner. It then stays whole where it is.
            if (const Region to = displaced(*grid, level, from, way); liesWithin(to, own))
                carryCells(findLayer(level, moved.id)->cells, layer.firstCell, from, to, move.copies);
        }
        ObjectSelection inside;
        for (int i = 0; i < layer.objects.size(); ++i) {
            const QPointF middle = frameOf(level, *grid, layer.objects[i]).bounds().center();
            if (selection.at(grid->cellAt(moved.toSelection.map(middle))) != 0)
                include(inside, moved.id, i);
        }
        editObjects(level, move.copies ? duplicateObjects(level, inside) : inside,
                    [&](LayerId, Object &object) { moveObject(*grid, object, way); });
    }
    const Region selected = filledRegion(selection);
    if (const Region to = displaced(*grid, level, selected, distance); liesWithin(to, room))
        carryCells(selection, {}, selected, to, false);
}
