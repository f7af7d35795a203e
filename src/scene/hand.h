#pragma once

#include "level/level.h"

#include <QCoreApplication>

class QPainter;
class Workbench;

// How one family of tools answers the pointer. It reads the pointer and the level from its workbench.
class Hand
{
    Q_DECLARE_TR_FUNCTIONS(Hand)

public:
    explicit Hand(Workbench &bench) : m_bench(bench) {}
    virtual ~Hand() = default;
    Q_DISABLE_COPY_MOVE(Hand)

    // Anything but the pointer has changed. Work in progress is dropped: it began on another level.
    virtual void follow() = 0;
    virtual bool isBusy() const = 0;

    virtual void track() = 0; // The pointer has moved over the level, or the level under it.
    virtual void press(Qt::MouseButton button, bool isSecondClick) = 0;
    virtual void release() = 0;
    virtual bool key(int) { return false; } // Returns whether it had a use for it.

    virtual QString obstacle() const { return {}; } // Why it can do nothing now.
    virtual Level preview() = 0;            // The level with the work so far, or with what a click would do.
    virtual void decorate(Level &) const {} // Adds what is no part of the level.
    virtual void drawOverlay(QPainter &, const QTransform & /*levelToScreen*/) const {}

protected:
    Workbench &bench() const { return m_bench; }

private:
    Workbench &m_bench;
};
