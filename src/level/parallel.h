#pragma once

#include <QThreadPool>

#include <functional>
#include <vector>

// Where all of Diorama's threads come from. QPainter waits for Qt's global pool,
// so long work there would freeze the window.
QThreadPool *workers();

// Its threads have a low priority for good, once they have called giveWayToOtherThreads().
QThreadPool *backgroundWorkers();
void giveWayToOtherThreads();

// Calls work(0) to work(count - 1) on this thread and on any idle cores, so it may itself be called from a
// worker. One that gives way gets no help. Rethrows the exception of the lowest index that threw.
void forEachIndexInParallel(size_t count, const std::function<void(size_t)> &work);

template<typename Items, typename Work>
void inParallel(Items &items, const Work &work)
{
    std::vector<decltype(&*items.begin())> listed;
    listed.reserve(items.size());
    for (auto &item : items)
        listed.push_back(&item);
    forEachIndexInParallel(listed.size(), [&](size_t index) { work(*listed[index]); });
}
