#include "level/stamp.h"

#include "level/grid.h"
#include "level/layertree.h"

namespace {

// A tile is drawn flipped diagonally, then across, then down.
Gid turnedSquare(Gid gid, Turn turn)
{
    if (turn == Turn::FlipX || turn == Turn::FlipY)
        return gid ^ (turn == Turn::FlipX ? gid::flipX : gid::flipY);
    const Gid swapped = (gid & gid::flipX ? gid::flipY : 0) | (gid & gid::flipY ? gid::flipX : 0);
    const Gid transposed = ((gid & ~(gid::flipX | gid::flipY)) | swapped) ^ gid::flipDiagonal;
    return transposed ^ (turn == Turn::Clockwise ? gid::flipX : gid::flipY);
}

// A hexagon is drawn flipped, then turned by up to two sixths; both flips together are three more.
Gid turnedHexagon(Gid gid, Turn turn)
{
    int sixths = (gid & gid::flipDiagonal ? 1 : 0) + (gid & gid::turn120 ? 2 : 0);
    gid &= ~(gid::flipDiagonal | gid::turn120);
    if (turn == Turn::FlipX || turn == Turn::FlipY) {
        gid = turnedSquare(gid, turn);
        sixths = -sixths;
    } else {
        sixths += turn == Turn::Clockwise ? 1 : -1;
    }
    sixths = (sixths + 6) % 6;
    if (sixths >= 3)
        gid ^= gid::flipX | gid::flipY;
    return gid | std::array<Gid, 3>{0, gid::flipDiagonal, gid::turn120}[sixths % 3];
}

QPoint turnedCell(QPoint cell, QSize size, Turn turn)
{
    const QPoint opposite(size.width() - 1 - cell.x(), size.height() - 1 - cell.y());
    switch (turn) {
    case Turn::FlipX:
        return {opposite.x(), cell.y()};
    case Turn::FlipY:
        return {cell.x(), opposite.y()};
    case Turn::Clockwise:
        return {opposite.y(), cell.x()};
    case Turn::Anticlockwise:
        break;
    }
    return {cell.y(), opposite.x()};
}

} // namespace

bool Stamp::isBlank() const
{
    return std::ranges::all_of(parts, [](const Part &part) { return part.cells.isEmpty(); });
}

Stamp pickStamp(const Level &level, const QList<LayerId> &layers, const Region &region)
{
    QRect area;
    for (const CellRun &run : region)
        area |= QRect(run.start, QSize(run.length, 1));
    Stamp stamp{area.size(), {}, area.topLeft()};
    for (const LayerId id : area.isEmpty() ? QList<LayerId>() : layers) {
        const Layer &layer = *findLayer(level, id);
        Stamp::Part &part = stamp.parts.emplace_back(Stamp::Part{layer.name, {}});
        for (const CellRun &run : region) {
            std::vector<Gid> row(run.length);
            layer.cells.readRow(run.start - layer.firstCell, row);
            part.cells.writeRow(run.start - area.topLeft(), row);
        }
    }
    return stamp;
}

Stamp turned(const Stamp &stamp, Turn turn, const Level &level)
{
    const bool rotates = turn == Turn::Clockwise || turn == Turn::Anticlockwise;
    const bool isHexagonal = level.orientation == Orientation::Hexagonal;
    const auto grid = Grid::of(level);
    const QPoint origin = stamp.origin.value_or(QPoint());
    const auto placeOf = [&](QPoint cell) {
        if (!isStaggered(level))
            return turnedCell(cell, stamp.size, turn);
        if (rotates) // No turn of a staggered grid's rows fits it: each tile turns in place.
            return origin + cell;
        const QPointF pivot = grid->outline(origin).boundingRect().center();
        const QPointF way = grid->outline(origin + cell).boundingRect().center() - pivot;
        return grid->cellAt(pivot + times(way, turn == Turn::FlipX ? QPointF(-1, 1) : QPointF(1, -1)));
    };

    QList<Cells> placed;
    QRect area = isStaggered(level) ? QRect() : QRect({}, rotates ? stamp.size.transposed() : stamp.size);
    for (const Stamp::Part &part : stamp.parts) {
        Cells &cells = placed.emplace_back();
        for (const CellRun &run : filledRegion(part.cells)) {
            for (QPoint cell = run.start; cell.x() < run.start.x() + run.length; ++cell.rx())
                cells.set(placeOf(cell),
                          (isHexagonal ? turnedHexagon : turnedSquare)(part.cells.at(cell), turn));
        }
        area |= cells.bounds();
    }
    if (area.isEmpty())
        return stamp;
    Stamp result{area.size(), {}, isStaggered(level) ? area.topLeft() : stamp.origin};
    for (qsizetype i = 0; i < placed.size(); ++i) {
        Cells &cells = result.parts.emplace_back(Stamp::Part{stamp.parts[i].layerName, {}}).cells;
        rewrite(cells, rectangleRegion({{}, area.size()}),
                [&](QPoint cell, Gid) { return placed[i].at(cell + area.topLeft()); });
    }
    return result;
}
