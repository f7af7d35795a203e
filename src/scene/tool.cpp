#include "scene/tool.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/wangpaint.h"

namespace {

QRect draggedArea(Work &work, const Spot &pressed, const Spot &now)
{
    work.marked = QRect::span(pressed.dragCell, now.dragCell);
    constexpr qint64 mostWrapped = 1 << 20; // Across repeats, cells are painted one by one.
    if (qint64(work.marked.width()) * work.marked.height() > mostWrapped)
        work.paint.sourceOf = nullptr;
    const QRect area = work.paint.sourceOf ? work.marked : work.marked & paintableCells(work.level);
    if (qint64(area.width()) * area.height() > capacity::cells)
        throw Error(overLimit(Error::tr("cells"), capacity::cells));
    return area;
}

QList<QPoint> strokeOf(const Spot &pressed, const Spot &now)
{
    return &now == &pressed && now.modifiers & Qt::ShiftModifier ? now.line : now.path;
}

void brush(Work &work, const Spot &pressed, const Spot &now)
{
    stampAt(work.level, work.paint, strokeOf(pressed, now));
    work.marked = stampArea(work.paint, now.cell);
}

void eraser(Work &work, const Spot &pressed, const Spot &now)
{
    Region region;
    for (const QPoint cell : strokeOf(pressed, now))
        region.push_back({cell, 1});
    eraseRegion(work.level, work.paint, region);
}

void terrainBrush(Work &work, const Spot &pressed, const Spot &now)
{
    paintWang(work.level, work.paint, strokeOf(pressed, now),
              pressed.modifiers & Qt::ControlModifier ? WangStroke::Erases : WangStroke::Paints);
}

void bucket(Work &work, const Spot &pressed, const Spot &now)
{
    if (&now != &pressed)
        return;
    constexpr QPoint previewReach(64, 64); // Cells.
    const auto within = work.isPreview
                            ? std::optional(QRect(now.cell - previewReach, now.cell + previewReach))
                            : std::nullopt;
    const Cells &selection = work.paint.selection;
    Region region;
    if (!(now.modifiers & Qt::ShiftModifier))
        region = regionWithin(work.level, work.paint.current, now.cell, within);
    else
        region = within ? masked(rectangleRegion(*within), selection) : filledRegion(selection);
    fillRegion(work.level, work.paint, region, now.cell);
}

void rectangle(Work &work, const Spot &pressed, const Spot &now)
{
    const QRect area = draggedArea(work, pressed, now);
    fillRegion(work.level, work.paint, rectangleRegion(area), work.marked.topLeft());
}

void ellipse(Work &work, const Spot &pressed, const Spot &now)
{
    const QRect area = draggedArea(work, pressed, now);
    if (work.marked.height() <= capacity::cellsPerSide)
        fillRegion(work.level, work.paint, clipped(ellipseRegion(work.marked), area), work.marked.topLeft());
}

// Shift adds to the selection and Ctrl takes from it.
void changeSelection(Work &work, const Region &region, Qt::KeyboardModifiers modifiers)
{
    if (!(modifiers & (Qt::ShiftModifier | Qt::ControlModifier)))
        work.paint.selection = {};
    const Gid mark = modifiers & Qt::ControlModifier ? 0 : selectionMark;
    rewrite(work.paint.selection, region, [mark](QPoint, Gid) { return mark; });
}

void selectRectangle(Work &work, const Spot &pressed, const Spot &now)
{
    const QRect area = draggedArea(work, pressed, now);
    const bool isPlainClick = &now == &pressed && !pressed.modifiers; // Which selects nothing.
    changeSelection(work, isPlainClick ? Region() : rectangleRegion(area), pressed.modifiers);
}

template<auto Find>
void selectFound(Work &work, const Spot &pressed, const Spot &now)
{
    if (&now == &pressed)
        changeSelection(work, Find(work.level, work.paint.current, now.cell), now.modifiers);
}

void picker(Work &work, const Spot &pressed, const Spot &now)
{
    if (const QRect area = draggedArea(work, pressed, now); !area.isEmpty())
        work.paint.stamp = pickStamp(work.level, work.paint.layers, rectangleRegion(area));
}

} // namespace

void Tool::apply(Work &work, const Spot &pressed, const Spot &now) const
{
    if (!wraps)
        work.paint.sourceOf = nullptr;
    rule(work, pressed, now);
}

const Tool &Tool::of(Kind kind)
{
    // clang-format off
    static const std::array<Tool, 10> tools{{
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Paint"), .needsStamp = true, .accumulates = true, .previews = true, .wraps = true, .rule = brush},
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Erase"), .accumulates = true, .wraps = true, .rule = eraser},
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Fill"), .needsStamp = true, .accumulates = true, .previews = true, .rule = bucket},
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Fill Rectangle"), .needsStamp = true, .previews = true, .wraps = true, .rule = rectangle},
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Fill Ellipse"), .needsStamp = true, .previews = true, .wraps = true, .rule = ellipse},
        {.rule = selectRectangle},
        {.accumulates = true, .rule = selectFound<regionAround>},
        {.accumulates = true, .rule = selectFound<regionLike>},
        {.undoLabel = QT_TRANSLATE_NOOP("Tool", "Paint Terrain"), .accumulates = true, .previews = true, .wraps = true, .rule = terrainBrush},
        {.rule = picker},
    }};
    // clang-format on
    return tools[size_t(kind)];
}
