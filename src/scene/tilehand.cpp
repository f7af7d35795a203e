#include "scene/tilehand.h"

#include "level/error.h"
#include "level/moving.h"
#include "scene/overlays.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

namespace {

// The source cells on a straight line between two unrolled points, with no hole however long it is.
QList<QPoint> cellsBetween(const Level &level, const LayerSpace &space, QPointF from, QPointF to)
{
    const auto grid = Grid::of(level);
    const auto centreOf = [&](QPointF point) {
        const QPointF centre = grid->outline(grid->cellAt(space.source(point))).boundingRect().center();
        return space.toUnrolled(space.repeatAt(point)).map(centre);
    };
    const QPointF start = centreOf(from);
    const QPointF way = centreOf(to) - start;
    const double cells =
        std::max(std::abs(way.x()) / level.tileSize.width(), std::abs(way.y()) / level.tileSize.height());
    const double perCell = level.orientation == Orientation::Orthogonal ? 1 : 4;
    const int steps = std::min(1 << 18, floorToInt(std::ceil(cells * perCell - 1e-6)));
    QList<QPoint> path{grid->cellAt(space.source(from))};
    for (int i = 1; i <= steps; ++i) {
        const QPoint cell = grid->cellAt(space.source(i == steps ? to : start + way * i / steps));
        if (cell != path.last())
            path << cell;
    }
    return path;
}

// A cell that shows even in part is its own source.
std::function<QPoint(QPoint)> sourceCells(const Level &level, const LayerSpace &space)
{
    return [grid = std::shared_ptr(Grid::of(level)), space](QPoint place) {
        const QRectF box = grid->bounds({place, place});
        return box.intersects(space.repeated()) ? place : grid->cellAt(space.source(box.center()));
    };
}

} // namespace

void TileHand::follow()
{
    m_drag.reset();
    m_spot = pointedSpot();
}

void TileHand::track()
{
    const std::optional<Spot> before = std::exchange(m_spot, pointedSpot());
    const auto essence = [](const std::optional<Spot> &spot) {
        return spot ? std::tuple(true, spot->cell, spot->dragCell, spot->modifiers)
                    : std::tuple(false, QPoint(), QPoint(), Qt::KeyboardModifiers());
    };
    if (essence(before) == essence(m_spot))
        return;
    if (m_drag && m_spot)
        apply(*m_spot);
    else
        bench().show();
    bench().view().setCursor((m_drag ? !m_drag->tool : grabsSelection()) ? Qt::SizeAllCursor
                                                                         : Qt::ArrowCursor);
}

void TileHand::press(Qt::MouseButton button, bool)
{
    const bool picks = button == Qt::RightButton;
    if (!m_spot || bench().paint().current == 0) {
        emit bench().refused(obstacle());
        return;
    }
    const Tool *tool = picks              ? &Tool::of(Tool::Kind::Picker)
                       : grabsSelection() ? nullptr
                                          : &Tool::of(bench().tool());
    m_drag = Drag{tool, *m_spot, space()->repeatAt(m_spot->unrolled), freshWork()};
    apply(m_drag->pressed);
}

void TileHand::release()
{
    if (!m_drag)
        return;
    Drag drag = *std::exchange(m_drag, {});
    if (!drag.tool && m_spot && m_spot->dragCell == drag.pressed.dragCell) // A click, after all.
        Tool::of(bench().tool()).apply(drag.work, drag.pressed, drag.pressed);
    if (!drag.tool || drag.tool->undoLabel) {
        if (m_spot)
            m_lastStrokeEnd = {bench().currentLayer(), m_spot->unrolled};
        bench().document().edit(drag.tool ? QCoreApplication::translate("Tool", drag.tool->undoLabel)
                                          : tr("Move Selection"),
                                [&](Level &level) { level = drag.work.level; });
    }
    if (drag.tool == &Tool::of(Tool::Kind::Picker))
        bench().setStamp(drag.work.paint.stamp);
    else if (bench().paint().seed && drag.tool && drag.tool->undoLabel)
        bench().setRandom(true); // Other tiles for the next stroke.
    else
        bench().setSelection(drag.work.paint.selection);
}

QString TileHand::obstacle() const
{
    const Paint &paint = bench().paint();
    const Tool &tool = Tool::of(bench().tool());
    const Layer *layer = findLayer(bench().document().level(), bench().currentLayer());
    if (!layer || layer->kind != LayerKind::Tiles)
        return tr("Add a tile layer to paint on.");
    if (paint.current == 0 || (tool.undoLabel && paint.guarded.contains(layer->id)))
        return tr("This layer is locked or hidden.");
    if (tool.needsStamp && paint.stamp.isNull())
        return tr("Pick tiles in the Tilesets panel, or right-click in the level.");
    if (bench().tool() == Tool::Kind::Terrain && !paint.terrain)
        return tr("Pick a terrain in the Terrains panel, or make one there.");
    return {};
}

Level TileHand::preview()
{
    const bool aims = m_spot && obstacle().isEmpty();
    Work work = m_drag ? m_drag->work
                : aims ? freshWork()
                       : Work{bench().document().level(), bench().paint(), {}};
    work.isPreview = true;
    if (const Tool &tool = Tool::of(bench().tool()); aims && !m_drag && tool.previews)
        tool.apply(work, *m_spot, *m_spot);
    m_marked = work.marked;
    m_shownSelection = work.paint.selection;
    return work.level;
}

void TileHand::decorate(Level &shown) const
{
    if (space())
        addSelectionLayer(shown, bench().currentLayer(), m_shownSelection);
}

void TileHand::drawOverlay(QPainter &painter, const QTransform &levelToScreen) const
{
    const std::optional<LayerSpace> layer = m_spot && !m_marked.isEmpty() ? space() : std::nullopt;
    if (!layer)
        return;
    const bool spans = m_drag && m_drag->tool && !m_drag->tool->accumulates;
    const QPointF repeat = spans ? m_drag->repeat : layer->repeatAt(m_spot->unrolled);
    drawMarkedCells(painter, bench().document().level(), layer->toSeen(repeat) * levelToScreen, m_marked);
}

std::optional<LayerSpace> TileHand::space() const
{
    const std::optional<FlatLayer> flat = flatLayer(bench().document().level(), bench().currentLayer());
    if (!flat || flat->layer->kind != LayerKind::Tiles)
        return {};
    return bench().space(*flat);
}

std::optional<Spot> TileHand::pointedSpot() const
{
    const std::optional<LayerSpace> layer = bench().pointer() ? space() : std::nullopt;
    if (!layer)
        return {};
    const Level &level = bench().document().level();
    const auto grid = Grid::of(level);
    const QPointF point = layer->unrolled(*bench().pointer());
    const bool drawsLine = bench().modifiers() & Qt::ShiftModifier && m_lastStrokeEnd
                           && m_lastStrokeEnd->first == bench().currentLayer();
    Spot spot;
    spot.cell = grid->cellAt(layer->source(point));
    spot.dragCell =
        m_drag ? grid->cellAt(layer->toUnrolled(m_drag->repeat).inverted().map(point)) : spot.cell;
    spot.path = cellsBetween(level, *layer, m_drag && m_spot ? m_spot->unrolled : point, point);
    spot.line = cellsBetween(level, *layer, drawsLine ? m_lastStrokeEnd->second : point, point);
    spot.modifiers = bench().modifiers();
    spot.unrolled = point;
    return spot;
}

Work TileHand::freshWork() const
{
    Work work{bench().document().level(), bench().paint(), {m_spot->cell, m_spot->cell}};
    if (findLayer(std::as_const(work.level), bench().currentLayer())->loop != PerAxis<bool>())
        work.paint.sourceOf = sourceCells(work.level, *space());
    return work;
}

bool TileHand::grabsSelection() const
{
    return m_spot && !Tool::of(bench().tool()).undoLabel && !m_spot->modifiers
           && bench().paint().selection.at(m_spot->cell) != 0;
}

void TileHand::apply(const Spot &spot)
{
    if (!m_drag->tool || !m_drag->tool->accumulates)
        m_drag->work = freshWork();
    m_drag->work.marked = {spot.cell, spot.cell};
    try {
        if (m_drag->tool)
            m_drag->tool->apply(m_drag->work, m_drag->pressed, spot);
        else
            moveSelection(spot);
    } catch (const Error &error) {
        m_drag.reset();
        emit bench().refused(error.message());
    }
    bench().show();
}

// Other selected layers give what lies under the selection as it is seen now, wherever they are placed.
void TileHand::moveSelection(const Spot &spot)
{
    const Level &level = bench().document().level();
    const QTransform fromSeen = space()->toSeen(m_drag->repeat).inverted();
    const QPointF pressed = space()
                                ->toSeen(m_drag->repeat)
                                .map(Grid::of(level)->outline(m_drag->pressed.cell).boundingRect().center());
    QList<MovedLayer> layers;
    for (const FlatLayer &flat : withContents(level, bench().selectedLayers())) {
        const LayerSpace other = bench().space(flat);
        if (!bench().paint().guarded.contains(flat.layer->id))
            layers.append({flat.layer->id, other.toSeen(other.repeatAt(other.unrolled(pressed))) * fromSeen});
    }
    Work &work = m_drag->work;
    moveContents(work.level, work.paint.selection, layers,
                 {m_drag->pressed.dragCell, spot.dragCell, bool(spot.modifiers & Qt::ControlModifier)});
    work.marked = {};
}
