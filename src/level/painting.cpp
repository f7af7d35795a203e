#include "level/painting.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/grid.h"
#include "level/layertree.h"
#include "level/tilelottery.h"

namespace {

template<typename Value>
void rewriteAllowed(Level &level, const Paint &paint, LayerId id, const Region &region, const Value &value)
{
    if (paint.guarded.contains(id))
        return;
    Layer &layer = *findLayer(level, id);
    const QRect inside = paintableCells(level, layer);
    if (paint.sourceOf) {
        for (const CellRun &run : region) {
            for (QPoint place = run.start; place.x() < run.start.x() + run.length; ++place.rx()) {
                const QPoint cell = paint.sourceOf(place);
                if (inside.contains(cell) && paint.selects(cell))
                    layer.cells.set(cell - layer.firstCell,
                                    value(place, layer.cells.at(cell - layer.firstCell)));
            }
        }
        return;
    }
    Region allowed = clipped(region, inside);
    if (!paint.selection.isEmpty())
        allowed = masked(allowed, paint.selection);
    rewrite(layer.cells, shifted(allowed, -layer.firstCell),
            [&](QPoint cell, Gid old) { return value(cell + layer.firstCell, old); });
}

// A stamp of several layers goes to as many selected ones, or else to those of the names it came from.
LayerId targetOf(const Level &level, const Paint &paint, qsizetype part)
{
    const QList<Stamp::Part> &parts = paint.stamp.parts;
    if (parts.size() > 1 && parts.size() == paint.layers.size())
        return paint.layers[part];
    for (const FlatLayer &flat : parts.size() > 1 ? flatten(level) : QList<FlatLayer>()) {
        if (flat.layer->kind == LayerKind::Tiles && flat.layer->name == parts[part].layerName)
            return flat.layer->id;
    }
    return paint.current;
}

TileLottery lotteryOf(const Level &level, const Cells &cells)
{
    TileLottery lottery;
    for (const CellRun &run : filledRegion(cells)) {
        for (int i = 0; i < run.length; ++i) {
            const Gid gid = cells.at(run.start + QPoint(i, 0));
            lottery.add(gid, findTile(level.tilesets, gid).tile());
        }
    }
    return lottery;
}

// Where every other row is shifted, a stamp put down an odd number of rows away keeps its shape
// only if the rows that were shifted move one cell further.
QPoint staggerCorrection(const Level &level, const Stamp &stamp, QPoint corner, QPoint inStamp)
{
    if (!isStaggered(level) || !stamp.origin)
        return {};
    const auto row = [&](QPoint cell) { return level.staggerAxis == Axis::Y ? cell.y() : cell.x(); };
    const auto wasShifted = [&](QPoint cell) {
        return int((row(*stamp.origin + cell) & 1) == (level.staggerIndex == StaggerIndex::Odd));
    };
    const int further = row(corner - *stamp.origin) & 1 ? wasShifted(inStamp) - wasShifted({}) : 0;
    return level.staggerAxis == Axis::Y ? QPoint(further, 0) : QPoint(0, further);
}

// A huge stamp on a long path is put down every few cells, still overlapping, so that the window keeps up.
QList<QPoint> thinned(const QList<QPoint> &path, QSize stamp)
{
    constexpr qint64 cellsAtOnce = 1 << 20;
    const qint64 wanted = path.size() * stamp.width() * stamp.height() / cellsAtOnce;
    const qint64 stride = std::max<qint64>(1, std::min<qint64>({wanted, stamp.width(), stamp.height()}));
    QList<QPoint> kept;
    for (qsizetype i = (path.size() - 1) % stride; i >= 0 && i < path.size(); i += stride)
        kept << path[i];
    return kept;
}

QRect searchedCells(const Level &level, const Layer &layer, QPoint cell,
                    const std::optional<QRect> &within = {})
{
    const QRect all = level.infinite ? cellBounds(level) | (QRect(cell, cell) & paintableCells(level))
                                     : QRect(layer.firstCell, layer.size);
    const QRect area = all & within.value_or(all);
    if (qint64(area.width()) * area.height() > capacity::cells)
        throw Error(overLimit(Error::tr("cells to search"), capacity::cells));
    return area.translated(-layer.firstCell);
}

} // namespace

void stampAt(Level &level, const Paint &paint, const QList<QPoint> &path)
{
    const Stamp &stamp = paint.stamp;
    const QList<QPoint> centres = thinned(path, stampArea(paint, {}).size());
    if (paint.seed || stamp.isBlank()) {
        Region region;
        for (const QPoint centre : centres)
            std::ranges::copy(rectangleRegion(stampArea(paint, centre)), std::back_inserter(region));
        fillRegion(level, paint, region, {});
        return;
    }
    for (qsizetype i = 0; i < stamp.parts.size(); ++i) {
        const Region filled = filledRegion(stamp.parts[i].cells);
        Cells placed;
        for (const QPoint centre : centres) {
            const QPoint corner = stampArea(paint, centre).topLeft();
            for (const CellRun &run : filled) {
                for (QPoint cell = run.start; cell.x() < run.start.x() + run.length; ++cell.rx())
                    placed.set(corner + cell + staggerCorrection(level, stamp, corner, cell),
                               stamp.parts[i].cells.at(cell));
            }
        }
        rewriteAllowed(level, paint, targetOf(level, paint, i), filledRegion(placed),
                       [&](QPoint cell, Gid) { return placed.at(cell); });
    }
}

QRect stampArea(const Paint &paint, QPoint centre)
{
    const QSize size = paint.seed ? QSize(1, 1) : paint.stamp.size;
    return {centre - QPoint(size.width() / 2, size.height() / 2), size};
}

void fillRegion(Level &level, const Paint &paint, const Region &region, QPoint anchor)
{
    const Stamp &stamp = paint.stamp;
    const bool erases = stamp.isBlank();
    const auto wrapped = [](int value, int size) { return size == 1 ? 0 : (value % size + size) % size; };
    for (qsizetype i = 0; i < stamp.parts.size(); ++i) {
        const Cells &cells = stamp.parts[i].cells;
        const LayerId target = targetOf(level, paint, i);
        if (paint.seed && !erases) {
            const TileLottery lottery = lotteryOf(level, cells);
            rewriteAllowed(level, paint, target, region,
                           [&](QPoint cell, Gid old) { return lottery.draw(cell, *paint.seed, old); });
            continue;
        }
        std::vector<Gid> pattern(stamp.size.width());
        std::optional<int> patternY;
        rewriteAllowed(level, paint, target, region, [&](QPoint cell, Gid old) {
            if (std::exchange(patternY, cell.y()) != cell.y())
                cells.readRow({0, wrapped(cell.y() - anchor.y(), stamp.size.height())}, pattern);
            const Gid gid = pattern[wrapped(cell.x() - anchor.x(), stamp.size.width())];
            return gid != 0 || erases ? gid : old;
        });
    }
}

void eraseRegion(Level &level, const Paint &paint, const Region &region)
{
    for (const LayerId id : paint.layers)
        rewriteAllowed(level, paint, id, region, [](QPoint, Gid) { return 0; });
}

Region regionAround(const Level &level, LayerId layer, QPoint cell)
{
    return regionWithin(level, layer, cell, {});
}

Region regionWithin(const Level &level, LayerId layer, QPoint cell, const std::optional<QRect> &within)
{
    const Layer &searched = *findLayer(level, layer);
    const QPoint first = searched.firstCell;
    const std::shared_ptr<const Grid> grid = Grid::of(level);
    Neighbours neighbours;
    if (isStaggered(level)) {
        neighbours = [&](QPoint own) {
            const QPolygonF outline = grid->outline(own + first);
            QList<QPoint> cells;
            for (qsizetype i = 1; i < outline.size(); ++i) { // The centre, mirrored in each edge.
                if (outline[i - 1] != outline[i])
                    cells << grid->cellAt(outline[i - 1] + outline[i] - outline.boundingRect().center())
                                 - first;
            }
            return cells;
        };
    }
    return shifted(connectedRegion(searched.cells, cell - first, searchedCells(level, searched, cell, within),
                                   neighbours),
                   first);
}

Region regionLike(const Level &level, LayerId layer, QPoint cell)
{
    const Layer &searched = *findLayer(level, layer);
    const Gid gid = searched.cells.at(cell - searched.firstCell);
    return shifted(sameTileRegion(searched.cells, gid, searchedCells(level, searched, cell)),
                   searched.firstCell);
}

QRect paintableCells(const Level &level)
{
    if (!level.infinite)
        return {QPoint(), level.size};
    // Whatever is painted within it, the content stays inside the limit, whole chunks and all.
    constexpr int reach = capacity::cellsPerSide / 2 - 4096;
    const QRect content = cellBounds(level);
    return content | QRect(content.center() - QPoint(reach, reach), QSize(2 * reach, 2 * reach));
}

QRect paintableCells(const Level &level, const Layer &layer)
{
    return level.infinite ? paintableCells(level) : QRect(layer.firstCell, layer.size);
}
