#include "editor/problemwatcher.h"

#include "editor/background.h"

ProblemWatcher::ProblemWatcher(Document &document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ProblemWatcher::start);
    connect(&m_job, &QFutureWatcherBase::finished, this, &ProblemWatcher::collect);
    connect(&document, &Document::changed, this, &ProblemWatcher::outdate);
    connect(&document, &Document::opened, this, [this] {
        m_problems.clear();
        emit updated();
    });
}

ProblemWatcher::~ProblemWatcher()
{
    m_progress->cancel();
    m_job.waitForFinished();
}

void ProblemWatcher::outdate()
{
    m_isCurrent = false;
    m_progress->cancel();
    m_pause.start();
}

void ProblemWatcher::start()
{
    if (m_job.isRunning()) {
        m_pause.start();
        return;
    }
    m_progress = std::make_unique<Progress>();
    m_job.setFuture(inBackground([this, level = m_document.level()]() -> std::optional<Problems> {
        try {
            return m_checker.check(level, *m_progress);
        } catch (const Cancelled &) {
            return {};
        } catch (const std::bad_alloc &) {
            return Problems{{tr("There is not enough memory to check the level.")}};
        }
    }));
}

void ProblemWatcher::collect()
{
    const std::optional<Problems> found = m_job.result();
    if (!found || m_pause.isActive()) // An edit has come since it began.
        return;
    m_problems = *found;
    m_isCurrent = true;
    emit updated();
}
