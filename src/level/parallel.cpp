#include "level/parallel.h"

#include <atomic>
#include <future>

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

    static const size_t cores = QThread::idealThreadCount();
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(count, cores)) {
        const auto help = std::make_shared<std::packaged_task<void()>>(drain);
        std::future<void> finished = help->get_future();
        if (!workers()->tryStart([help] { (*help)(); }))
            break;
        helpers.push_back(std::move(finished));
    }
    drain();
    std::ranges::for_each(helpers, &std::future<void>::wait);

    for (const std::exception_ptr &failure : failures) {
        if (failure)
            std::rethrow_exception(failure);
    }
}
