#include "motion/director.h"

#include "level/playfields.h"

namespace {

constexpr double turnSeconds = 1.0 / 3; // Of running the other way, before the lead changes sides.
constexpr double longFallSeconds = 0.3; // Of falling below the ground last stood on.
constexpr double leadSeconds = 0.3;
constexpr double longestLead = 0.4; // Of the view.
constexpr double recentreSeconds = 0.2;
constexpr double creep = 6;         // Px per second that easing never falls below, so that it ends.
constexpr double usualHeight = 720; // Of a screen. The free camera crosses any view in the same time.

double eased(double value, double wanted, double seconds)
{
    const double most =
        std::max(std::abs(wanted - value) * stepSeconds / (seconds + stepSeconds), creep * stepSeconds);
    return std::clamp(wanted, value - most, value + most);
}

double within(double value, double of, double reach)
{
    return std::clamp(value, of - reach, of + reach);
}

} // namespace

void Director::setLevel(const World &world, bool hasHero)
{
    const Level &level = world.level();
    m_camera.setLevel(level);
    m_camera.setLocked(true);
    m_camera.setZoom(usualHeight / view().height());
    m_settings = level.camera;
    if (level.orientation != Orientation::Orthogonal)
        m_settings.mode = CameraMode::Free;
    m_bounded = level.bounded;
    m_hasHero = hasHero;
    m_zones = world.zones();
    const auto same = std::ranges::find_if(
        std::as_const(m_zones), [&](const Zone &zone) { return m_zone && zone.origin == m_zone->origin; });
    if (same != m_zones.cend() || !m_zone) // One that is gone is left, with a blend, on the next step.
        enter(m_zone ? &*same : nullptr);
    m_centre = inLevel(m_centre);
}

void Director::cutTo(QPointF point, const Hero *hero)
{
    enter(zoneAt(point));
    m_camera.halt();
    m_camera.setFocus(confined(point));
    m_centre = m_camera.centre();
    m_blendLeft = m_turnedFor = m_fallingFor = 0;
    m_lead = {};
    m_leadSide = 0;
    m_groundY = point.y();
    m_heroInView = hero != nullptr;
}

const Zone *Director::zoneAt(QPointF point) const
{

    const Zone *smallest = nullptr;
    for (const Zone &zone : m_zones) {
        if (meets(zone.area, {point, point}) && (!smallest || zone.size() < smallest->size()))
            smallest = &zone;
    }
    return smallest;
}

void Director::enter(const Zone *zone)
{
    m_zone = zone ? std::optional(*zone) : std::nullopt;
    m_rules = rulesIn(zone);
}

Director::Rules Director::rulesIn(const Zone *zone) const
{
    Rules rules{m_settings.mode, m_settings.border, m_settings.speed};
    if (zone && zone->settings.mode != CameraMode::Default)
        rules = {zone->settings.mode, m_settings.border, zone->settings.speed};
    for (const Axis axis : bothAxes) {
        if (zone && along(zone->settings.border, axis) >= 0)
            along(rules.border, axis) = along(zone->settings.border, axis);
    }
    rules.border = borderOf(rules.border, view());
    if (rules.mode == CameraMode::Default || rules.mode == CameraMode::Follow)
        rules.mode = m_hasHero ? CameraMode::Follow : CameraMode::Free;
    if (rules.mode != CameraMode::Auto)
        rules.speed = {};
    return rules;
}

std::optional<QRectF> Director::boundsIn(const Zone *zone) const
{
    if (m_hasHero && zone && zone->settings.bounded)
        return zone->area;
    return m_bounded ? std::optional(m_camera.levelBounds()) : std::nullopt;
}

QPointF Director::confined(QPointF centre) const
{
    const std::optional<QRectF> area = bounds();
    return inLevel(area ? keptInside(centre, view(), *area) : centre);
}

bool Director::isScrolling(Axis axis) const
{
    const QPointF aim = m_camera.centre();
    return along(confined(aim + scroll() * stepSeconds), axis) != along(aim, axis);
}

bool Director::step(const Hero *hero, QPointF push)
{
    const Zone *zone = zoneAt(hero ? hero->box.center() : m_camera.centre());
    const bool changes = zone ? !m_zone || zone->origin != m_zone->origin : m_zone.has_value();
    if (changes) {
        m_blendSeconds = m_blendLeft = (zone ? *zone : m_zone.value_or(Zone())).settings.blend;
        enter(zone);
        m_camera.setFocus(confined(guided(hero, m_centre)));
        m_blendFrom = m_centre - m_camera.centre();
    }
    if (hero)
        lookAhead(*hero);
    m_camera.setPush(mode() == CameraMode::Auto ? QPointF() : push);
    m_camera.advance(stepSeconds);
    m_camera.setFocus(confined(guided(hero, m_camera.centre() + scroll() * stepSeconds)));

    m_blendLeft = std::max(0.0, m_blendLeft - stepSeconds);
    m_centre = m_camera.centre();
    const QPointF half = halfOf(view());
    if (isBlending()) {
        const double left = m_blendLeft / m_blendSeconds;
        m_centre += m_blendFrom * (left * left * (3 - 2 * left));
        if (hero && m_heroInView && mode() == CameraMode::Follow)
            m_centre = clamped(m_centre, {hero->box.center() - half, view()});
        m_centre = inLevel(m_centre);
    }
    m_heroInView = hero && meets(grown(frame(), 1e-3), {hero->box.center(), QSizeF(0, 0)});
    return changes;
}

void Director::lookAhead(const Hero &hero)
{
    const double y = hero.box.center().y();
    const bool walks = hero.settings.body == Body::Walker;
    if (hero.grounded)
        m_groundY = y;
    m_fallingFor = walks && hero.velocity.y() > 0 && y > m_groundY ? m_fallingFor + stepSeconds : 0;

    const int side = int(hero.velocity.x() > 0) - int(hero.velocity.x() < 0);
    m_turnedFor = side != 0 && side != m_leadSide ? m_turnedFor + stepSeconds : 0;
    if (m_turnedFor > (m_leadSide == 0 ? 0 : turnSeconds))
        m_leadSide = side;

    const QPointF wanted(m_leadSide, m_fallingFor > longFallSeconds);
    for (const Axis axis : bothAxes) {
        const double reach = std::min(m_settings.lookAhead, longestLead * along(QSizeF(view()), axis));
        along(m_lead, axis) = eased(along(m_lead, axis), along(wanted, axis) * reach, leadSeconds);
    }
}

QPointF Director::guided(const Hero *hero, QPointF centre) const
{
    if (hero && mode() == CameraMode::Follow)
        return {follow(*hero, Axis::X, centre.x()), follow(*hero, Axis::Y, centre.y())};
    if (hero && mode() == CameraMode::Auto && hero->settings.body == Body::Walker) {
        // Across its course, the camera moves only to keep the walker in sight.
        for (const Axis axis : bothAxes) {
            const double reach = std::max(0.0, along(halfOf(view() - hero->box.size()), axis));
            if (along(scroll(), axis) == 0)
                along(centre, axis) = within(along(centre, axis), along(hero->box.center(), axis), reach);
        }
    }
    return centre;
}

double Director::follow(const Hero &hero, Axis axis, double centre) const
{
    const double half = along(halfOf(view()), axis);
    const double at = along(hero.box.center(), axis);
    if (axis == Axis::Y && m_settings.platformSnap && hero.settings.body == Body::Walker) {
        const bool sinks = at > m_groundY;
        centre = eased(centre, std::max(at, m_groundY) + m_lead.y(),
                       sinks ? m_settings.smoothing : recentreSeconds);
        return within(centre, at, std::max(0.0, half - hero.box.height() / 2));
    }
    // The lag shrinks with the dead zone, so that a border of half the view is rigid.
    const double target = at + along(m_lead, axis);
    const double rest = half - along(border(), axis);
    centre = eased(centre, within(centre, target, rest), m_settings.smoothing);
    return within(within(centre, target, 2 * rest), at, half);
}
