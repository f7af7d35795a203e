#pragma once

#include "motion/camera.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <functional>

// The shared camera and the level's clock. It ticks only while something moves.
class Stage : public QObject
{
    Q_OBJECT

public:
    explicit Stage(QObject *parent = nullptr);

    const Camera &camera() const { return m_camera; }
    void steer(const std::function<void(Camera &)> &change);

    double seconds() const { return m_seconds; } // Of drift and animation.
    void setPaused(bool paused);
    void setSeconds(double seconds);

    // While there is a driver, it alone moves the camera and the clock. It is given the seconds that have
    // passed.
    struct Moment
    {
        QPointF camera;
        double seconds = 0;
    };
    using Driver = std::function<Moment(double)>;
    void setDriver(Driver driver);
    void holdDriver(bool holds);
    bool isHeld() const { return m_driver && m_held; }
    bool isDriven() const { return m_driver && !m_held; }
    void jumpTo(const Moment &moment);

    // What the last frame showed: whether a layer drifts, and the millisecond at which a tile next changes.
    void expect(bool drifts, std::optional<qint64> nextChange);
    void setRefreshRate(double perSecond) { m_tickMs = std::max(1, int(1000 / perSecond)); }
    bool isTicking() const { return m_timer.isActive(); }

signals:
    void moved();        // Anything may look different.
    void cameraMoved();  // With moved().
    void tilesChanged(); // Only animated tiles do.

private:
    bool clockRuns() const { return !m_paused && !m_driver && (m_drifts || m_nextChange); }
    bool cameraMoves() const { return isDriven() || m_camera.isMoving(); }
    bool drifts() const { return m_drifts && clockRuns(); }
    void catchUp();
    void tick();
    void schedule();

    Camera m_camera;
    double m_seconds = 0;
    bool m_paused = false;
    Driver m_driver;
    bool m_held = false;
    bool m_drifts = false;
    std::optional<qint64> m_nextChange;
    int m_tickMs = 16;
    QElapsedTimer m_sinceCatchUp;
    QTimer m_timer;
};
