#pragma once

#include "render/canvas.h"
#include "render/tilebook.h"
#include "render/tilerows.h"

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
    using Drawing = void (Mosaic::*)(TileRows &);

    bool attempt(const QRect &cells, Span &span, Drawing drawing);
    void copyTiles(TileRows &rows);
    void averageTiles(TileRows &rows);
    void checkRows(TileRows &rows, int first, int end);
    std::vector<int> edges(const QRect &cells, Axis axis);
    const QRgb *paddedPixels(Gid gid, QSize size);
    Sprite *spriteOf(Gid gid, Span &span);

    const Level &m_level;
    const Layer &m_layer;
    TileBook &m_book;
    Canvas &m_canvas;
    Mapping m_mapping;
    qint64 m_time;
    QSizeF m_cellSize; // On the canvas.
    Span m_span;
    bool m_allFit = true;
};
