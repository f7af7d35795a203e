#include "level/parallel.h"

#include <QSemaphore>

#include <atomic>

QThreadPool *workers()
{
    static QThreadPool *const pool = [] {
        constexpr int backgroundJobs =
            3; // A task, thumbnails and a preview, which must not wait for each other.
        auto *created = new QThreadPool; // Lives as long as the program.
        created->setMaxThreadCount(QThread::idealThreadCount() + backgroundJobs);
        return created;
    }();
    return pool;
}

// QtConcurrent::blockingMap only waits, and deadlocks once every thread of its pool has called it.
void forEachIndexInParallel(size_t count, const std::function<void(size_t)> &work)
{
    std::vector<std::exception_ptr> failures(count);
    std::atomic<size_t> next = 0;
    const auto drain = [&] {
        for (size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
        }
    };

    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&drain, finished] {
        drain();
        finished->release();
    };
    static const size_t cores = QThread::idealThreadCount();
    size_t helpers = 0;
    while (helpers + 1 < std::min(count, cores) && workers()->tryStart(help))
        ++helpers;
    drain();
    finished->acquire(int(helpers));

    for (const std::exception_ptr &failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}
