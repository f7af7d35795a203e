#include "render/tilecontent.h"

#include "motion/parallax.h"
#include "render/mosaic.h"

namespace {

QMarginsF overhangOf(const Level &level)
{
    double side = 0;
    double offset = 0;
    for (const Tileset &tileset : level.tilesets) {
        const auto include = [&](QSize size) {
            side = std::max({side, double(size.width()), double(size.height())});
            if (!size.isEmpty()) { // An offset grows with a tile that is drawn at the grid's size.
                const double growth = std::max({1.0, double(level.tileSize.width()) / size.width(),
                                                double(level.tileSize.height()) / size.height()});
                offset = std::max(offset, tileset.tileOffset.manhattanLength() * growth);
            }
        };
        include(tileset.tileSize);
        for (const Tile &tile : tileset.tiles)
            include(tile.picture.isSet() ? tileset.pixels(tile.id)->area.size() : QSize());
    }
    // A diagonal flip lays a tile on its side, and a hexagonal one turns about its centre.
    side = std::max({side, double(level.tileSize.width()), double(level.tileSize.height())});
    const double around = offset + (level.orientation == Orientation::Orthogonal ? 0 : side);
    return {around, around + side - level.tileSize.height(), around + side - level.tileSize.width(), around};
}

} // namespace

TileContent::TileContent(const Level &level, const Layer &layer, const PerAxis<Loop> &loops)
    : m_level(level), m_layer(layer), m_loops(loops), m_grid(Grid::of(level)), m_overhang(overhangOf(level)),
      m_held(layer.cells.bounds().translated(layer.firstCell)), m_book(level.tileSize, {}, false)
{}

void TileContent::setStyle(const Style &style)
{
    m_book.restyle(style.ink, style.placeholders);
}

QRectF TileContent::extent() const
{
    if (m_held.isEmpty())
        return {};
    QRectF area = pixelsOf(m_held);
    if (const Loop &loop = m_loops.x; loop.cuts)
        area = {loop.start, area.y(), loop.period, area.height()};
    if (const Loop &loop = m_loops.y; loop.cuts)
        area = {area.x(), loop.start, area.width(), loop.period};
    return area;
}

std::optional<QList<QRectF>> TileContent::changedSince(const Layer &before)
{
    QList<QRectF> areas;
    for (const QRect &chunk : m_layer.cells.chunksDifferingFrom(before.cells)) {
        m_held |= chunk.translated(m_layer.firstCell);
        areas << pixelsOf(chunk.translated(m_layer.firstCell));
    }
    return areas;
}

QRectF TileContent::pixelsOf(const QRect &cells) const
{
    return m_grid->bounds(cells) + m_overhang;
}

void TileContent::draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    const QRect whole = canvas.rect();
    if (m_loops.x.cuts || m_loops.y.cuts) {
        const QRectF kept = mapping.transform().mapRect(extent());
        const auto edge = [](QPointF point) {
            return QPoint(floorToInt(snapped(point.x())), floorToInt(snapped(point.y())));
        };
        const QRect clip(edge(kept.topLeft()), edge(kept.bottomRight()) - QPoint(1, 1));
        if (clip.isEmpty() || !clip.intersects(whole))
            return;
        canvas.setClip(clip);
    }
    drawCells(canvas, mapping, time, span);
    canvas.setClip(whole);
}

bool TileContent::drawAveraged(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    return Mosaic(m_level, m_layer, m_book, canvas, mapping, time)
        .drawAveraged(cellsReaching(canvas, mapping), span);
}

QRect TileContent::cellsReaching(const Canvas &canvas, const Mapping &mapping) const
{
    const QMarginsF reach(m_overhang.right(), m_overhang.bottom(), m_overhang.left(), m_overhang.top());
    return m_grid->cellsNear((mapping.unmap(canvas.rect()) + reach) & (extent() + reach)) & m_held;
}

void TileContent::drawCells(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span)
{
    const QRect cells = cellsReaching(canvas, mapping);
    if (Mosaic(m_level, m_layer, m_book, canvas, mapping, time).draw(cells, span))
        return;
    std::vector<Placed> placed;
    const auto drawCollected = [&] {
        for (const Placed &tile : placed)
            drawTile(canvas, mapping, tile, time, span);
        placed.clear();
    };

    if (m_level.orientation != Orientation::Orthogonal && m_level.orientation != Orientation::Oblique) {
        for (int y = cells.top(); y <= cells.bottom(); ++y)
            collectRow(cells, y, placed);
        std::ranges::sort(placed, {},
                          [](const Placed &tile) { return std::pair(tile.anchor.y(), tile.anchor.x()); });
        drawCollected();
        return;
    }
    const RenderOrder order = m_level.renderOrder;
    const bool upward = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    for (int i = 0; i < cells.height(); ++i) {
        collectRow(cells, upward ? cells.bottom() - i : cells.top() + i, placed);
        if (order == RenderOrder::LeftDown || order == RenderOrder::LeftUp)
            std::ranges::reverse(placed);
        drawCollected();
    }
}

void TileContent::collectRow(const QRect &cells, int y, std::vector<Placed> &placed) const
{
    std::vector<Gid> row(cells.width());
    m_layer.cells.readRow(QPoint(cells.x(), y) - m_layer.firstCell, row);
    for (int i = 0; i < cells.width(); ++i) {
        if (gid::number(row[i]) != 0)
            placed.push_back({m_grid->anchor({cells.x() + i, y}), row[i]});
    }
}

void TileContent::drawTile(Canvas &canvas, const Mapping &mapping, const Placed &tile, qint64 time,
                           Span &span)
{
    const TileLook &look = m_book.look(m_level.tilesets, tile.gid);
    Span frame;
    Sprite *sprite = look.spriteAt(time, frame);
    bool shows = !sprite;
    if (sprite) {
        QRectF box = look.placed({tile.anchor - QPointF(0, look.size.height()), look.size}, sprite->size());
        Gid flips = tile.gid & (gid::flipX | gid::flipY);
        const Gid turns = tile.gid & (gid::flipDiagonal | gid::turn120);
        if (turns && m_level.orientation == Orientation::Hexagonal) {
            QTransform turned = QTransform::fromTranslate(box.center().x(), box.center().y());
            turned.rotate((turns & gid::flipDiagonal ? 60 : 0) + (turns & gid::turn120 ? 120 : 0));
            shows = canvas.draw(*sprite, box.translated(-box.center()), flips, turned * mapping.transform());
        } else {
            if (turns & gid::flipDiagonal) { // On its side, it keeps its bottom-left corner.
                flips |= gid::flipDiagonal;
                const double slide = (look.size.height() - look.size.width()) / 2;
                const QSizeF lying = box.size().transposed();
                box = {box.center() + QPointF(slide, slide) - halfOf(lying), lying};
            }
            shows = canvas.draw(*sprite, box, flips, mapping);
        }
    }
    if (shows && look.isAnimated())
        span.narrowTo(frame);
}
