#pragma once

#include "level/grid.h"
#include "render/content.h"

class TileContent : public Content
{
public:
    TileContent(const Level &level, const Layer &layer, const PerAxis<Loop> &loops);

    void setStyle(const Style &style) override;
    QRectF extent() const override;
    void draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span) override;
    void trim() override { m_book.trim(); }
    bool drawAveraged(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span) override;
    std::optional<QList<QRectF>> changedSince(const Layer &before) override;

private:
    struct Placed
    {
        QPointF anchor;
        Gid gid;
    };

    QRectF pixelsOf(const QRect &cells) const;
    void drawCells(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span);
    QRect cellsReaching(const Canvas &canvas, const Mapping &mapping) const;
    void collectRow(const QRect &cells, int y, std::vector<Placed> &placed) const;
    void drawTile(Canvas &canvas, const Mapping &mapping, const Placed &tile, qint64 time, Span &span);

    const Level &m_level;
    const Layer &m_layer;
    PerAxis<Loop> m_loops;
    std::unique_ptr<const Grid> m_grid;
    QMarginsF m_overhang; // How far a tile may reach past its cell.
    QRect m_held;         // The cells that may hold tiles.
    TileBook m_book;
};
