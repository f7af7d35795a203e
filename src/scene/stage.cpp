#include "scene/stage.h"

Stage::Stage(QObject *parent) : QObject(parent)
{
    m_sinceCatchUp.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Stage::tick);
}

void Stage::steer(const std::function<void(Camera &)> &change)
{
    catchUp();
    change(m_camera);
    schedule();
    emit moved();
    emit cameraMoved();
}

void Stage::setPaused(bool paused)
{
    steer([&](Camera &) { m_paused = paused; });
}

void Stage::setSeconds(double seconds)
{
    steer([&](Camera &) { m_seconds = seconds; });
}

void Stage::setDriver(Driver driver)
{
    m_driver = std::move(driver);
    m_camera.halt();
    m_camera.setAutoScroll({});
    holdDriver(false);
}

void Stage::holdDriver(bool holds)
{
    m_held = holds;
    m_sinceCatchUp.start();
    if (isDriven())
        jumpTo(m_driver(0));
    schedule();
    emit moved();
}

void Stage::jumpTo(const Moment &moment)
{
    steer([&](Camera &camera) {
        camera.setFocus(moment.camera);
        m_seconds = moment.seconds;
    });
}

void Stage::expect(bool drifts, std::optional<qint64> nextChange)
{
    if (!clockRuns() && !cameraMoves())
        m_sinceCatchUp.start(); // The time that it stood still does not count.
    m_drifts = drifts;
    m_nextChange = nextChange;
    schedule();
}

void Stage::catchUp()
{
    if (isDriven())
        return; // It moves on ticks alone, so that a change is never made in the middle of its step.
    const double elapsed = double(m_sinceCatchUp.nsecsElapsed()) / 1e9;
    m_sinceCatchUp.start();
    if (clockRuns())
        m_seconds += elapsed;
    if (m_camera.isMoving())
        m_camera.advance(elapsed);
}

void Stage::tick()
{
    if (isDriven()) {
        const double elapsed = double(m_sinceCatchUp.nsecsElapsed()) / 1e9;
        m_sinceCatchUp.start();
        jumpTo(m_driver(elapsed));
        return;
    }
    const bool moves = cameraMoves();
    catchUp();
    if (moves)
        emit cameraMoved();
    if (moves || drifts())
        emit moved();
    else
        emit tilesChanged();
    schedule();
}

void Stage::schedule()
{
    if (cameraMoves() || drifts()) {
        if (!m_timer.isActive() || m_timer.interval() != m_tickMs)
            m_timer.start(m_tickMs);
    } else if (clockRuns()) {
        const double wait = double(*m_nextChange) - m_seconds * 1000 - double(m_sinceCatchUp.elapsed());
        m_timer.start(std::max(m_tickMs, floorToInt(wait) + 1));
    } else {
        m_timer.stop();
    }
}
