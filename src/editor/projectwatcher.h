#pragma once

#include "document/document.h"
#include "editor/projectscan.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

// Keeps the document's project, and the list of its levels, up with the disk.
class ProjectWatcher : public QObject
{
    Q_OBJECT

public:
    explicit ProjectWatcher(Document &document);
    ~ProjectWatcher() override;

    const std::optional<ProjectScan> &scan() const { return m_scan; } // Nothing until the first has ended.
    QString fault() const { return m_fault; } // Why the project's file, as it is now, cannot be read.
    void refresh();

signals:
    void changed();

private:
    struct Findings
    {
        Project project;
        QString fault;
        ProjectScan scan;
    };

    void followProject();
    void collect();
    void watch(QStringList paths);

    Document &m_document;
    Project m_project; // What the scan is of.
    std::optional<ProjectScan> m_scan;
    QString m_fault;
    QFileSystemWatcher m_system;
    QTimer m_pause;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFutureWatcher<std::optional<Findings>> m_job;
};
