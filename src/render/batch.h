#pragma once

#include "render/frame.h"

#include <QPainter>

// Drawing that is gathered first and then done on all cores, in bands that each fit a core's cache.
class Batch
{
public:
    // In order. A patch must stay as it is until the batch is drawn.
    void fill(const QRect &area, const QColor &color);
    void add(const Patch &patch, Blend blend) { m_steps.push_back({patch.area, &patch, blend, {}}); }
    void add(const Frame &frame);

    void drawAndClear(QPainter &painter);

private:
    struct Step
    {
        QRect area;
        const Patch *patch;
        Blend blend;
        QRgb color;
    };

    // A step's rectangle, or some squares in a row of its patch.
    struct Run
    {
        const Step *step;
        QRect area;
        PixelSource from;
        bool isOpaque;
    };

    std::vector<Run> runsIn(const QRect &band) const;
    void draw(PixelTarget pixels, QPoint origin, const QRegion &region) const;

    std::vector<Step> m_steps;
};
