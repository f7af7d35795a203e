#include "level/grid.h"
#include "level/region.h"
#include "motion/outlines.h"
#include "motion/parallax.h"
#include "web/weblevel.h"

#include <QLocale>

namespace {

// Makes a WebTile for each way that a gid can look in a layer: cells differ by a pixel under an odd scale,
// and those at the end of a short period are cut.
class CellBaker
{
public:
    CellBaker(WebLevel &web, WebLayer &layer)
        : m_web(web), m_layer(layer), m_grid(Grid::of(web.level)),
          m_cell(QSizeF(web.level.tileSize) * layer.finish.scale)
    {
        const Loop &x = layer.loops.x;
        const Loop &y = layer.loops.y;
        constexpr double far = 1e13;
        m_kept = {x.cuts ? x.start : -far, y.cuts ? y.start : -far, x.cuts ? x.period : 2 * far,
                  y.cuts ? y.period : 2 * far};
        if (x.cuts || y.cuts)
            m_overhang = cellOverhang(web.level, *m_grid);
        m_areCellsAlike = !x.cuts && !y.cuts && web.level.orientation == Orientation::Orthogonal
                          && m_cell == QSizeF(m_cell.toSize());
    }

    QSizeF cell() const { return m_cell; }
    QRectF reach() const { return m_reach; } // Of all tiles, from their cells' origins.
    QPointF anchorOf(QPoint cell) const { return m_grid->anchor(cell); }
    QPointF originOf(QPoint cell) const { return wholePixels(boxOf(cell).topLeft()); }

    int tileFor(Gid gid, QPoint cell)
    {
        auto &[recentGid, id] = m_recent[gid % m_recent.size()];
        if (std::exchange(recentGid, gid) != gid || !m_areCellsAlike)
            id = lookUp(gid, cell);
        return id;
    }

private:
    int lookUp(Gid gid, QPoint cell)
    {
        const QRectF box = boxOf(cell);
        const QRectF around = grown(box, m_overhang);
        if (gid::number(gid) == 0 || !around.intersects(m_kept))
            return 0;
        const QPoint size = (wholePixels(box.bottomRight()) - originOf(cell)).toPoint();
        const QRect shown = (around & m_kept).translated(-box.topLeft()).toRect();
        const bool isCut = !m_kept.contains(around);
        int &id = m_known[{gid, size.x(), size.y(),
                           isCut ? std::array{shown.left(), shown.top(), shown.right(), shown.bottom()}
                                 : std::array<int, 4>()}];
        if (id == 0)
            id = bake(gid, cell);
        return id;
    }

    QRectF boxOf(QPoint cell) const
    {
        return {m_grid->anchor(cell) - QPointF(0, m_web.level.tileSize.height()), m_web.level.tileSize};
    }

    QPointF wholePixels(QPointF point) const
    {
        return {snapped(point.x() * m_layer.finish.scale), snapped(point.y() * m_layer.finish.scale)};
    }

    int bake(Gid gid, QPoint cell)
    {
        const Level &level = m_web.level;
        const QSize slot(std::max(1, qCeil(m_cell.width() - 1e-6)),
                         std::max(1, qCeil(m_cell.height() - 1e-6)));
        const int id = m_web.baker.cell(gid, cell, m_layer.loops, m_layer.finish, originOf(cell),
                                        level.orientation == Orientation::Orthogonal ? std::optional(slot)
                                                                                     : std::nullopt);
        Boxes &boxes = m_web.atlas[id].boxes;
        if (!m_layer.roles.isEmpty()) {
            for (const Piece &piece : cellPieces(level, *m_grid, gid, m_layer.roles.contains(Role::Solid)))
                boxes.add(piece, m_web.columnWidth() / m_layer.flat.layer->scale);
            boxes.transform(QTransform::fromTranslate(0, level.tileSize.height()));
            if (m_layer.loops.x.cuts || m_layer.loops.y.cuts)
                boxes.clip(m_kept.translated(-boxOf(cell).topLeft()));
            boxes.transform(QTransform::fromScale(m_layer.finish.scale, m_layer.finish.scale));
            m_web.noteSteps(m_layer, boxes);
        }
        m_reach |= QRectF(m_web.atlas.reachOf(id)) | boxes.bounds();
        return id;
    }

    WebLevel &m_web;
    WebLayer &m_layer;
    std::unique_ptr<const Grid> m_grid;
    QSizeF m_cell;
    QRectF m_kept; // By the loops.
    double m_overhang = 0;
    bool m_areCellsAlike = false;                     // Then a gid looks the same in each.
    std::array<std::pair<Gid, int>, 1021> m_recent{}; // A prime number, so that flips fall apart.
    QRectF m_reach;
    std::map<std::tuple<Gid, int, int, std::array<int, 4>>, int> m_known;
};

Cells bakedCells(const Layer &source, CellBaker &baker, Progress &progress)
{
    QList<QRect> chunks = source.cells.chunks();
    std::ranges::sort(chunks, {}, [](const QRect &chunk) { return std::pair(chunk.y(), chunk.x()); });
    progress.expect(chunks.size() * Cells::chunkSide * Cells::chunkSide);
    Cells tiles;
    for (const QRect &chunk : std::as_const(chunks)) {
        forEachRow(source.cells, chunk, [&](QPoint start, ChunkRow row) {
            const QPoint first = start + source.firstCell;
            for (int x = 0; x < Cells::chunkSide; ++x)
                row[x] = row[x] ? baker.tileFor(row[x], first + QPoint(x, 0)) : 0;
            tiles.writeRow(first, row);
        });
        progress.advance(qint64(chunk.width()) * chunk.height());
    }
    return tiles;
}

// For grids that the scripts do not know.
void addCellsAsSprites(WebLevel &web, WebLayer &layer, const Cells &tiles, const CellBaker &baker)
{
    QList<QPoint> cells;
    for (const QRect &chunk : tiles.chunks()) {
        for (int i = 0; i < chunk.width() * chunk.height(); ++i) {
            if (const QPoint cell = chunk.topLeft() + QPoint(i % chunk.width(), i / chunk.width());
                tiles.at(cell))
                cells << cell;
        }
        if (constexpr int most = 500'000; cells.size() > most) {
            web.note(layer, WebLevel::tr(
                                "it was left out, as it has over %1 tiles on a grid that is not orthogonal.")
                                .arg(QLocale().toString(most)));
            return;
        }
    }
    const RenderOrder order = web.level.renderOrder;
    const QPointF way(order == RenderOrder::LeftDown || order == RenderOrder::LeftUp ? -1 : 1,
                      order == RenderOrder::RightUp || order == RenderOrder::LeftUp ? -1 : 1);
    std::ranges::sort(cells, {}, [&](QPoint cell) {
        const QPointF key =
            web.level.orientation == Orientation::Oblique ? times(cell, way) : baker.anchorOf(cell);
        return std::pair(key.y(), key.x());
    });
    for (const QPoint cell : std::as_const(cells))
        addSprite(web, layer, {int(tiles.at(cell)), baker.originOf(cell)});
}

} // namespace

void bakeCells(WebLevel &web, WebLayer &layer)
{
    CellBaker baker(web, layer);
    const Cells tiles = bakedCells(*layer.flat.layer, baker, web.progress);
    if (web.level.orientation != Orientation::Orthogonal) {
        addCellsAsSprites(web, layer, tiles, baker);
        return;
    }

    const QSizeF cell = baker.cell();
    const QRect held = tiles.bounds();
    const QRectF reach = baker.reach();
    const QPointF out(std::max({0.0, -reach.left(), reach.right() - cell.width()}),
                      std::max({0.0, -reach.top(), reach.bottom() - cell.height()}));
    // Where that costs little, a cell keeps its column and row.
    constexpr qint64 cheap = 1 << 18;
    const QRect all = cellBounds(web.level) | held;
    const QRect area = qint64(all.width()) * all.height() <= cheap ? all
                       : held.isEmpty()                            ? QRect(0, 0, 1, 1)
                                                                   : held;
    layer.grid = {cell, area, {std::ceil(out.x()) + 1, std::ceil(out.y()) + 1}, tiles};
    if (!held.isEmpty())
        layer.extent = QTransform::fromScale(cell.width(), cell.height()).mapRect(QRectF(held))
                       + QMarginsF(out.x(), out.y(), out.x(), out.y());
}
