#include "level/parallel.h"

#include <QDeadlineTimer>

#include <atomic>

QThreadPool *workers()
{
    static QThreadPool *const pool = [] {
        // A task must never wait for thumbnails, the minimap, the check and the like.
        constexpr int backgroundJobs = 8;
        auto *created = new QThreadPool; // Lives as long as the program.
        created->setMaxThreadCount(QThread::idealThreadCount() + backgroundJobs);
        return created;
    }();
    return pool;
}

// QtConcurrent::blockingMap only waits, and deadlocks once every thread of its pool has called it.
void forEachIndexInParallel(size_t count, const std::function<void(size_t)> &work)
{
    if (count == 0)
        return;
    // A helper that wakes too late is not waited for, and then touches nothing but these.
    struct Counters
    {
        std::atomic<size_t> taken = 0;
        std::atomic<size_t> done = 0;
    };
    const auto counters = std::make_shared<Counters>();
    std::vector<std::exception_ptr> failures(count);
    const auto drain = [counters, count, &work, &failures] {
        for (size_t index = counters->taken++; index < count; index = counters->taken++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
            }
            if (++counters->done == count)
                counters->done.notify_one();
        }
    };

    static const size_t cores = QThread::idealThreadCount();
    for (size_t threads = 1; threads < std::min(count, cores) && workers()->tryStart(drain);)
        ++threads;
    drain();
    // Going to sleep and being woken takes longer than the last part of a frame does.
    const QDeadlineTimer patience(std::chrono::microseconds(300), Qt::PreciseTimer);
    for (size_t done = counters->done; done != count; done = counters->done) {
        if (patience.hasExpired())
            counters->done.wait(done);
    }

    for (const std::exception_ptr &failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}
