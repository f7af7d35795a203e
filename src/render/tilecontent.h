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
    void trim() override { m_book->trim(); }
    std::optional<QList<QRectF>> changedSince(const Layer &before) override;

private:
    struct Placed
    {
        QPointF anchor;
        Gid gid;
    };

    QRectF pixelsOf(const QRect &cells) const;
    void drawCells(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span);
    void collectRow(const QRect &cells, int y);
    void drawTile(Canvas &canvas, const Mapping &mapping, const Placed &tile, qint64 time, Span &span);

    const Level &m_level;
    const Layer &m_layer;
    PerAxis<Loop> m_loops;
    std::unique_ptr<const Grid> m_grid;
    QMarginsF m_overhang; // How far a tile may reach past its cell.
    QRect m_held;         // The cells that may hold tiles.
    std::optional<TileBook> m_book;
    std::vector<Gid> m_row;
    std::vector<Placed> m_placed;
};
