#include "motion/camera.h"

#include "motion/depth.h"

namespace {

constexpr double topSpeed = 1400;   // Screen px per second, with a key held.
constexpr double friction = 4;      // Per second: the gap to the wanted speed shrinks by e in 1/4 s.
constexpr double restingSpeed = 12; // Screen px per second, at which coasting ends.

} // namespace

QPointF clamped(QPointF point, const QRectF &area)
{
    return {std::clamp(point.x(), area.left(), area.right()),
            std::clamp(point.y(), area.top(), area.bottom())};
}

QRectF centresInside(QSizeF size, const QRectF &area)
{
    const QSizeF slack = (area.size() - size).expandedTo({0, 0});
    return {area.center() - halfOf(slack), slack};
}

QPointF keptInside(QPointF centre, QSizeF size, const QRectF &area)
{
    return clamped(centre, centresInside(size, area));
}

void Camera::setLevel(const Level &level)
{
    m_bounds = pixelBounds(level);
    m_gameView = gameView(level);
    m_bounded = level.bounded;
    m_roams = level.infinite || !level.bounded;
    setFocus(m_focus);
}

QSize Camera::view() const
{
    return m_aspect ? withAspect(m_gameView, *m_aspect) : m_gameView;
}

void Camera::setAspect(std::optional<double> aspect)
{
    m_aspect = aspect;
    setFocus(m_focus);
}

void Camera::setFocus(QPointF point)
{
    m_focus = clamped(m_locked ? inBounds(point) : point, m_roams ? wholeWorld : m_bounds);
}

QPointF Camera::inBounds(QPointF point) const
{
    return m_bounded ? keptInside(point, view(), m_bounds) : point;
}

QPointF Camera::bottomLeft() const
{
    return inBounds(m_bounds.bottomLeft() + times(halfOf(view()), {1, -1}));
}

void Camera::setLocked(bool locked)
{
    m_locked = locked;
    setFocus(m_focus);
}

void Camera::halt()
{
    m_push = m_velocity = {};
}

void Camera::setAutoScroll(std::optional<double> speed)
{
    m_autoScroll = speed;
    if (speed)
        m_focus.setX(centre().x());
}

bool Camera::isMoving() const
{
    return m_autoScroll.value_or(0) != 0 || !m_push.isNull() || !m_velocity.isNull();
}

void Camera::advance(double seconds)
{
    QPointF wanted = m_focus + QPointF(glide(Axis::X, seconds), glide(Axis::Y, seconds)) / m_zoom;
    if (m_autoScroll) {
        wanted.rx() += *m_autoScroll * seconds;
        const double first = m_bounds.left() + view().width() / 2.0;
        const double run = m_bounds.width() - view().width();
        if (m_bounded && run <= 0)
            wanted.setX(m_bounds.center().x());
        else if (m_bounded && wanted.x() != first + run)
            wanted.rx() -= std::floor((wanted.x() - first) / run) * run;
    }
    setFocus(wanted);
    for (const Axis axis : bothAxes) {
        if (along(m_focus, axis) != along(wanted, axis))
            along(m_velocity, axis) = 0;
    }
}

// Solves dv/dt = friction * (wanted - v) exactly, so the path is the same however time is cut into ticks.
double Camera::glide(Axis axis, double seconds)
{
    double &velocity = along(m_velocity, axis);
    const double wanted = along(m_push, axis) * topSpeed;
    const double gap = velocity - wanted;
    const double gapLeft = gap * std::exp(-friction * seconds);
    if (wanted == 0 && std::abs(gapLeft) <= restingSpeed) {
        velocity = 0;
        return std::copysign(std::max(0.0, std::abs(gap) - restingSpeed), gap) / friction;
    }
    velocity = wanted + gapLeft;
    return wanted * seconds + (gap - gapLeft) / friction;
}
