#pragma once

#include <QtConcurrentMap>

// Calls work(item) for each item on all cores. Rethrows the first item's exception as it was thrown,
// which QtConcurrent would wrap.
template<typename Items, typename Work>
void inParallel(Items &items, const Work &work)
{
    struct Job
    {
        decltype(&*items.begin()) item;
        std::exception_ptr failure;
    };
    std::vector<Job> jobs;
    jobs.reserve(items.size());
    for (auto &item : items)
        jobs.push_back({&item, {}});
    QtConcurrent::blockingMap(jobs, [&](Job &job) {
        try {
            work(*job.item);
        } catch (...) {
            job.failure = std::current_exception();
        }
    });
    for (const Job &job : jobs) {
        if (job.failure)
            std::rethrow_exception(job.failure);
    }
}
