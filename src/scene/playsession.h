#pragma once

#include "motion/playtest.h"
#include "scene/playcontrols.h"
#include "scene/sceneview.h"

class Workbench;

// Plays the level in its view. Play changes nothing in the level, and edits reach it at once.
class PlaySession : public QObject
{
    Q_OBJECT

public:
    explicit PlaySession(Workbench &bench);

    void start(std::optional<QPointF> from = {}); // A level point for the hero.
    void stop();                                  // Back to the view as it was.
    bool isPlaying() const { return m_controls.has_value(); }

    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    void step();
    void setSlow(bool slow) { m_slow = slow; }

    // The run in progress or, between runs, one that is about to start.
    const Playtest &playtest();
    QList<QPolygonF> trail() const; // Of this run or the last.

signals:
    void stateChanged();

private:
    Stage::Moment advance(double seconds);
    Level onChosenScreen(Level level) const;
    void take(PlayEvents events);
    void dress(Level &shown, bool isEdit);

    Workbench &m_bench;
    std::optional<Playtest> m_play;
    std::optional<PlayControls> m_controls;
    SceneView::Outlook m_outlook;
    QList<QPolygonF> m_lastTrail;
    QSize m_levelSize;
    bool m_paused = false;
    bool m_slow = false;
};
