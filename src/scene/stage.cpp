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

void Stage::rewind()
{
    steer([&](Camera &) { m_seconds = 0; });
}

void Stage::expect(bool drifts, std::optional<qint64> nextChange)
{
    if (!clockRuns() && !m_camera.isMoving())
        m_sinceCatchUp.start(); // The time that it stood still does not count.
    m_drifts = drifts;
    m_nextChange = nextChange;
    schedule();
}

void Stage::catchUp()
{
    const double elapsed = double(m_sinceCatchUp.nsecsElapsed()) / 1e9;
    m_sinceCatchUp.start();
    if (clockRuns())
        m_seconds += elapsed;
    if (m_camera.isMoving())
        m_camera.advance(elapsed);
}

void Stage::tick()
{
    const bool cameraMoves = m_camera.isMoving();
    catchUp();
    if (cameraMoves)
        emit cameraMoved();
    if (cameraMoves || (m_drifts && !m_paused))
        emit moved();
    else
        emit tilesChanged();
    schedule();
}

void Stage::schedule()
{
    if (m_camera.isMoving() || (m_drifts && !m_paused)) {
        if (!m_timer.isActive() || m_timer.interval() != m_tickMs)
            m_timer.start(m_tickMs);
    } else if (clockRuns()) {
        const double wait = double(*m_nextChange) - m_seconds * 1000 - double(m_sinceCatchUp.elapsed());
        m_timer.start(std::max(m_tickMs, floorToInt(wait) + 1));
    } else {
        m_timer.stop();
    }
}
