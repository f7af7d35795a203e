// What a playtest shows: its moment between steps, its scenery and its overlays.

#include "level/layertree.h"
#include "level/terrainedits.h"
#include "motion/parallax.h"
#include "motion/playtest.h"

PlayState Playtest::state() const
{
    return snappedToPixels(m_now);
}

PlayState Playtest::shown() const
{
    const double behind = m_advances ? 1 - std::max(0.0, m_due) : 0;
    PlayState state = m_now;
    state.seconds += (m_before.seconds - m_now.seconds) * behind;
    state.camera += (m_before.camera - m_now.camera) * behind;
    if (state.hero && m_before.hero)
        state.hero->translate((m_before.hero->topLeft() - state.hero->topLeft()) * behind);
    return snappedToPixels(state);
}

// Rounding never reverses an order, so no layer steps back. While both move, the hero is rounded on the
// screen and not in the level, where it would tremble against the view.
PlayState Playtest::snappedToPixels(PlayState state) const
{
    if (!m_world.level().camera.pixelSnap)
        return state;
    const QPointF corner = state.camera - halfOf(m_director.view());
    const QPointF whole(snapped(corner.x()), snapped(corner.y()));
    state.camera = m_director.inLevel(whole + halfOf(m_director.view()));
    if (!state.hero || !m_before.hero || !m_now.hero)
        return state;
    QPointF place = state.hero->topLeft();
    for (const Axis axis : bothAxes) {
        const bool together = along(m_now.camera - m_before.camera, axis) != 0
                              && along(m_now.hero->topLeft() - m_before.hero->topLeft(), axis) != 0;
        along(place, axis) = together ? along(whole, axis) + snapped(along(place - corner, axis))
                                      : snapped(along(place, axis));
    }
    state.hero->moveTopLeft(place);
    return state;
}

std::optional<HeroTile> Playtest::heroTile() const
{
    if (!m_hero || !m_object)
        return {};
    return ::heroTile(m_world.level(), *m_object->object, m_now.pose, m_now.poseSeconds, m_now.facing);
}

void Playtest::clearScenery(Level &level) const
{
    level = forThisRun(level);
    QSet<Origin> gone = m_collected;
    if (m_hero && m_object)
        gone << m_object->origin;
    for (const Zone &zone : m_world.zones())
        gone << zone.origin;
    QMap<LayerId, QSet<int>> objects;
    QMap<LayerId, QList<qint64>> taken;
    for (const Origin &origin : std::as_const(gone)) {
        if (origin.slot)
            taken[origin.layer] << *origin.slot;
        else if (origin.object != 0)
            objects[origin.layer] << origin.object;
        else if (Layer *layer = findLayer(level, origin.layer))
            layer->cells.set(origin.cell, 0);
    }
    for (auto each = taken.begin(); each != taken.end(); ++each) {
        std::ranges::sort(*each);
        if (Layer *layer = findLayer(level, each.key()))
            editTerrain(*layer, [&](Terrain &terrain) { terrain.taken = *each; });
    }
    for (const auto &[id, hidden] : objects.asKeyValueRange()) {
        Layer *layer = findLayer(level, id);
        const ObjectList all = layer ? layer->objects : ObjectList();
        int index = 0;
        for (const Object &object : all) {
            if (hidden.contains(originOf(id, object, index).object))
                layer->objects[index].visible = false;
            ++index;
        }
    }
}

std::optional<QRectF> Playtest::deadZone() const
{
    if (m_director.mode() != CameraMode::Follow)
        return {};
    const QPointF rest = halfOf(m_director.view()) - m_director.border();
    const QPointF centre = shown().camera - m_director.lead();
    return QRectF(centre - rest, centre + rest);
}

QList<QPolygonF> Playtest::trail() const
{
    QList<QPolygonF> lines;
    for (const TrailPoint &point : m_trail) {
        if (point.starts || lines.isEmpty())
            lines.emplace_back();
        lines.last() << point.centre;
    }
    return lines;
}

QPolygonF Playtest::jumpArc(QPointF centre, int direction) const
{
    constexpr int longestFlight = 10 * stepsPerSecond;
    const Collider solids = collider(Body::Walker);
    Hero walker = m_fresh;
    walker.settings.body = Body::Walker;
    walker.settings.jumpBuffer = 0;
    walker.box.moveCenter(centre);
    walker.box = solids.freed(walker.box);
    walker.velocity.setX(direction * walker.settings.speed);
    walker.leap();
    const double lowest = std::min(m_world.bottom(), walker.box.bottom() + m_director.view().height());
    QPolygonF arc;
    arc << walker.box.center();
    while (!walker.grounded && walker.box.top() <= lowest && arc.size() < longestFlight) {
        walker.step(solids, {QPointF(direction, 0), true});
        arc << walker.box.center();
    }
    return arc;
}

bool Playtest::isBuried(QPointF centre) const
{
    const Collider solids = collider(Body::Walker);
    QRectF box = m_fresh.box;
    box.moveCenter(centre);
    return solids.isInSolid(box) && solids.isInSolid(box.translated(0, -box.height()));
}

QPointF Playtest::groundBelow(QPointF centre) const
{
    const Collider solids = collider(Body::Walker);
    QRectF box = m_fresh.box;
    box.moveCenter(centre);
    box = solids.freed(box);
    return solids.move(box, Axis::Y, m_director.view().height()).blocked() ? box.center() : centre;
}
