#pragma once

// ThreadSanitizer cannot see the locks inside a Qt that was not built for it, and so would take every job
// that is handed to a thread pool for a race. Included once in a program, this tells it of that handover and
// of no more.

#ifdef __SANITIZE_THREAD__

#include <QFutureWatcher>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

class HandedOverJob : public QRunnable
{
public:
    explicit HandedOverJob(QRunnable *job) : m_job(job) { __tsan_release(this); }

    void run() override
    {
        __tsan_acquire(this);
        const bool isOwned = m_job->autoDelete();
        m_job->run();
        if (isOwned)
            delete m_job;
    }

private:
    QRunnable *m_job;
};

// The program's own definitions take the place of Qt's.
void QThreadPool::start(QRunnable *job, int priority)
{
    using Start = void (*)(QThreadPool *, QRunnable *, int);
    static const auto qts = reinterpret_cast<Start>(dlsym(RTLD_NEXT, "_ZN11QThreadPool5startEP9QRunnablei"));
    qts(this, new HandedOverJob(job), priority);
}

bool QThreadPool::tryStart(std::function<void()> work)
{
    std::unique_ptr<QRunnable> job(QRunnable::create(std::move(work)));
    auto handedOver = std::make_unique<HandedOverJob>(job.get());
    return tryStart(handedOver.get()) && handedOver.release() && job.release();
}

inline char jobEndings; // Only its address is used.

void QFutureInterfaceBase::reportFinished()
{
    using Report = void (*)(QFutureInterfaceBase *);
    static const auto qts =
        reinterpret_cast<Report>(dlsym(RTLD_NEXT, "_ZN20QFutureInterfaceBase14reportFinishedEv"));
    __tsan_release(&jobEndings);
    qts(this);
}

bool QFutureWatcherBase::isRunning() const
{
    const bool runs = futureInterface().isRunning();
    if (!runs)
        __tsan_acquire(&jobEndings);
    return runs;
}

// The last holder of a future destroys its result, and Qt counts the holders atomically.
bool QFutureInterfaceBase::derefT() const noexcept
{
    using Deref = bool (*)(const QFutureInterfaceBase *);
    static const auto qts = reinterpret_cast<Deref>(dlsym(RTLD_NEXT, "_ZNK20QFutureInterfaceBase6derefTEv"));
    __tsan_release(d);
    const bool isHeld = qts(this);
    if (!isHeld)
        __tsan_acquire(d);
    return isHeld;
}

#endif
