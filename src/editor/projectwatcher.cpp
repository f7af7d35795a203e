#include "editor/projectwatcher.h"

#include "editor/background.h"
#include "formats/paths.h"
#include "level/error.h"

#include <QGuiApplication>

ProjectWatcher::ProjectWatcher(Document &document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    const auto soon = [this] {
        if (!m_pause.isActive())
            m_pause.start();
    };
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, soon);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, soon);
    connect(&document, &Document::saved, this, soon);
    // A folder's watch does not tell of a file that is rewritten in place.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [soon](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            soon();
    });
    connect(&m_pause, &QTimer::timeout, this, [this, soon] { m_job.isRunning() ? soon() : refresh(); });
    connect(&m_job, &QFutureWatcherBase::finished, this, &ProjectWatcher::collect);
    connect(&document, &Document::projectChanged, this, &ProjectWatcher::followProject);
}

ProjectWatcher::~ProjectWatcher()
{
    m_progress->cancel();
}

void ProjectWatcher::followProject()
{
    if (m_project == m_document.project())
        return;
    if (m_project.path != m_document.project().path) {
        m_scan.reset();
        watch({});
    }
    m_project = m_document.project();
    m_fault.clear();
    refresh();
    emit changed();
}

void ProjectWatcher::refresh()
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_job.setFuture(inBackground([project = m_project, progress = m_progress]() -> std::optional<Findings> {
        if (project.path.isEmpty())
            return {};
        Findings found{project, {}, {}};
        try {
            found.project = readProject(project.path);
        } catch (const Error &error) {
            found.fault = error.message();
        }
        try {
            found.scan = scanFolders(found.project.folders, folderOf(project.path), *progress);
        } catch (const Cancelled &) {
            return {};
        }
        return found;
    }));
}

void ProjectWatcher::collect()
{
    const std::optional<Findings> found = m_job.result();
    if (!found)
        return;
    m_scan = found->scan;
    m_fault = found->fault;
    constexpr int mostWatches = 1000; // The system has a limit for all of a user's programs.
    watch(QStringList{m_project.path, folderOf(m_project.path)} + found->scan.folders.mid(0, mostWatches));
    if (std::exchange(m_project, found->project) != found->project)
        m_document.setProject(m_project);
    emit changed();
}

void ProjectWatcher::watch(QStringList paths)
{
    paths.removeDuplicates();
    QStringList needless = m_system.files() + m_system.directories();
    needless.removeIf([&](const QString &path) { return paths.removeOne(path); });
    if (!needless.isEmpty())
        m_system.removePaths(needless);
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    if (!paths.isEmpty() && m_system.addPaths(paths).size() < paths.size())
        m_pause.start(); // For what has happened between the scan and the watch.
}
