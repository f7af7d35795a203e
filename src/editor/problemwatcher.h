#pragma once

#include "check/check.h"
#include "document/document.h"

#include <QFutureWatcher>
#include <QTimer>

// Checks the document on another thread whenever edits pause. An edit cancels the check that is running.
class ProblemWatcher : public QObject
{
    Q_OBJECT

public:
    explicit ProblemWatcher(Document &document);
    ~ProblemWatcher() override;

    const Problems &problems() const { return m_problems; }
    bool isCurrent() const { return m_isCurrent; } // They are those of the level as it is now.

signals:
    void updated();

private:
    void outdate();
    void start();
    void collect();

    Document &m_document;
    Problems m_problems;
    bool m_isCurrent = false;
    QTimer m_pause;
    Checker m_checker; // The job's alone while that runs.
    std::unique_ptr<Progress> m_progress = std::make_unique<Progress>();
    QFutureWatcher<std::optional<Problems>> m_job;
};
