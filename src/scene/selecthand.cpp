#include "scene/selecthand.h"

#include "level/objects.h"
#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

#include <QPainter>

namespace {

QTransform about(QPointF pivot, const QTransform &change)
{
    return QTransform::fromTranslate(-pivot.x(), -pivot.y()) * change
           * QTransform::fromTranslate(pivot.x(), pivot.y());
}

Qt::CursorShape cursorAlong(QLineF line)
{
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor,
                                Qt::SizeFDiagCursor};
    return shapes[qRound(line.angle() / 45) % shapes.size()];
}

} // namespace

void SelectHand::follow()
{
    DragHand::follow();
    m_band.reset();
    m_hovered = {};
}

void SelectHand::press(Qt::MouseButton button, bool isSecondClick)
{
    const std::optional<ObjectFinder::Hit> hit = pointedObject();
    const std::optional<Handle> handle = pointedHandle();
    m_wantsMenu = button == Qt::RightButton;
    if (hit && !handle)
        bench().workOnRepeat(hit->layer, hit->repeat);
    if (m_wantsMenu) {
        if (hit && !contains(bench().objects(), hit->layer, hit->index))
            bench().selectObjects({{hit->layer, {hit->index}}});
    } else if (handle && handle->rotates) {
        beginRotating(*cageOf(draft()));
    } else if (handle) {
        beginResizing(*cageOf(draft()), handle->share);
    } else if (!hit || bench().modifiers() & Qt::ShiftModifier) {
        beginBand(hit);
    } else if (isSecondClick && !bench().modifiers()) {
        open(*hit);
    } else {
        beginMoving(*hit);
    }
}

void SelectHand::release()
{
    DragHand::release();
    if (std::exchange(m_wantsMenu, false))
        emit bench().objectMenuWanted();
}

void SelectHand::drawOverlay(QPainter &painter, const QTransform &levelToScreen) const
{
    const Draft now = draft();
    const Draft hovered{now.level, isBusy() ? ObjectSelection() : m_hovered};
    drawOutlines(painter, levelToScreen, hovered, Qt::white);
    drawOutlines(painter, levelToScreen, now, selectionColor);
    if (m_band)
        drawBand(painter, levelToScreen.mapRect(*m_band));

    if (const std::optional<Cage> cage = m_band ? std::nullopt : cageOf(now)) {
        QPainterPath frame;
        frame.addRect(cage->box);
        drawOutline(painter, (cage->toSeen * levelToScreen).map(frame), selectionColor, Qt::DotLine);
        for (const Handle &handle : hasMoved() ? QList<Handle>() : cage->handles(unit()))
            drawHandle(painter, levelToScreen.map(handle.seen),
                       handle.rotates ? HandleLook::Round : HandleLook::Square);
    }
    drawNames(painter, levelToScreen, hovered);
}

// Of the object under the pointer, and of the shapes in view, which have no picture to tell them by.
void SelectHand::drawNames(QPainter &painter, const QTransform &levelToScreen, const Draft &hovered) const
{
    const SceneView &view = bench().view();
    const auto grid = Grid::of(hovered.level);
    const auto draw = [&](const Object &object, const QTransform &toSeen) {
        const QRectF bounds = toSeen.mapRect(frameOf(hovered.level, *grid, object).bounds());
        drawLabel(painter, levelToScreen.map(QPointF(bounds.center().x(), bounds.top() - 8 * unit())),
                  object.name.isEmpty() ? effectiveClass(hovered.level, object) : object.name);
    };
    forEachObject(hovered.level, hovered.objects, [&](LayerId id, const Object &object) {
        if (object.gid != 0)
            draw(object, bench().toSeen(*flatLayer(hovered.level, id)));
    });
    // Not during a pan, when there is no pointer and every frame counts.
    int left = isBusy() || !bench().pointer() || view.camera().zoom() < 0.25 ? 0 : 100;
    if (left > 0) {
        bench().finder().visitNear(
            {view.levelPointAt({}), view.levelPointAt(view.rect().bottomRight())},
            [&](const ObjectFinder::Hit &hit, const Object &object, const QTransform &toSeen) {
                if (object.gid == 0 && !contains(bench().objects(), hit.layer, hit.index) && left-- > 0)
                    draw(object, toSeen);
            });
    }
}

void SelectHand::hover()
{
    const std::optional<Handle> handle = pointedHandle();
    const std::optional<ObjectFinder::Hit> hit = handle ? std::nullopt : pointedObject();
    Qt::CursorShape cursor = hit ? Qt::SizeAllCursor : Qt::ArrowCursor;
    if (handle) {
        const QTransform toSeen = cageOf(draft())->toSeen;
        cursor =
            handle->rotates ? Qt::CrossCursor : cursorAlong(toSeen.map(QLineF({0.5, 0.5}, handle->share)));
    }
    bench().view().setCursor(cursor);
    ObjectSelection hovered;
    if (hit && !contains(bench().objects(), hit->layer, hit->index)) {
        include(hovered, hit->layer, hit->index);
        if (!bench().objects().contains(hit->layer))
            bench().workOnRepeat(hit->layer, hit->repeat);
    }
    if (std::exchange(m_hovered, hovered) != hovered)
        bench().view().viewport()->update();
}

std::optional<SelectHand::Handle> SelectHand::pointedHandle() const
{
    const std::optional<Cage> cage = bench().pointer() ? cageOf(draft()) : std::nullopt;
    if (!cage)
        return {};
    const auto distance = [&](const Handle &handle) {
        return QLineF(handle.seen, *bench().pointer()).length();
    };
    const Handle nearest = std::ranges::min(cage->handles(unit()), {}, distance);
    return distance(nearest) <= grabReach * unit() ? std::optional(nearest) : std::nullopt;
}

// Of equally good hits, one that is selected already.
std::optional<ObjectFinder::Hit> SelectHand::pointedObject() const
{
    const QList<ObjectFinder::Hit> hits =
        bench().pointer() ? bench().finder().at(*bench().pointer()) : QList<ObjectFinder::Hit>();
    if (hits.isEmpty())
        return {};
    const auto selected = std::ranges::find_if(hits, [&](const ObjectFinder::Hit &hit) {
        return contains(bench().objects(), hit.layer, hit.index);
    });
    if (selected == hits.end())
        return hits.first();
    if (bench().modifiers() & Qt::AltModifier)
        return hits[(selected - hits.begin() + 1) % hits.size()];
    return selected->isFirm ? *selected : hits.first();
}

DragHand::Drag SelectHand::transforming(const QString &label, const Draft &start, LayerId layer,
                                        const Change &change) const
{
    QHash<LayerId, QTransform> toSeen;
    for (const LayerId id : start.objects.keys())
        toSeen[id] = bench().toSeen(*flatLayer(start.level, id));
    const auto step = [change, toSeen](Draft &draft, QPointF pointer) {
        const auto grid = Grid::of(draft.level);
        const QTransform seen = change(pointer);
        for (const auto &[id, indexes] : draft.objects.asKeyValueRange()) {
            const QTransform own = toSeen[id] * seen * toSeen[id].inverted();

            editObjects(draft.level, {{id, indexes}},
                        [&](LayerId, Object &object) { transformObject(draft.level, *grid, object, own); });
        }
    };
    return {label, start, layer, step};
}

void SelectHand::beginResizing(const Cage &cage, QPointF share)
{
    const Draft start = draft();
    const LayerId layer = start.objects.firstKey();
    const QTransform layerToSeen = bench().toSeen(*flatLayer(start.level, layer));
    const QPointF held = cage.pointAt(share);
    const QPointF fixed = cage.pointAt(QPointF(1, 1) - share);
    const QPointF grip = cage.toSeen.map(held) - *bench().pointer();
    begin(transforming(tr("Resize Objects"), start, layer, [=, this](QPointF pointer) {
        const QPointF aim = snappedTo(bench().snap(), start.level, *Grid::of(start.level),
                                      layerToSeen.inverted().map(pointer + grip));
        const QPointF reached = (layerToSeen * cage.toSeen.inverted()).map(aim) - fixed;
        QPointF growth(1, 1);
        double most = 0;
        for (const Axis axis : bothAxes) {
            if (const double length = along(held - fixed, axis); length != 0) {
                along(growth, axis) =
                    std::max(along(reached, axis) / length, std::min(1.0, 1 / std::abs(length)));
                most = std::max(most, along(growth, axis));
            }
        }
        if (cage.keepsShape || bench().modifiers() & Qt::ShiftModifier)
            growth = {most, most};
        return cage.toSeen.inverted() * about(fixed, QTransform::fromScale(growth.x(), growth.y()))
               * cage.toSeen;
    }));
}

void SelectHand::beginRotating(const Cage &cage)
{
    const Draft start = draft();
    const QLineF first(cage.toSeen.map(cage.box.center()), *bench().pointer());
    const LayerId layer = start.objects.firstKey();
    const FlatLayer flat = *flatLayer(start.level, layer);
    const double turned = flat.layer->objects[start.objects.first().first()].rotation
                          * (bench().toSeen(flat).determinant() < 0 ? -1 : 1);
    begin(transforming(tr("Rotate Objects"), start, layer, [=, this](QPointF pointer) {
        const double notch = bench().modifiers() & (Qt::ShiftModifier | Qt::ControlModifier) ? 15 : 1;
        const double angle = QLineF(first.p1(), pointer).angleTo(first);
        return about(first.p1(), QTransform().rotate(std::round((angle + turned) / notch) * notch - turned));
    }));
}

void SelectHand::beginMoving(const ObjectFinder::Hit &hit)
{
    Draft start = draft();
    const ObjectSelection before = start.objects;
    const bool wasSelected = contains(before, hit.layer, hit.index);
    const bool toggles = bench().modifiers() & Qt::ControlModifier;
    if (!wasSelected)
        start.objects = {{hit.layer, {hit.index}}};
    const FlatLayer flat = *flatLayer(start.level, hit.layer);
    const QTransform toSeen = bench().toSeen(flat);
    const QPointF pivot = toSeen.map(pivotOf(*Grid::of(start.level), flat.layer->objects[hit.index]));
    const QPointF pressed = *bench().pointer();
    Drag drag = transforming(tr("Move Objects"), start, hit.layer, [=, this](QPointF pointer) {
        const QPointF aim = toSeen.inverted().map(pivot + pointer - pressed);
        QPointF way = toSeen.map(snappedTo(bench().snap(), start.level, *Grid::of(start.level), aim)) - pivot;
        if (bench().modifiers() & Qt::ShiftModifier)
            along(way, std::abs(way.x()) < std::abs(way.y()) ? Axis::X : Axis::Y) = 0;
        return QTransform::fromTranslate(way.x(), way.y());
    });
    drag.click = [=](Draft &draft) {
        draft.objects = toggles ? before : ObjectSelection();
        include(draft.objects, hit.layer, hit.index, !toggles || !wasSelected);
    };
    begin(drag);
}

// Shift adds to the selection and Ctrl takes from it.
void SelectHand::beginBand(const std::optional<ObjectFinder::Hit> &hit)
{
    Draft start = draft();
    const Qt::KeyboardModifiers modifiers = bench().modifiers();
    if (!(modifiers & (Qt::ShiftModifier | Qt::ControlModifier)))
        start.objects = {};
    const auto step = [this, modifiers](Draft &draft, QPointF pointer) {
        m_band = band(pointer);
        const ObjectSelection found = bench().finder().within(*m_band);
        for (const auto &[id, indexes] : found.asKeyValueRange()) {
            for (const int index : indexes)
                include(draft.objects, id, index, !(modifiers & Qt::ControlModifier));
        }
    };
    begin({{}, start, 0, step, [hit](Draft &draft) {
               if (hit)
                   include(draft.objects, hit->layer, hit->index,
                           !contains(draft.objects, hit->layer, hit->index));
           }});
}

void SelectHand::open(const ObjectFinder::Hit &hit)
{
    const Object object = findLayer(bench().document().level(), hit.layer)->objects[hit.index];
    if (object.text)
        emit bench().textWanted();
    else if (hasPoints(object))
        bench().setMode(Workbench::Mode::Nodes);
    else
        beginMoving(hit);
}
