#include "scene/workbench.h"

#include "scene/layerhand.h"
#include "scene/nodehand.h"
#include "scene/overlays.h"
#include "scene/placehand.h"
#include "scene/sceneview.h"
#include "scene/selecthand.h"
#include "scene/tilehand.h"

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
    emit toolTaken(tool);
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

void Workbench::drawOverlay(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    const std::optional<FlatLayer> flat =
        m_showsGrid ? flatLayer(m_document.level(), m_current) : std::nullopt;
    if (flat && (flat->layer->kind == LayerKind::Tiles || flat->layer->kind == LayerKind::Objects))
        drawGrid(painter, m_document.level(), space(*flat), levelToScreen, screen);
    if (m_pointer || !m_view.stage().isDriven())
        hand().drawOverlay(painter, levelToScreen);
}
