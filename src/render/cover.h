#pragma once

#include "render/block.h"

#include <vector>

// Which 16 px squares of the screen the layers in front have hidden. A layer's own squares lie anywhere
// across these, so every answer errs toward drawing.
class Cover
{
public:
    explicit Cover(QSize screen);

    // The squares of a block at that place that still show.
    Block::Bits showing(const QRect &block) const;

    // Between the two calls, tell it of every part of the screen where the layer is not opaque.
    void beginLayer();
    void seeThrough(QPoint blockCorner, const Block::Bits &squares);
    void endLayer();

    std::vector<QRect> bareAreas() const;

private:
    QSize m_screen;
    qsizetype m_stride;        // Bytes.
    std::vector<uchar> m_open; // A bit for each square that shows, with a margin of a block all round.
    std::vector<uchar> m_stillOpen;
};
