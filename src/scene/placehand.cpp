#include "scene/placehand.h"

#include "level/objects.h"
#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QRandomGenerator>

namespace {

using Mode = Workbench::Mode;

// In random mode any of the stamp's tiles, as the brush would choose; otherwise its first.
Gid tileToPlace(const Level &level, const Paint &paint, quint32 draw)
{
    const Cells &cells = paint.stamp.parts.constLast().cells;
    if (cells.isEmpty() || !paint.seed)
        return cells.isEmpty() ? 0
                               : cells.at(std::ranges::min(filledRegion(cells), {}, [](const CellRun &run) {
                                              return std::pair(run.start.y(), run.start.x());
                                          }).start);
    Level pad = blankLevel({1, 1}, level.tileSize, {});
    pad.tilesets = level.tilesets;
    Paint once;
    once.stamp = {paint.stamp.size, {paint.stamp.parts.constLast()}, {}};
    once.current = pad.layers[0].id;
    once.seed = draw;
    stampAt(pad, once, {QPoint()});
    return pad.layers[0].cells.at({});
}

} // namespace

void PlaceHand::follow()
{
    DragHand::follow();
    m_nodes.clear();
    m_draw = QRandomGenerator::global()->generate();
    bench().view().setCursor(Qt::CrossCursor);
}

void PlaceHand::press(Qt::MouseButton button, bool isSecondClick)
{
    const Mode mode = bench().mode();
    if (button == Qt::RightButton) {
        if (m_nodes.isEmpty())
            bench().setMode(Mode::Select);
        else
            finishFigure(Shape::Polyline);
        return;
    }
    const Site where = site();
    if (const LayerSpace space = bench().space(*flatLayer(where.level, where.layer)); m_nodes.isEmpty())
        bench().workOnRepeat(where.layer, space.repeatAt(space.unrolled(*bench().pointer())));
    if (mode == Mode::Polygon) {
        addNode(isSecondClick);
        return;
    }
    const auto with = [where](const Object &object) {
        Draft draft{where.level, {}};
        draft.objects = addObjects(draft.level, where.layer, {object});
        return draft;
    };
    const QPointF pressed = *bench().pointer();
    const bool spans = mode == Mode::Rectangle || mode == Mode::Ellipse || mode == Mode::Text;
    Drag drag{tr("Add Object"), with(objectAt(where, pressed)), where.layer,
              [=, this](Draft &draft, QPointF pointer) {
                  draft = with(spans ? objectBetween(where, pressed, pointer) : objectAt(where, pointer));
              }};
    if (mode == Mode::Text) {
        drag.done = [this] {
            bench().setMode(Mode::Select);
            emit bench().textWanted();
        };
    }
    begin(drag);
}

bool PlaceHand::key(int key)
{
    if (m_nodes.isEmpty())
        return false;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finishFigure(Shape::Polyline);
    } else if (key == Qt::Key_Backspace || key == Qt::Key_Delete) {
        m_nodes.removeLast();
        bench().show();
    } else {
        return false;
    }
    return true;
}

QString PlaceHand::obstacle() const
{
    const Layer *layer = findLayer(bench().document().level(), bench().currentLayer());
    if (layer && layer->kind == LayerKind::Objects && bench().paint().guarded.contains(layer->id))
        return tr("This layer is locked or hidden.");
    if (bench().mode() == Mode::Tile && bench().paint().stamp.isBlank())
        return tr("Pick a tile in the Tilesets panel.");
    if (bench().mode() == Mode::Template && !bench().heldTemplate())
        return tr("Choose a template with Object > Place Template.");
    return {};
}

Level PlaceHand::preview()
{
    const bool showsGhost = bench().mode() == Mode::Tile || bench().mode() == Mode::Template;
    if (DragHand::isBusy() || !showsGhost || !bench().pointer() || !obstacle().isEmpty())
        return DragHand::preview();
    Site where = site();
    const Object ghost = objectAt(where, *bench().pointer());
    findLayer(where.level, where.layer)->objects << ghost;
    return where.level;
}

void PlaceHand::drawOverlay(QPainter &painter, const QTransform &levelToScreen) const
{
    if (m_nodes.isEmpty())
        drawOutlines(painter, levelToScreen, draft(), selectionColor);
    if (bench().mode() != Mode::Polygon || !obstacle().isEmpty())
        return;
    const Site where = site();
    QList<QPointF> nodes = m_nodes;
    if (bench().pointer())
        nodes << (isAtFirstNode() ? nodes.first() : storedPoint(where, *bench().pointer()));
    nodes = (Grid::of(where.level)->objectSpace() * where.fromSeen.inverted() * levelToScreen)
                .map(QPolygonF(nodes));
    QPainterPath line;
    line.addPolygon(nodes);
    drawOutline(painter, line, selectionColor);
    for (qsizetype i = 0; i < nodes.size(); ++i)
        drawHandle(painter, nodes[i], i < m_nodes.size() ? HandleLook::Round : HandleLook::Chosen);
}

void PlaceHand::hover()
{
    bench().show();
}

PlaceHand::Site PlaceHand::site() const
{
    Site site{bench().document().level(), 0, {}};
    site.layer = objectLayerFor(site.level, bench().currentLayer());
    const FlatLayer flat = *flatLayer(site.level, site.layer);
    const LayerSpace space = bench().space(flat);
    const bool followsPointer = m_nodes.isEmpty() && bench().pointer();
    site.fromSeen = (followsPointer ? space.toSeen(space.repeatAt(space.unrolled(*bench().pointer())))
                                    : bench().toSeen(flat))
                        .inverted();
    return site;
}

QPointF PlaceHand::storedPoint(const Site &site, QPointF seen) const
{
    const auto grid = Grid::of(site.level);
    const QPointF corner =
        seen - QPointF(0.5, 0.5) * unit() / bench().view().devicePixelRatioF(); // Of its pixel.
    return tidied(grid->objectSpace().inverted().map(
        snappedTo(bench().snap(), site.level, *grid, site.fromSeen.map(corner))));
}

// What a click makes: a point there, or something of its usual size around it.
Object PlaceHand::objectAt(const Site &site, QPointF seen) const
{
    const Mode mode = bench().mode();
    const auto grid = Grid::of(site.level);
    Object object;
    if (mode == Mode::Template) {
        object = instanceOf(bench().heldTemplate(), {});
    } else if (mode == Mode::Tile) {
        object.gid = tileToPlace(site.level, bench().paint(), m_draw);
        if (object.gid & gid::flipDiagonal && site.level.orientation != Orientation::Hexagonal) {
            // Objects have no such flip: a quarter turn, after the others, stands for it.
            const Gid flips =
                (object.gid & gid::flipY ? gid::flipX : 0) | (object.gid & gid::flipX ? 0 : gid::flipY);
            object.gid = gid::number(object.gid) | flips;
            object.rotation = 90;
        }
        object.gid &= ~(gid::flipDiagonal | gid::turn120);
        object.size = frameOf(site.level, *grid, object).box.size();
    } else if (mode == Mode::Text) {
        Text text;
        text.words = tr("Text");
        text.wrap = true;
        object.shape = Shape::Text;
        object.size = QSizeF(8, 1.5) * text.pixelSize;
        object.text = Shared(text);
    } else if (mode == Mode::Point) {
        object.shape = Shape::Point;
    } else {
        object.shape = mode == Mode::Ellipse ? Shape::Ellipse : Shape::Rectangle;
        object.size = site.level.tileSize;
    }
    const QPointF toMiddle = frameOf(site.level, *grid, object).bounds().center() - pivotOf(*grid, object);
    const QTransform toSeen = site.fromSeen.inverted();
    object.position = storedPoint(site, seen - (toSeen.map(toMiddle) - toSeen.map(QPointF())));
    return object;
}

Object PlaceHand::objectBetween(const Site &site, QPointF from, QPointF to) const
{
    Object object = objectAt(site, from);
    const QPointF start = storedPoint(site, from);
    QPointF way = storedPoint(site, to) - start;
    if (bench().modifiers() & Qt::ShiftModifier) {
        const double side = std::max(std::abs(way.x()), std::abs(way.y()));
        way = {std::copysign(side, way.x()), std::copysign(side, way.y())};
    }
    const QRectF box = QRectF(start, start + way).normalized();
    object.position = box.topLeft();
    object.size = {box.width() > 0 ? box.width() : object.size.width(),
                   box.height() > 0 ? box.height() : object.size.height()};
    return object;
}

bool PlaceHand::isAtFirstNode() const
{
    if (m_nodes.size() < 3)
        return false;
    const Site where = site();
    const QPointF first =
        (Grid::of(where.level)->objectSpace() * where.fromSeen.inverted()).map(m_nodes.first());
    return QLineF(first, *bench().pointer()).length() <= grabReach * unit()
           || storedPoint(where, *bench().pointer()) == m_nodes.first();
}

void PlaceHand::addNode(bool isSecondClick)
{
    const QPointF node = storedPoint(site(), *bench().pointer());
    if (isAtFirstNode() || (isSecondClick && m_nodes.size() > 1))
        finishFigure(isAtFirstNode() ? Shape::Polygon : Shape::Polyline);
    else if (m_nodes.isEmpty() || node != m_nodes.last())
        m_nodes << node;
    bench().show();
}

void PlaceHand::finishFigure(Shape shape)
{
    const QList<QPointF> nodes = std::exchange(m_nodes, {});
    Object object;
    object.shape = shape;
    object.position = nodes.first();
    for (const QPointF node : nodes)
        object.points << tidied(node - object.position);
    bench().changeObjects(tr("Add Object"), [&](Level &level, const ObjectSelection &selected) {
        return nodes.size() < 2 ? selected
                                : addObjects(level, objectLayerFor(level, bench().currentLayer()), {object});
    });
}

LayerId objectLayerFor(Level &level, LayerId current)
{
    const Layer *layer = findLayer(std::as_const(level), current);
    if (layer && layer->kind == LayerKind::Objects && !layer->terrain)
        return current;
    // Among the layers that move with the level, behind those that rush past in front.
    const auto &layers = std::as_const(level.layers);
    const auto nearer = std::ranges::find_if(layers, [](const Layer &other) { return other.speed.x() > 1; });
    return addLayer(level, newLayer(level, LayerKind::Objects, Hand::tr("Objects")),
                    {0, int(nearer - layers.begin())});
}
