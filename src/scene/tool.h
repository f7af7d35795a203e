#pragma once

#include "level/painting.h"

// What a selected cell holds: the last tile number there is, which the scene draws as a highlight.
constexpr Gid selectionMark = ~gid::flags;

// Where the pointer is on the current layer.
struct Spot
{
    QPointF unrolled;   // See LayerSpace.
    QPoint cell;        // The source cell, whichever repeat is under the pointer.
    QPoint dragCell;    // Counted in the repeat where the press was, so that a rectangle does not wrap.
    QList<QPoint> path; // The cells crossed since the last spot of this drag, ending at `cell`.
    QList<QPoint> line; // Those on the straight line from where the last drag ended.
    Qt::KeyboardModifiers modifiers;
};

// What a drag has done so far, or what a click would do.
struct Work
{
    Level level;
    Paint paint;            // A tool may change its stamp and selection.
    QRect marked;           // Cells to outline.
    bool isPreview = false; // It will not be kept, so what lies far from the pointer may be left out.
};

// A tool is a rule for turning spots into work. The workbench shows the work as a preview while the pointer
// hovers, and makes it one undo step when a drag ends.
struct Tool
{
    enum class Kind { Brush, Eraser, Bucket, Rectangle, Ellipse, Select, Wand, SameTile, Terrain, Picker };

    const char *undoLabel = nullptr; // Null if it changes no tile. Translated in the context "Tool".
    bool needsStamp = false;
    bool accumulates = false; // Each spot adds to the work so far; otherwise it starts afresh from the press.
    bool previews = false;    // It is quick enough to show before the press.
    bool wraps = false;       // It goes on over a loop's seam; the others keep to the layer's own cells.
    void (*rule)(Work &work, const Spot &pressed, const Spot &now) = nullptr;

    void apply(Work &work, const Spot &pressed, const Spot &now) const;
    static const Tool &of(Kind kind);
};
