#pragma once

#include "render/canvas.h"
#include "render/tilebook.h"

// Draws a far view of an orthogonal tile layer. There a tile is a few pixels or less, and placing each one by
// itself would cost many times more than its pixels do.
class Mosaic
{
public:
    Mosaic(const Level &level, const Layer &layer, TileBook &book, Canvas &canvas, const Mapping &mapping,
           qint64 time);

    // Returns false, having drawn nothing, if the canvas holds something already, if the cells are large or
    // mirrored, or if a tile among them does not fill its cell exactly.
    bool draw(const QRect &cells, Span &span);

    // For cells smaller than a pixel, where draw() leaves some out: each pixel is the mean of its cells.
    bool drawAveraged(const QRect &cells, Span &span);

private:
    using Drawing = void (Mosaic::*)();

    bool attempt(const QRect &cells, Span &span, Drawing drawing);
    void copyTiles();
    void averageTiles();
    void checkRows(int first, int end);
    std::vector<double> edges(const QRect &cells, Axis axis) const;
    const Gid *row(int y);
    Sprite *spriteOf(Gid gid, Span &span);

    const Level &m_level;
    const Layer &m_layer;
    TileBook &m_book;
    Canvas &m_canvas;
    Mapping m_mapping;
    qint64 m_time;
    QSizeF m_cellSize; // On the canvas.

    QRect m_cells; // Those that show.
    QRect m_read;
    std::vector<Gid> m_gids;
    Span m_span;
    bool m_allFit = true;
};
