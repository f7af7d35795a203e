#include "motion/hero.h"

namespace {

constexpr double groundGrip = 0.08; // Seconds from rest to full speed, and back.
constexpr double airGrip = 0.14;
constexpr double flyerGrip = 0.12;
constexpr double bouncerGrip = 0.25;
constexpr double releasedGravity = 2.5; // Times gravity, while rising with the key let go.
constexpr double longestFall = 8;       // Tiles of falling after which it gains no more speed.
constexpr double dropSeconds = 0.06;    // For which one-way platforms are ignored, to get through one.
constexpr double flyerChase = 14;       // Per second, of its distance from the pointer.

double approach(double value, double wanted, double most)
{
    return std::clamp(wanted, value - most, value + most);
}

double lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF atMost(QPointF vector, double length)
{
    const double actual = lengthOf(vector);
    return actual > length ? vector * (length / actual) : vector;
}

double stepHeight(const Collider &collider)
{
    return collider.world.level().tileSize.height() / 4.0;
}

} // namespace

Pose Hero::pose() const
{
    if (settings.body != Body::Walker)
        return lengthOf(velocity) > settings.speed / 10 ? Pose::Run : Pose::Idle;
    if (!grounded)
        return Pose::Jump;
    return velocity.x() != 0 ? Pose::Run : Pose::Idle;
}

PlayEvents Hero::step(Collider collider, const Steering &steering)
{
    if (settings.body == Body::Walker)
        return walk(collider, steering);
    grounded = false;
    if (settings.body == Body::Bouncer)
        return bounce(collider, steering);
    fly(collider, steering);
    return {};
}

void Hero::findFooting(const Collider &collider)
{
    QRectF probe = box;
    const Hit below = collider.move(probe, Axis::Y, 0.01);
    grounded = settings.body == Body::Walker && velocity.y() >= 0 && below.isFloor();
    m_onOneWay = below.oneWay;
}

void Hero::leap()
{
    velocity.setY(-std::sqrt(2 * settings.gravity * settings.jumpHeight));
    grounded = false;
    m_coyoteLeft = m_bufferLeft = 0;
}

PlayEvents Hero::walk(Collider &collider, const Steering &steering)
{
    // Half a step more makes a time of 0 last for this step alone.
    const auto countDown = [](double &left, bool restarts, double seconds) {
        left = restarts ? seconds + stepSeconds / 2 : std::max(0.0, left - stepSeconds);
    };
    countDown(m_coyoteLeft, grounded, settings.coyoteTime);
    countDown(m_bufferLeft, steering.jump && !m_heldJump, settings.jumpBuffer);
    m_heldJump = steering.jump;

    PlayEvents events;
    const bool jumps = m_bufferLeft > 0 && m_coyoteLeft > 0;
    const bool drops = jumps && grounded && m_onOneWay && steering.direction.y() > 0;
    countDown(m_dropLeft, drops, dropSeconds);
    if (drops) {
        grounded = false;
        m_coyoteLeft = m_bufferLeft = 0;
        velocity.setY(stepHeight(collider) / dropSeconds / 2);
    } else if (jumps) {
        leap();
        events |= PlayEvent::Jump;
    }
    collider.oneWays = m_dropLeft == 0;

    const double way = steering.direction.x();
    if (way != 0)
        facing = way > 0 ? 1 : -1;
    velocity.setX(approach(velocity.x(), way * settings.speed,
                           settings.speed * stepSeconds / (grounded ? groundGrip : airGrip)));
    if (!shove(collider, velocity.x() * stepSeconds))
        velocity.setX(0);

    const bool stood = grounded;
    fall(collider, steering.jump);
    return events.setFlag(PlayEvent::Land, grounded && !stood);
}

bool Hero::shove(const Collider &collider, double distance)
{
    // In strides so short that the steepest floor rises by no more than a step in one.
    const double longest = stepHeight(collider) / steepestFloor;
    const int strides = std::min(64, -floorToInt(-std::abs(distance) / longest));
    for (int i = 0; i < strides; ++i) {
        if (!stride(collider, distance / strides))
            return false;
    }
    return true;
}

bool Hero::stride(const Collider &collider, double distance)
{
    const double step = stepHeight(collider) + 0.01;
    QRectF over = box;
    Hit ahead = collider.move(box, Axis::X, distance);
    if (ahead.blocked()) {
        const double climb = grounded ? step : std::min(step, std::abs(distance) * steepestFloor + 0.01);
        const double raised = collider.move(over, Axis::Y, -climb).moved;
        const Hit higher = collider.move(over, Axis::X, distance);
        const Hit down = collider.move(over, Axis::Y, -raised);
        if (std::abs(higher.moved) > std::abs(ahead.moved) && (!down.blocked() || down.isFloor())) {
            box = over;
            ahead = higher;
        }
    }
    if (QRectF lower = box; grounded && collider.move(lower, Axis::Y, step).isFloor())
        box = lower; // Keeps its feet on a slope that falls away.
    return !ahead.blocked();
}

// The mean of the speeds before and after a step is exact under gravity.
void Hero::fall(const Collider &collider, bool holdsJump)
{
    const bool cutShort = settings.variableJump && !holdsJump && velocity.y() < 0;
    const double drop = std::max(settings.jumpHeight, longestFall * collider.world.level().tileSize.height());
    const double before = velocity.y();
    velocity.setY(std::min(before + settings.gravity * (cutShort ? releasedGravity : 1) * stepSeconds,
                           std::sqrt(2 * settings.gravity * drop)));
    const double distance = (before + velocity.y()) / 2 * stepSeconds;
    const Hit hit = collider.slide(box, Axis::Y, grounded ? std::max(distance, 0.01) : distance, true);
    grounded = hit.isFloor();
    m_onOneWay = hit.oneWay;
    if (hit.blocked())
        velocity.setY(0);
}

void Hero::fly(Collider &collider, const Steering &steering)
{
    if (steering.target) {
        const QPointF wanted = atMost((*steering.target - box.center()) * flyerChase, 3 * settings.speed);
        velocity += (wanted - velocity) * 0.4;
    } else {
        const QPointF wanted = atMost(steering.direction, 1) * settings.speed;
        velocity += atMost(wanted - velocity, settings.speed * stepSeconds / flyerGrip);
    }
    if (std::abs(velocity.x()) > settings.speed / 10)
        facing = velocity.x() > 0 ? 1 : -1;
    collider.oneWays = false;
    for (const Axis axis : bothAxes) {
        if (collider.slide(box, axis, along(velocity, axis) * stepSeconds, false).blocked())
            along(velocity, axis) = 0;
    }
}

PlayEvents Hero::bounce(const Collider &collider, const Steering &steering)
{
    if (velocity.isNull())
        velocity = QPointF(0.8 * facing, -0.6) * settings.speed;
    const QPointF thrust = steering.direction.isNull() ? velocity / lengthOf(velocity) : steering.direction;
    velocity = atMost(velocity + thrust * (settings.speed * stepSeconds / bouncerGrip), settings.speed);

    PlayEvents events;
    for (const Axis axis : bothAxes) {
        const Hit hit = collider.move(box, axis, along(velocity, axis) * stepSeconds);
        if (const double into = QPointF::dotProduct(velocity, hit.normal); into < 0) {
            velocity -= 2 * into * hit.normal;
            events |= PlayEvent::Bounce;
        }
    }
    facing = velocity.x() < 0 ? -1 : 1;
    return events;
}
