#pragma once

#include "level/parallel.h"

#include <QtConcurrentRun>

// Runs work that nobody waits for, such as thumbnails and the check, so that it takes no core from a frame.
template<typename Work, typename... Arguments>
auto inBackground(Work work, Arguments... arguments)
{
    return QtConcurrent::run(backgroundWorkers(), [=]() mutable {
        giveWayToOtherThreads();
        return work(arguments...);
    });
}
