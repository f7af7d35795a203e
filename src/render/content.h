#pragma once

#include "level/terrainheight.h"
#include "motion/loop.h"
#include "render/canvas.h"
#include "render/tilebook.h"

#include <memory>

// All that decides a layer's pixels, apart from what the layer holds.
struct Style
{
    double zoom = 1; // Device px per level px.
    Ink ink;
    bool shapes = false;       // Objects that a player does not see, and text.
    bool placeholders = false; // For missing pictures and tiles.

    bool operator==(const Style &) const = default;
};

// What one kind of layer holds, ready to be drawn once. Repeating it is LayerPainter's job.
// Several threads may draw it at once, while nothing else is called.
class Content
{
public:
    // The level, the layer and the land must outlive it. Without its land, endless terrain is only its
    // objects.
    static std::unique_ptr<Content> of(const Level &level, const Layer &layer, const PerAxis<Loop> &loops,
                                       const Style &style, const Land *land = nullptr);

    Content() = default;
    virtual ~Content() = default;
    Q_DISABLE_COPY_MOVE(Content)

    virtual void setStyle(const Style &style) = 0;
    virtual QRectF extent() const = 0; // Nothing is drawn outside it. In the layer's own pixels.
    virtual void draw(Canvas &canvas, const Mapping &mapping, qint64 time, Span &span) = 0;
    virtual void trim() {}

    // Draws things smaller than a pixel as their mean, if it has a way to. The canvas must be untouched.
    virtual bool drawAveraged(Canvas &, const Mapping &, qint64 /*time*/, Span &) { return false; }

    // The layer's cells or objects have been edited. Returns the pixels that may look different, or nothing
    // if any may.
    virtual std::optional<QList<QRectF>> changedSince(const Layer & /*before*/) { return QList<QRectF>(); }
};
