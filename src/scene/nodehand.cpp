#include "scene/nodehand.h"

#include "level/objects.h"
#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

void NodeHand::follow()
{
    DragHand::follow();
    m_band.reset();
    const Figure figure = figureOf(draft()).value_or(Figure());
    if (const std::pair now(figure.selection, figure.nodes.size()); std::exchange(m_chosenIn, now) != now)
        m_chosen.clear();
}

void NodeHand::press(Qt::MouseButton button, bool)
{
    Draft start = draft();
    const Figure figure = figureOf(start).value_or(Figure());
    const bool adds = bench().modifiers() & Qt::ShiftModifier;
    if (const std::optional<int> node = pointedAmong(figure.nodes)) {
        if (!adds && !m_chosen.contains(*node))
            m_chosen.clear();
        if (!adds || !m_chosen.remove(*node))
            m_chosen << *node;
        if (button == Qt::RightButton)
            key(Qt::Key_Delete);
        else
            beginMoving(tr("Move Nodes"), start, *node);
    } else if (button == Qt::RightButton) {
        bench().setMode(Workbench::Mode::Select);
    } else if (const std::optional<int> gap = pointedAmong(figure.gaps)) {
        const QPointF point = (figure.ownToLayer * figure.layerToSeen).inverted().map(figure.gaps[*gap]);
        editObjects(start.level, figure.selection,
                    [&](LayerId, Object &object) { object.points.insert(*gap + 1, tidied(point)); });
        m_chosen = {*gap + 1};
        ++m_chosenIn.second;
        beginMoving(tr("Add Node"), start, *gap + 1);
    } else {
        const auto step = [this, figure, kept = adds ? m_chosen : QSet<int>()](Draft &, QPointF pointer) {
            m_band = band(pointer);
            m_chosen = kept;
            for (int i = 0; i < figure.nodes.size(); ++i) {
                if (m_band->contains(figure.nodes[i]))
                    m_chosen << i;
            }
        };
        const auto click = [this, hits = bench().finder().at(*bench().pointer())](Draft &draft) {
            m_chosen.clear();
            if (hits.isEmpty())
                return;
            draft.objects = {{hits.first().layer, {hits.first().index}}};
            bench().workOnRepeat(hits.first().layer, hits.first().repeat);
        };
        begin({{}, start, 0, step, click});
    }
}

bool NodeHand::key(int key)
{
    const std::optional<Figure> figure = figureOf(draft());
    if ((key != Qt::Key_Delete && key != Qt::Key_Backspace) || !figure || m_chosen.isEmpty() || isBusy())
        return false;
    if (figure->nodes.size() - m_chosen.size() < (figure->isClosed ? 3 : 2)) {
        emit bench().refused(tr("A polygon needs three nodes, and a line two."));
        return true;
    }
    bench().document().edit(tr("Delete Nodes"), [&](Level &level) {
        editObjects(level, figure->selection, [&](LayerId, Object &object) {
            const QList<QPointF> points = std::exchange(object.points, {});
            for (int i = 0; i < points.size(); ++i) {
                if (!m_chosen.contains(i))
                    object.points << points[i];
            }
        });
    });
    return true;
}

void NodeHand::drawOverlay(QPainter &painter, const QTransform &levelToScreen) const
{
    drawOutlines(painter, levelToScreen, draft(), selectionColor);
    const Figure figure = figureOf(draft()).value_or(Figure());
    for (const QPointF gap : hasMoved() ? QList<QPointF>() : figure.gaps)
        drawHandle(painter, levelToScreen.map(gap), HandleLook::Faint);
    for (int i = 0; i < figure.nodes.size(); ++i)
        drawHandle(painter, levelToScreen.map(figure.nodes[i]),
                   m_chosen.contains(i) ? HandleLook::Chosen : HandleLook::Round);
    if (m_band)
        drawBand(painter, levelToScreen.mapRect(*m_band));
}

std::optional<NodeHand::Figure> NodeHand::figureOf(const Draft &draft) const
{
    if (countOf(draft.objects) != 1)
        return {};
    const FlatLayer flat = *flatLayer(draft.level, draft.objects.firstKey());
    const Object &object = flat.layer->objects[draft.objects.first().first()];
    if (!hasPoints(object))
        return {};
    Figure figure{draft.objects,
                  {},
                  {},
                  frameOf(draft.level, *Grid::of(draft.level), object).toLayer,
                  bench().toSeen(flat),
                  object.shape == Shape::Polygon};
    figure.nodes = (figure.ownToLayer * figure.layerToSeen).map(QPolygonF(object.points));
    for (qsizetype i = 0; i < figure.nodes.size() - !figure.isClosed; ++i)
        figure.gaps << (figure.nodes[i] + figure.nodes[(i + 1) % figure.nodes.size()]) / 2;
    return figure;
}

std::optional<int> NodeHand::pointedAmong(const QList<QPointF> &points) const
{
    const auto distance = [&](QPointF point) { return QLineF(point, *bench().pointer()).length(); };
    const auto nearest = std::ranges::min_element(points, {}, distance);
    if (nearest == points.end() || distance(*nearest) > grabReach * unit())
        return {};
    return int(nearest - points.begin());
}

void NodeHand::beginMoving(const QString &label, const Draft &start, int node)
{
    const Figure figure = *figureOf(start);
    const QPointF grip = figure.nodes[node] - *bench().pointer();
    begin({label, start, figure.selection.firstKey(), [=, this](Draft &draft, QPointF pointer) {
               const QPointF aim = snappedTo(bench().snap(), draft.level, *Grid::of(draft.level),
                                             figure.layerToSeen.inverted().map(pointer + grip));
               editObjects(draft.level, figure.selection, [&](LayerId, Object &object) {
                   const QPointF way = figure.ownToLayer.inverted().map(aim) - object.points[node];
                   for (const int chosen : std::as_const(m_chosen))
                       object.points[chosen] = tidied(object.points[chosen] + way);
               });
           }});
}
