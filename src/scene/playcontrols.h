#pragma once

#include "motion/playtest.h"

#include <QObject>

class QKeyEvent;
class Workbench;

// Takes the keys of play, and the pointer, from the rest of the window for as long as it exists.
class PlayControls : public QObject
{
public:
    PlayControls(Workbench &bench, std::function<void()> escape);

    void setPlaytest(const Playtest &play) { m_play = &play; }
    PlayInput takeInput(); // A key that was tapped since the last call counts as held.

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool key(QKeyEvent &event);
    bool viewportEvent(const QEvent &event);
    std::optional<Body> body() const;

    Workbench &m_bench;
    std::function<void()> m_escape;
    const Playtest *m_play = nullptr;
    QSet<int> m_held;
    QSet<int> m_tapped;
    std::optional<QPointF> m_pointer; // In the view.
};
