#include "scene/playsession.h"

#include "motion/parallax.h"
#include "render/heroactor.h"
#include "scene/workbench.h"

#include <QApplication>
#include <QRandomGenerator>

PlaySession::PlaySession(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    connect(&bench.document(), &Document::changed, this, [this] {
        if (!isPlaying())
            m_play.reset();
        if (const QSize size = m_bench.document().level().size; std::exchange(m_levelSize, size) != size)
            m_lastTrail.clear(); // The ground has moved from under it.
    });
    connect(&bench.document(), &Document::leaving, this, [this] {
        stop();
        m_lastTrail.clear();
    });
}

void PlaySession::start(std::optional<QPointF> from)
{
    SceneView &view = m_bench.view();
    if (!isPlaying()) {
        m_outlook = view.outlook();
        m_controls.emplace(m_bench, [this] { stop(); });
        view.setGameView(true);
    }
    m_play.emplace(onChosenScreen(m_bench.document().level()), from,
                   int(QRandomGenerator::global()->generate()));
    m_controls->setPlaytest(*m_play);
    m_paused = false;
    view.setFocus();
    view.setActor([this] { return heroActor(*m_play); });
    view.stage().setDriver([this](double seconds) { return advance(seconds); });
    m_bench.setDresser([this](Level &shown, bool isEdit) { dress(shown, isEdit); });
    m_bench.forgetPointer();
    emit stateChanged();
}

void PlaySession::stop()
{
    if (!isPlaying())
        return;
    m_lastTrail = m_play->trail();
    m_controls.reset();
    SceneView &view = m_bench.view();
    view.setActor({});
    view.stage().setDriver({});
    m_bench.setDresser({});
    m_play.reset();
    m_paused = false;
    view.setOutlook(m_outlook);
    emit stateChanged();
}

// While it is paused the view is free to look around.
void PlaySession::setPaused(bool paused)
{
    if (!isPlaying())
        return;
    m_paused = paused;
    m_bench.view().stage().holdDriver(paused);
    emit stateChanged();
}

void PlaySession::step()
{
    if (!isPlaying())
        return;
    setPaused(true);
    take(m_play->step(m_controls->takeInput()));
    m_bench.view().stage().jumpTo({m_play->shown().camera, m_play->shown().seconds});
}

const Playtest &PlaySession::playtest()
{
    if (m_play && m_play->director().view() != m_bench.view().camera().view())
        m_play->setLevel(onChosenScreen(m_bench.document().level()));
    return m_play ? *m_play : m_play.emplace(onChosenScreen(m_bench.document().level()));
}

QList<QPolygonF> PlaySession::trail() const
{
    return isPlaying() ? m_play->trail() : m_lastTrail;
}

Stage::Moment PlaySession::advance(double seconds)
{
    constexpr double longestFrame = 0.1; // After a stall, play goes on from about where it was.
    constexpr double slowMotion = 0.25;
    if (seconds > 0 && !QApplication::activeModalWidget())
        take(m_play->advance(std::min(seconds, longestFrame) * (m_slow ? slowMotion : 1),
                             m_controls->takeInput()));
    const PlayState state = playtest().shown();
    return {state.camera, state.seconds};
}

void PlaySession::take(PlayEvents events)
{
    if (events & (PlayEvent::Coin | PlayEvent::Respawn))
        m_bench.show();
}

// What a tool only offers to do is shown, but is nothing to stand on.
void PlaySession::dress(Level &shown, bool isEdit)
{
    if (const Level played = onChosenScreen(isEdit ? shown : m_bench.document().level());
        played != m_play->level())
        m_play->setLevel(played);
    m_play->clearScenery(shown);
}

Level PlaySession::onChosenScreen(Level level) const
{
    if (const Camera &camera = m_bench.view().camera(); camera.aspect())
        keepingPositions(level, [&] { level.view = camera.view(); });
    return level;
}
