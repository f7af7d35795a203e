#include "motion/playtest.h"

#include "level/playfields.h"
#include "level/playproperties.h"

namespace {

constexpr double edgeBand = 0.1; // Of the view's height, in which the pointer scrolls.
constexpr size_t trailPoints = size_t{60} * stepsPerSecond;

QPointF directionOf(const PlayInput &input)
{
    return {double(input.right - input.left), double(input.down - input.up)};
}

} // namespace

QPointF firstCamera(const Level &level)
{
    if (findHero(level))
        return Playtest(level).state().camera;
    Camera camera;
    camera.setLevel(level);
    return camera.bottomLeft();
}

Playtest::Playtest(const Level &level, std::optional<QPointF> from, std::optional<int> seed)
    : m_given(level), m_seed(seed), m_from(from)
{
    m_world.setLevel(forThisRun(level));
    readHero();
    restart();
}

void Playtest::setLevel(const Level &level)
{
    const bool hadHero = m_hero.has_value();
    m_given = level;
    m_world.setLevel(forThisRun(level));
    readHero();
    if (m_hero && !hadHero) {
        restart();
        return;
    }
    if (m_hero) {
        QRectF &box = m_hero->box;
        const QSizeF growth = m_fresh.box.size() - box.size();
        box = {box.topLeft() - QPointF(growth.width() / 2, growth.height()), m_fresh.box.size()};
        m_hero->settings = m_fresh.settings;
        const Collider solids = collider(m_hero->settings.body);
        if (const QRectF free = solids.freed(box); free != box) {
            box = free;
            m_hero->findFooting(solids);
        }
    }
    const PlayState old = m_now;
    record(false);
    if (old.hero != m_now.hero || old.camera != m_now.camera)
        m_before = m_now;
}

void Playtest::readHero()
{
    const Level &level = m_world.level();
    m_object = findHero(level);
    const bool plays = level.orientation == Orientation::Orthogonal
                       && (m_object || m_from || level.camera.mode == CameraMode::Follow);
    m_director.setLevel(m_world, plays);

    m_fresh = {};
    QRectF place(m_director.bottomLeft(), QSizeF(0, 0));
    if (m_object) {
        place = m_object->box;
        m_fresh.settings = settingsOf(level, *m_object->object, heroFields());
        m_fresh.facing = m_object->object->gid & gid::flipX ? -1 : 1;
    }
    m_fresh.settings = withDefaults(m_fresh.settings, level.tileSize);
    const QSizeF tile = level.tileSize;
    const QSizeF size = place.isEmpty() ? QSizeF(0.75 * tile.width(), 0.875 * tile.height()) : place.size();
    m_fresh.box.setSize(size.expandedTo({1, 1}).boundedTo(tile * 64));
    // One without a size stands on its point.
    const QPointF lift(0, m_object && place.isEmpty() ? size.height() / 2 : 0);
    m_fresh.box.moveCenter(clamped(m_from.value_or(place.center() - lift), grown(QRectF(), noWall / 2)));

    if (!plays)
        m_hero.reset();
    else if (!m_hero)
        m_hero = m_fresh;
}

void Playtest::restart()
{
    QPointF centre = m_object || m_from ? m_fresh.box.center() : m_director.bottomLeft();
    if (m_hero) {
        m_hero = m_fresh;
        QRectF &box = m_hero->box;
        if (m_world.level().bounded)
            box.moveBottom(std::min(box.bottom(), m_world.bounds().bottom()));
        const Collider solids = collider(m_hero->settings.body);
        placeInTheOpen(box);
        box = solids.freed(box);
        m_hero->findFooting(solids);
        centre = box.center();
        m_startX = centre.x();
        m_hasBeenClear = !crashes(box);
    }
    // A flight through endless terrain starts in the level's own frame, wherever in it the hero is.
    if (m_world.isEndless() && m_world.level().camera.mode == CameraMode::Auto
        && m_world.bounds().contains(centre))
        centre = keptInside(centre, m_director.view(), m_world.bounds());
    m_director.cutTo(centre, m_hero ? &*m_hero : nullptr);
    record(true);
    m_before = m_now;
}

Collider Playtest::collider(Body body) const
{
    QRectF walls = grown(QRectF(), noWall);
    const QRectF bounds = m_world.bounds();
    if (body == Body::Bouncer || (body == Body::Flyer && m_world.level().bounded))
        walls = bounds;
    else if (m_world.level().bounded)
        walls = {bounds.left(), walls.top(), bounds.width(), walls.height()};
    return {m_world, walls};
}

double Playtest::deadlyDepth() const
{
    return m_world.level().bounded ? m_world.bottom() : std::max(m_world.bottom(), m_fresh.box.bottom());
}

PlayEvents Playtest::advance(double seconds, const PlayInput &input)
{
    constexpr double slack = 1e-6; // Steps. Frames that add up to a step must not fall short by rounding.
    m_due = (m_advances ? m_due : 0) + (seconds > 0 ? std::min(seconds, 1.0) : 0) * stepsPerSecond;
    m_jumpPending |= input.jump; // A tap may begin and end between two steps.
    PlayEvents events;
    for (; m_due > 1 - slack; m_due -= 1)
        events |= step(input);
    m_advances = true;
    return events;
}

PlayEvents Playtest::step(const PlayInput &input)
{
    m_advances = false;
    m_before = m_now;
    ++m_steps;
    ++m_poseSteps;
    Hero *hero = m_hero ? &*m_hero : nullptr;
    const QRectF from = hero ? hero->box : QRectF();
    PlayEvents events = hero ? moveHero(*hero, input) : PlayEvents();
    m_jumpPending = false;

    const QPointF camera = m_director.centre();
    events.setFlag(PlayEvent::Zone, m_director.step(hero, pushOf(input)));
    if (hero) {
        const bool keptUp = keepsUp(*hero, m_director.centre() - camera);
        events |= touch(from, hero->box);
        const bool touchesWall = crashes(hero->box);
        m_hasBeenClear |= !touchesWall;
        if (touchesWall && m_hasBeenClear)
            events |= PlayEvent::Hazard;
        m_score.distance = std::max(m_score.distance, std::abs(hero->box.center().x() - m_startX));
        const bool fell = hero->settings.body == Body::Walker && hero->box.top() > deadlyDepth();
        if (!keptUp || fell || events.testFlag(PlayEvent::Hazard)) {
            endRun(input);
            restart();
            return events | PlayEvent::Respawn;
        }
    }
    record(false);
    return events;
}

PlayEvents Playtest::moveHero(Hero &hero, const PlayInput &input)
{
    Steering steering{directionOf(input), input.jump || m_jumpPending};
    if (!steering.direction.isNull())
        m_idlePointer = input.pointer;
    if (input.pointer && input.pointer != m_idlePointer)
        steering.target = clamped(m_director.frame().topLeft() + *input.pointer, m_director.frame());

    const int facing = hero.facing;
    const PlayEvents events = hero.step(collider(hero.settings.body), steering);
    if (hero.settings.body == Body::Flyer && m_director.scroll().x() != 0)
        hero.facing = facing; // A plane does not turn round to fall back.
    return events;
}

// An auto-scrolling view carries a flyer and pushes any hero. Returns false once it has left the hero behind.
bool Playtest::keepsUp(Hero &hero, QPointF cameraMove) const
{
    if (m_director.mode() != CameraMode::Auto)
        return true;
    const Body body = hero.settings.body;
    const Collider solids = collider(body);
    const QRectF frame = m_director.frame();
    for (const Axis axis : bothAxes) {
        const double scroll = along(m_director.scroll(), axis);
        if (body == Body::Walker && (axis == Axis::Y || scroll == 0))
            continue;
        if (body == Body::Flyer)
            Collider{m_world, solids.walls, false}.slide(hero.box, axis, along(cameraMove, axis), false);

        double push = along(keptInside(hero.box.center(), hero.box.size(), frame) - hero.box.center(), axis);
        // Where the scrolling ends, the way on is open.
        if (push * scroll < 0 && !m_director.isScrolling(axis))
            continue;
        const double most = std::abs(along(cameraMove, axis)) + 2 * hero.settings.speed * stepSeconds
                            + std::abs(along(hero.velocity, axis)) * stepSeconds;
        push = std::clamp(push, -most, most);
        if (body == Body::Walker)
            hero.shove(solids, push);
        else
            solids.slide(hero.box, axis, push, false);
        if (body == Body::Bouncer && push != 0)
            along(hero.velocity, axis) = std::copysign(along(hero.velocity, axis), push);
    }
    // A walker may jump out of the top, unless the view is leaving it up there.
    const bool mayRise = body == Body::Walker && m_director.scroll().y() <= 0;
    const bool isLeaving =
        m_director.zone() && !m_director.isScrolling(Axis::X) && !m_director.isScrolling(Axis::Y);
    return m_director.isBlending() || isLeaving
           || meets(frame.adjusted(0, mayRise ? -noWall : 0, 0, 0), hero.box);
}

// Along the whole way, in parts no longer than the box, so that nothing is leapt over.
PlayEvents Playtest::touch(const QRectF &from, const QRectF &to)
{
    const QPointF way = to.topLeft() - from.topLeft();
    const int parts =
        std::clamp(floorToInt(2 * way.manhattanLength() / std::min(to.width(), to.height())), 1, 64);
    PlayEvents events;
    for (int i = 0; i < parts && !events.testFlag(PlayEvent::Hazard); ++i) {
        const QRectF part = from.translated(way * i / parts) | from.translated(way * (i + 1) / parts);
        for (const Piece &piece : m_world.near(part)) {
            if (piece.role == Role::Hazard && overlaps(piece, part))
                events |= PlayEvent::Hazard;
            if (piece.role == Role::Coin && overlaps(piece, part) && !m_collected.contains(piece.origin)) {
                collect(piece);
                events |= PlayEvent::Coin;
            }
        }
    }
    return events;
}

QPointF Playtest::pushOf(const PlayInput &input) const
{
    QPointF push = input.push + (m_hero ? QPointF() : directionOf(input));
    const QRectF view(QPointF(), m_director.view());
    if (m_world.level().camera.edgeScroll && m_director.mode() == CameraMode::Free && input.pointer) {
        const double band = edgeBand * std::min(view.width(), view.height());
        push += (*input.pointer - clamped(*input.pointer, grown(view, -band))) / band;
    }
    return clamped(push, {-1, -1, 2, 2});
}

void Playtest::record(bool starts)
{
    const Pose pose = m_hero ? m_hero->pose() : Pose::Idle;
    if (starts || pose != m_now.pose)
        m_poseSteps = 0;
    m_now = {double(m_steps) / stepsPerSecond,
             m_director.centre(),
             m_hero ? std::optional(m_hero->box) : std::nullopt,
             m_hero ? m_hero->facing : 1,
             pose,
             double(m_poseSteps) / stepsPerSecond};
    if (!m_hero || (!starts && !m_trail.empty() && m_trail.back().centre == m_hero->box.center()))
        return;
    m_trail.push_back({m_hero->box.center(), starts});
    if (m_trail.size() > trailPoints)
        m_trail.pop_front();
}

double fallToGround(const Level &level)
{
    constexpr double longestFall = 3; // Seconds.
    Playtest play(level);
    const std::optional<QRectF> start = play.state().hero;
    while (start && play.state().seconds < longestFall) {
        const PlayEvents events = play.step({});
        if (events & PlayEvent::Respawn)
            break;
        if (events & PlayEvent::Land)
            return std::floor(play.state().hero->bottom() - start->bottom() + 1e-6);
    }
    return 0;
}
