#pragma once

#include "render/frame.h"

#include <QColor>

// Drawing that is gathered first and then done on all cores, a band of the picture each.
// A frame's pixels seldom fit the processor's cache, and one core alone spends its time waiting for memory.
class Batch
{
public:
    // In order. A patch must stay as it is until the batch is drawn.
    void fill(const QRect &area, const QColor &color) { m_steps.push_back({area, nullptr, {}, color}); }
    void add(const Patch &patch, QPoint corner, Blend blend)
    {
        m_steps.push_back({{corner, patch.area.size()}, &patch, blend, {}});
    }

    void add(const Frame &frame);

    void drawAndClear(QPainter &painter);

private:
    struct Step
    {
        QRect area;
        const Patch *patch;
        Blend blend;
        QColor color;
    };

    void draw(QPainter &painter, const QRect &area) const;

    std::vector<Step> m_steps;
};
