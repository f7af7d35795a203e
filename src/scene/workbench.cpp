#include "scene/workbench.h"

#include "level/error.h"
#include "scene/overlays.h"
#include "scene/sceneview.h"

#include <QMouseEvent>
#include <QRandomGenerator>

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

// Whether a cell of one lies under the same cell of the other, for any camera.
bool lieAlike(const FlatLayer &a, const FlatLayer &b)
{
    const auto placement = [](const FlatLayer &flat) {
        return std::tuple(flat.speed, flat.offset, flat.layer->scale, flat.layer->drift);
    };
    const auto looping = [](const Layer &layer) {
        return std::tuple(layer.loop, layer.period, layer.mirror);
    };
    const bool eitherLoops = a.layer->loop != PerAxis<bool>() || b.layer->loop != PerAxis<bool>();
    return placement(a) == placement(b) && (!eitherLoops || looping(*a.layer) == looping(*b.layer));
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

Workbench::Workbench(Document &document, SceneView &view) : m_document(document), m_view(view)
{
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    view.installEventFilter(this);
    view.setOverlay([this](QPainter &painter, const QTransform &toScreen, const QRect &screen) {
        drawOverlay(painter, toScreen, screen);
    });
    connect(&view.stage(), &Stage::moved, this, [this] {
        if (!m_drag && m_view.isPanning()) // The moves of a pan do not come here.
            m_pointer.reset();
        track(); // The level may move under a still pointer.
    });
    connect(&document, &Document::changed, this, &Workbench::follow);
    connect(&document, &Document::opened, this, [this] {
        m_paint.selection = {};
        m_tool = Tool::Kind::Brush;
        setStamp({});
        emit stampsOutdated();
    });
}

Workbench::~Workbench()
{
    m_view.setOverlay({});
}

void Workbench::setLayers(const QList<LayerId> &selected, LayerId current)
{
    m_selected = selected;
    m_current = current;
    m_lastStrokeEnd.reset();
    follow();
}

void Workbench::setViewFilter(const Document::Edit &filter)
{
    m_viewFilter = filter;
    follow();
}

void Workbench::setTool(Tool::Kind tool)
{
    m_tool = tool;
    follow();
}

void Workbench::setStamp(const Stamp &stamp)
{
    m_paint.stamp = stamp;
    setTool(Tool::of(m_tool).needsStamp ? m_tool : Tool::Kind::Brush);
}

void Workbench::setTerrain(const std::optional<WangInk> &terrain)
{
    m_paint.terrain = terrain;
    follow();
}

void Workbench::setSelection(const Cells &selection)
{
    m_paint.selection = selection;
    follow();
}

void Workbench::escape()
{
    if (!cancelDrag())
        setSelection({});
}

void Workbench::setRandom(bool on)
{
    m_paint.seed = on ? std::optional(QRandomGenerator::global()->generate()) : std::nullopt;
    follow();
}

void Workbench::setShowsGrid(bool on)
{
    m_showsGrid = on;
    show();
}

void Workbench::setHighlights(bool on)
{
    m_highlights = on;
    show();
}

QString Workbench::obstacle() const
{
    const Layer *layer = findLayer(m_document.level(), m_current);
    if (!layer || layer->kind != LayerKind::Tiles)
        return tr("Select a tile layer to paint on.");
    if (m_paint.current == 0 || (Tool::of(m_tool).undoLabel && m_paint.guarded.contains(m_current)))
        return tr("This layer is locked or hidden.");
    if (Tool::of(m_tool).needsStamp && m_paint.stamp.isNull())
        return tr("Pick tiles in the Tilesets panel, or right-click in the level.");
    if (m_tool == Tool::Kind::Terrain && !m_paint.terrain)
        return tr("Pick a terrain in the Terrains panel, or make one there.");
    return {};
}

std::optional<QPoint> Workbench::hoveredCell() const
{
    return m_spot ? std::optional(m_spot->cell) : std::nullopt;
}

bool Workbench::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const auto &key = static_cast<const QKeyEvent &>(*event);
        if (key.key() == Qt::Key_Shift) {
            m_modifiers.setFlag(Qt::ShiftModifier, type == QEvent::KeyPress);
            track();
        }
        const bool escapes = key.key() == Qt::Key_Escape && type == QEvent::KeyPress;
        if (escapes)
            escape();
        return escapes;
    }
    if (type == QEvent::WindowDeactivate && m_drag) // The release will go elsewhere.
        release();
    if (watched == &m_view)
        return false;
    if (type == QEvent::Leave && !m_drag) {
        m_pointer.reset();
        track();
    }
    if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove)
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    m_pointer = mouse.position();
    m_modifiers = mouse.modifiers();
    track();
    if (type == QEvent::MouseButtonRelease && m_drag && mouse.button() == m_drag->button)
        release();
    else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        press(mouse);
    return true;
}

std::optional<LayerSpace> Workbench::space() const
{
    const Level &level = m_document.level();
    const std::optional<FlatLayer> flat = flatLayer(level, m_current);
    if (!flat || flat->layer->kind != LayerKind::Tiles)
        return {};
    return LayerSpace(*flat, loopsOf(*flat->layer, m_view.camera().levelBounds()), level.parallaxOrigin,
                      m_view.camera().centre(), m_view.stage().seconds());
}

std::optional<Spot> Workbench::pointedSpot() const
{
    const std::optional<LayerSpace> layer = m_pointer ? space() : std::nullopt;
    return layer ? std::optional(spotAt(*layer)) : std::nullopt;
}

Spot Workbench::spotAt(const LayerSpace &space) const
{
    const Level &level = m_document.level();
    const auto grid = Grid::of(level);
    const QPointF point =
        space.unrolled(m_view.levelPointAt(*m_pointer + QPointF(0.5, 0.5) / m_view.devicePixelRatioF()));
    Spot spot;
    spot.cell = grid->cellAt(space.source(point));
    spot.dragCell = m_drag ? grid->cellAt(space.toUnrolled(m_drag->repeat).inverted().map(point)) : spot.cell;
    spot.path = cellsBetween(level, space, m_drag && m_spot ? m_spot->unrolled : point, point);
    spot.line = cellsBetween(
        level, space, m_modifiers & Qt::ShiftModifier ? m_lastStrokeEnd.value_or(point) : point, point);
    spot.modifiers = m_modifiers;
    spot.unrolled = point;
    return spot;
}

Work Workbench::freshWork() const
{
    Work work{m_document.level(), m_paint, {m_spot->cell, m_spot->cell}};
    if (findLayer(m_document.level(), m_current)->loop != PerAxis<bool>())
        work.paint.sourceOf = sourceCells(work.level, *space());
    return work;
}

// Anything but the pointer has changed. A drag cannot go on over a level that is no longer the one it began
// on.
void Workbench::follow()
{
    m_drag.reset();
    Level seen = m_document.level();
    if (m_viewFilter)
        m_viewFilter(seen);
    const std::optional<FlatLayer> current = flatLayer(seen, m_current);
    m_paint.layers.clear();
    m_paint.guarded.clear();
    for (const FlatLayer &flat : flatten(seen)) {
        if (!flat.visible || flat.locked)
            m_paint.guarded << flat.layer->id;
        if (m_selected.contains(flat.layer->id) && flat.layer->kind == LayerKind::Tiles && flat.visible
            && current && lieAlike(flat, *current))
            m_paint.layers << flat.layer->id;
    }
    m_paint.current = m_paint.layers.contains(m_current) ? m_current : 0;
    if (std::exchange(m_tilesetCount, seen.tilesets.size()) > seen.tilesets.size()) {
        m_paint.stamp = {}; // Its tileset may be the one that has gone.
        emit stampsOutdated();
    }
    m_view.setLevel(m_document.level());
    m_spot = pointedSpot();
    show();
    emit handChanged();
    emit hoverChanged();
}

void Workbench::press(const QMouseEvent &event)
{
    m_view.setFocus(Qt::MouseFocusReason);
    if (m_view.camera().isAutoScrolling() && obstacle().isEmpty())
        m_view.stage().steer([](Camera &camera) { camera.setAutoScroll({}); });
    const bool picks = event.button() == Qt::RightButton;
    if (cancelDrag() || (!picks && event.button() != Qt::LeftButton))
        return;
    if (!m_spot || (picks ? m_paint.current == 0 : !obstacle().isEmpty())) {
        emit refused(obstacle());
        return;
    }
    m_drag = Drag{&Tool::of(picks ? Tool::Kind::Picker : m_tool), event.button(), *m_spot,
                  space()->repeatAt(m_spot->unrolled), freshWork()};
    apply(m_drag->pressed);
}

void Workbench::track()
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
        show();
    emit hoverChanged();
}

void Workbench::apply(const Spot &spot)
{
    if (!m_drag->tool->accumulates)
        m_drag->work = freshWork();
    m_drag->work.marked = {spot.cell, spot.cell};
    try {
        m_drag->tool->apply(m_drag->work, m_drag->pressed, spot);
    } catch (const Error &error) {
        m_drag.reset();
        emit refused(error.message());
    }
    show();
}

void Workbench::release()
{
    const Drag drag = *std::exchange(m_drag, {});
    if (m_spot && drag.tool->undoLabel)
        m_lastStrokeEnd = m_spot->unrolled;
    m_paint.selection = drag.work.paint.selection;
    if (m_paint.seed)
        m_paint.seed = QRandomGenerator::global()->generate();
    if (drag.tool->undoLabel)
        m_document.edit(QCoreApplication::translate("Tool", drag.tool->undoLabel),
                        [&](Level &level) { level = drag.work.level; });
    if (drag.button == Qt::RightButton)
        setStamp(drag.work.paint.stamp);
    else
        follow();
}

bool Workbench::cancelDrag()
{
    const bool wasDragging = m_drag.has_value();
    if (wasDragging)
        follow();
    return wasDragging;
}

void Workbench::show()
{
    const bool aims = m_spot && obstacle().isEmpty();
    Work work = m_drag ? m_drag->work : aims ? freshWork() : Work{m_document.level(), m_paint, {}};
    if (const Tool &tool = Tool::of(m_tool); aims && !m_drag && tool.previews)
        tool.apply(work, *m_spot, *m_spot);
    m_marked = work.marked;
    if (m_viewFilter)
        m_viewFilter(work.level);
    if (m_highlights && !m_selected.isEmpty())
        fadeOthers(work.level, m_selected);
    if (space())
        addSelectionLayer(work.level, m_current, work.paint.selection);
    m_view.setShownLevel(work.level);
}

void Workbench::drawOverlay(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    const std::optional<LayerSpace> layer = m_showsGrid || !m_marked.isEmpty() ? space() : std::nullopt;
    if (!layer)
        return;
    const Level &level = m_document.level();
    if (m_showsGrid)
        drawGrid(painter, level, *layer, levelToScreen, screen);
    if (m_spot && !m_marked.isEmpty()) {
        const QPointF repeat =
            m_drag && !m_drag->tool->accumulates ? m_drag->repeat : layer->repeatAt(m_spot->unrolled);
        drawMarkedCells(painter, level, layer->toSeen(repeat) * levelToScreen, m_marked);
    }
}
