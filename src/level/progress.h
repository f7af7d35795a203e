#pragma once

#include <QtGlobal>

#include <atomic>
#include <exception>

struct Cancelled : std::exception
{
};

// Shared between long work, on any number of threads, and whoever watches it.
class Progress
{
public:
    void expect(qint64 steps) { m_expected += steps; }

    // Throws Cancelled once the watcher has asked for that.
    void advance(qint64 steps = 1)
    {
        m_done += steps;
        if (m_cancelled)
            throw Cancelled();
    }

    void cancel() { m_cancelled = true; }
    double fraction() const { return m_expected > 0 ? double(m_done) / double(m_expected) : 0; }

private:
    std::atomic<qint64> m_expected = 0;
    std::atomic<qint64> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};
