#include "scene/workbench.h"

#include "scene/layerhand.h"
#include "scene/nodehand.h"
#include "scene/overlays.h"
#include "scene/placehand.h"
#include "scene/sceneview.h"
#include "scene/selecthand.h"
#include "scene/tilehand.h"

#include <QMouseEvent>
#include <QRandomGenerator>

Workbench::Workbench(Document &document, SceneView &view)
    : m_document(document), m_view(view), m_level(document.level()), m_finder(*this)
{
    m_hands = {{Mode::Tiles, std::make_shared<TileHand>(*this)},
               {Mode::Layer, std::make_shared<LayerHand>(*this)},
               {Mode::Select, std::make_shared<SelectHand>(*this)},
               {Mode::Nodes, std::make_shared<NodeHand>(*this)},
               {Mode::Rectangle, std::make_shared<PlaceHand>(*this)}};
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
    view.installEventFilter(this);
    view.addOverlay(*this, [this](QPainter &painter, const QTransform &toScreen, const QRect &screen) {
        drawOverlay(painter, toScreen, screen);
    });
    connect(&view.stage(), &Stage::moved, this, [this] {
        if (!m_button && m_view.isPanning()) // The moves of a pan do not come here.
            m_pointer.reset();
        track(); // The level may move under a still pointer.
    });
    connect(&document, &Document::changed, this, &Workbench::followDocument);
    connect(&document, &Document::leaving, this, [this] { selectObjects({}); });
    connect(&document, &Document::opened, this, [this] {
        m_paint.selection = {};
        m_paint.stamp = {};
        m_tool = Tool::Kind::Brush;
        m_keepsMode = false;
        m_repeats.clear();
        m_lastOfKind.clear();
        m_mode = Mode::Tiles;
        setLayers(m_selected, m_current);
        emit stampsOutdated();
    });
}

Workbench::~Workbench() = default;

void Workbench::setLayers(const QList<LayerId> &selected, LayerId current)
{
    m_selected = selected;
    m_current = current;
    const std::optional<LayerId> suited =
        selectedOfKind(isOnObjects() ? LayerKind::Objects : LayerKind::Tiles);
    if (m_mode != Mode::Layer)
        m_current = suited.value_or(current);
    if (const Layer *layer = findLayer(m_document.level(), m_current)) {
        m_lastOfKind[layer->kind] = m_current;
        if (layer->kind == LayerKind::Objects && !isOnObjects() && !m_keepsMode)
            m_mode = Mode::Select;
        else if (layer->kind != LayerKind::Objects && !m_keepsMode)
            m_mode = layer->kind == LayerKind::Tiles ? Mode::Tiles : Mode::Layer;
    }
    follow();
}

void Workbench::setMode(Mode mode)
{
    m_mode = mode;
    m_keepsMode = mode == Mode::Layer;
    if (mode != Mode::Layer)
        askForLayer(isOnObjects() ? LayerKind::Objects : LayerKind::Tiles);
    follow();
}

void Workbench::setTool(Tool::Kind tool)
{
    m_tool = tool;
    setMode(Mode::Tiles);
}

void Workbench::setStamp(const Stamp &stamp)
{
    m_paint.stamp = stamp;
    if (isOnObjects())
        setMode(Mode::Tile);
    else
        setTool(Tool::of(m_tool).needsStamp ? m_tool : Tool::Kind::Brush);
}

void Workbench::setTerrain(const std::optional<WangInk> &terrain)
{
    m_paint.terrain = terrain;
    follow();
}

void Workbench::setRandom(bool on)
{
    m_paint.seed = on ? std::optional(QRandomGenerator::global()->generate()) : std::nullopt;
    follow();
}

void Workbench::setTemplate(const Shared<Template> &prototype)
{
    m_template = prototype;
    setMode(Mode::Template);
}

Snap Workbench::snap(Qt::KeyboardModifiers modifiers) const
{
    if (!(modifiers & Qt::ControlModifier))
        return m_snap;
    return m_snap == Snap::Grid || m_snap == Snap::FineGrid ? Snap::Pixels : Snap::Grid;
}

void Workbench::setSelection(const Cells &selection)
{
    m_paint.selection = selection;
    follow();
}

void Workbench::selectObjects(const ObjectSelection &objects)
{
    QList<LayerId> layers = objects.keys();
    if (layers.removeOne(m_current))
        layers << m_current;
    const bool areSelected = layers.contains(m_current) && std::ranges::all_of(layers, [&](LayerId id) {
                                 return m_selected.contains(id);
                             });
    if (!layers.isEmpty() && !areSelected)
        emit layersWanted(layers);
    if (std::exchange(m_objects, objects) != objects)
        emit objectsChanged();
    follow();
}

void Workbench::changeObjects(const QString &label, const ObjectEdit &edit, Gesture gesture)
{
    std::optional<ObjectSelection> result;
    const QMetaObject::Connection watch =
        connect(&m_document, &Document::refused, this, [&] { result.reset(); });
    m_document.edit(
        label, [&](Level &level) { result = edit(level, m_objects); }, gesture);
    disconnect(watch);
    selectObjects(result.value_or(m_objects));
}

bool Workbench::offerKey(int key)
{
    return hand().key(key);
}

void Workbench::escape()
{
    if (hand().isBusy())
        follow();
    else if (m_mode > Mode::Select)
        setMode(Mode::Select);
    else if (isOnObjects() && !m_objects.isEmpty())
        selectObjects({});
    else
        setSelection({});
}

void Workbench::setViewFilter(const Document::Edit &filter)
{
    m_viewFilter = filter;
    follow();
}

void Workbench::setDresser(const Dresser &dresser)
{
    m_dresser = dresser;
    show();
}

void Workbench::forgetPointer()
{
    if (!m_button && std::exchange(m_pointer, {}))
        track();
}

bool Workbench::isBusy() const
{
    return hand().isBusy();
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
    return hand().obstacle();
}

std::optional<QPoint> Workbench::hoveredCell() const
{
    const std::optional<FlatLayer> flat = m_pointer ? flatLayer(m_document.level(), m_current) : std::nullopt;
    if (!flat || (flat->layer->kind != LayerKind::Tiles && flat->layer->kind != LayerKind::Objects))
        return {};
    const LayerSpace layer = space(*flat);
    return Grid::of(m_document.level())->cellAt(layer.source(layer.unrolled(*pointer())));
}

std::optional<QPointF> Workbench::pointer() const
{
    if (!m_pointer)
        return {};
    return m_view.pointShownAt(*m_pointer);
}

LayerSpace Workbench::space(const FlatLayer &flat) const
{
    return {flat, loopsOf(*flat.layer, m_view.camera().levelBounds()), m_document.level().parallaxOrigin,
            m_view.camera().centre(), m_view.stage().seconds()};
}

QTransform Workbench::toSeen(const FlatLayer &flat) const
{
    const LayerSpace layer = space(flat);
    const QPointF inView = layer.repeatAt(layer.unrolled(m_view.camera().focus()));
    QPointF repeat = m_repeats.value(flat.layer->id, inView);
    for (const Axis axis : bothAxes) {
        if (!flat.layer->loop[axis])
            along(repeat, axis) = 0;
    }
    return layer.toSeen(repeat);
}

void Workbench::show()
{
    Level shown = hand().preview();
    if (m_dresser)
        m_dresser(shown, isBusy());
    if (m_viewFilter)
        m_viewFilter(shown);
    if (m_highlights && !m_selected.isEmpty())
        fadeOthers(shown, m_selected);
    hand().decorate(shown);
    m_view.setShownLevel(shown);
}

bool Workbench::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease) {
        const int key = static_cast<const QKeyEvent &>(*event).key();
        const bool isPress = type == QEvent::KeyPress;
        if (key == Qt::Key_Shift || key == Qt::Key_Control) {
            m_modifiers.setFlag(key == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier, isPress);
            track();
        }
        if (isPress && key == Qt::Key_Escape)
            escape();
        return isPress && (key == Qt::Key_Escape || offerKey(key));
    }
    if (type == QEvent::WindowDeactivate) // The release will go elsewhere.
        release();
    if (watched == &m_view)
        return false;
    if (type == QEvent::Leave)
        forgetPointer();
    if (type < QEvent::MouseButtonPress || type > QEvent::MouseMove)
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    m_pointer = mouse.position();
    m_modifiers = mouse.modifiers();
    track();
    if (type == QEvent::MouseButtonRelease && mouse.button() == m_button)
        release();
    else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        press(mouse.button(), type == QEvent::MouseButtonDblClick);
    return true;
}

Hand &Workbench::hand() const
{
    return *m_hands.at(std::min(m_mode, Mode::Rectangle));
}

// The current one, if that is of the kind.
std::optional<LayerId> Workbench::selectedOfKind(LayerKind kind) const
{
    for (const LayerId id : QList{m_current, m_lastOfKind.value(kind)} + m_selected) {
        if (const Layer *layer = findLayer(m_document.level(), id);
            layer && layer->kind == kind && m_selected.contains(id))
            return id;
    }
    return {};
}

// One that is selected, or else the one last worked on, or else the frontmost.
void Workbench::askForLayer(LayerKind kind)
{
    if (const std::optional<LayerId> selected = selectedOfKind(kind)) {
        m_current = *selected;
        return;
    }
    LayerId wanted = 0;
    for (const FlatLayer &flat : flatten(m_document.level())) {
        if (flat.layer->kind == kind && !flat.layer->terrain
            && (wanted == 0 || wanted != m_lastOfKind.value(kind)))
            wanted = flat.layer->id;
    }
    if (wanted != 0 && wanted != m_current)
        emit layersWanted({wanted});
}

void Workbench::followDocument()
{
    const Level before = std::exchange(m_level, m_document.level());
    const ObjectSelection selected = std::exchange(m_objects, followed(m_objects, before, m_level));
    if (before.tilesets.size() > m_level.tilesets.size()) {
        m_paint.stamp = {}; // Its tileset may be the one that has gone.
        emit stampsOutdated();
    }
    if (selected != m_objects)
        emit objectsChanged();
    follow();
}

void Workbench::follow()
{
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
    if (m_objects.removeIf([&](ObjectSelection::iterator entry) {
            return !m_selected.contains(entry.key()) || m_paint.guarded.contains(entry.key());
        }))
        emit objectsChanged();
    m_view.setCursor(m_mode == Mode::Layer ? Qt::SizeAllCursor : Qt::ArrowCursor);
    hand().follow();
    m_view.setLevel(m_document.level());
    show();
    emit handChanged();
    emit hoverChanged();
}

void Workbench::track()
{
    hand().track();
    emit hoverChanged();
}

void Workbench::press(Qt::MouseButton button, bool isSecondClick)
{
    m_view.setFocus(Qt::MouseFocusReason);
    if (m_view.camera().isAutoScrolling() && obstacle().isEmpty())
        m_view.stage().steer([](Camera &camera) { camera.setAutoScroll({}); });
    if (m_button && m_button != button) { // A second button cancels the drag.
        follow();
    } else if (button == Qt::LeftButton && !obstacle().isEmpty()) {
        emit refused(obstacle());
    } else if (button == Qt::LeftButton || button == Qt::RightButton) {
        m_button = button;
        hand().press(button, isSecondClick);
    }
}

void Workbench::release()
{
    if (std::exchange(m_button, Qt::NoButton))
        hand().release();
}

void Workbench::drawOverlay(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    const std::optional<FlatLayer> flat =
        m_showsGrid ? flatLayer(m_document.level(), m_current) : std::nullopt;
    if (flat && (flat->layer->kind == LayerKind::Tiles || flat->layer->kind == LayerKind::Objects))
        drawGrid(painter, m_document.level(), space(*flat), levelToScreen, screen);
    if (m_pointer || !m_view.stage().isDriven())
        hand().drawOverlay(painter, levelToScreen);
}
