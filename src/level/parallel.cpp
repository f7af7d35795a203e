#include "level/parallel.h"

#include <QDeadlineTimer>

#include <atomic>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace {

thread_local bool givesWay = false;

// Lives as long as the program. It has threads to spare, so that no job waits for a longer one.
QThreadPool *newPool()
{
    auto *pool = new QThreadPool;
    pool->setMaxThreadCount(QThread::idealThreadCount() + 6);
    return pool;
}

} // namespace

QThreadPool *workers()
{
    static QThreadPool *const pool = newPool();
    return pool;
}

QThreadPool *backgroundWorkers()
{
    static QThreadPool *const pool = newPool();
    return pool;
}

void giveWayToOtherThreads()
{
    givesWay = true;
#ifdef Q_OS_LINUX // There Qt's priorities do nothing, and niceness belongs to the thread.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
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
    for (size_t threads = 1; !givesWay && threads < std::min(count, cores) && workers()->tryStart(drain);)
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
