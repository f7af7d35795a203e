#pragma once

#include "level/level.h"

#include <optional>

// Level px. Beyond it a double no longer holds a pixel at every zoom.
inline constexpr double worldReach = 1e12;
inline constexpr QRectF wholeWorld(-worldReach, -worldReach, 2 * worldReach, 2 * worldReach);

// The one camera that everything in a scene is placed from. It has no clock: whoever owns it advances it.
// The editor looks at focus(); the game's camera is that point, kept inside the level.
class Camera
{
public:
    static constexpr double leastZoom = 1.0 / 256;
    static constexpr double mostZoom = 64;

    void setLevel(const Level &level);
    QSize view() const;
    // Another shape of screen than the level's own, at the same height: its width over its height.
    void setAspect(std::optional<double> aspect);
    std::optional<double> aspect() const { return m_aspect; }
    QRectF levelBounds() const { return m_bounds; }
    bool canRoam() const { return m_roams; } // The focus may leave the level.

    QPointF focus() const { return m_focus; }
    void setFocus(QPointF point);
    QPointF centre() const { return inBounds(m_focus); }
    QPointF inBounds(QPointF point) const;
    QPointF bottomLeft() const; // The centre that shows that corner of the level.

    double zoom() const { return m_zoom; }
    void setZoom(double zoom) { m_zoom = std::clamp(zoom, leastZoom, mostZoom); }

    // Keeps the focus on the game's camera, for a view that shows nothing else.
    void setLocked(bool locked);
    bool isLocked() const { return m_locked; }

    // The keys held, from -1 to 1 on each axis. The camera gathers speed, and coasts when they are let go.
    void setPush(QPointF push) { m_push = push; }
    void halt();

    // Runs the camera sideways, in level px per second, starting over at the level's end.
    void setAutoScroll(std::optional<double> speed);
    bool isAutoScrolling() const { return m_autoScroll.has_value(); }

    bool isMoving() const;
    void advance(double seconds);

private:
    double glide(Axis axis, double seconds);

    QRectF m_bounds;
    QSize m_gameView;
    std::optional<double> m_aspect;
    bool m_bounded = true;
    bool m_roams = false;
    bool m_locked = false;

    QPointF m_focus;
    double m_zoom = 1;
    QPointF m_push;
    QPointF m_velocity; // Screen px per second, so that the keys feel alike at any zoom.
    std::optional<double> m_autoScroll;
};

QPointF clamped(QPointF point, const QRectF &area);

// The centres at which a box lies inside the area, or is centred on it where the area is smaller.
QRectF centresInside(QSizeF size, const QRectF &area);
QPointF keptInside(QPointF centre, QSizeF size, const QRectF &area); // The nearest of them.

// Where a level starts: its playtest's first camera or, without a hero, its bottom-left.
QPointF firstCamera(const Level &level);
