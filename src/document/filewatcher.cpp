#include "document/filewatcher.h"

#include "formats/levelfile.h"
#include "formats/link.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/error.h"
#include "level/objects.h"
#include "level/parallel.h"
#include "level/references.h"

#include <QtConcurrentRun>

namespace {

// A file that is malformed may be half written: its next change brings it back here.
void ifReadable(const std::function<void(Progress &)> &read)
{
    try {
        Progress unwatched;
        read(unwatched);
    } catch (const Error &) {
        return;
    } catch (const std::bad_alloc &) {
        return;
    }
}

void readSharedFiles(Level level, const QSet<QString> &changed, SharedFiles &files)
{
    forEachPicture(level, [&](const Picture &picture) {
        if (!changed.contains(picture.path) || files.pictures.contains(SharedFiles::keyOf(picture)))
            return;
        ifReadable([&](Progress &) {
            if (const QImage pixels = loadPicture(picture.path); !pixels.isNull())
                files.pictures[SharedFiles::keyOf(picture)] = withColorKey(pixels, picture.colorKey);
        });
    });
    QList<Tileset> tilesets = level.tilesets;
    for (const Shared<Template> &prototype : templatesIn(level)) {
        tilesets << prototype->tilesets;
        if (changed.contains(prototype->path) && !files.templates.contains(prototype->path))
            ifReadable([&](Progress &progress) {
                files.templates.insert(prototype->path, loadTemplate(prototype->path, progress));
            });
    }
    for (const Tileset &tileset : std::as_const(tilesets)) {
        if (changed.contains(tileset.path) && !files.tilesets.contains(tileset.path))
            ifReadable([&](Progress &progress) {
                files.tilesets.insert(tileset.path, loadTileset(tileset.path, progress));
            });
    }
}

} // namespace

FileWatcher::FileWatcher(Document &document, std::function<bool()> isBusy)
    : m_document(document), m_isBusy(std::move(isBusy))
{
    for (QTimer *timer : {&m_pause, &m_editPause}) {
        timer->setSingleShot(true);
        timer->setInterval(150);
    }
    const auto startOnce = [](QTimer &timer) {
        return [&timer] {
            if (!timer.isActive())
                timer.start();
        };
    };
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::scan);
    connect(&m_system, &QFileSystemWatcher::fileChanged, this, startOnce(m_pause));
    connect(&m_system, &QFileSystemWatcher::directoryChanged, this, startOnce(m_pause));
    connect(&document, &Document::changed, this, startOnce(m_editPause));
    connect(&m_editPause, &QTimer::timeout, this, [this] {
        if (neededPaths() != m_scanned) // Other edits are no reason to go to the disk.
            scan();
    });
    connect(&document, &Document::opened, this, &FileWatcher::scan);
    connect(&document, &Document::saved, this, [this](const QString &path) {
        noteWritten(path);
        m_pause.start();
        if (m_conflicts.remove(path))
            emit conflictsChanged();
    });
    connect(&m_job, &QFutureWatcherBase::finished, this, &FileWatcher::takeHarvest);
}

FileWatcher::~FileWatcher()
{
    m_job.waitForFinished();
}

bool FileWatcher::hasChanged(const QString &path) const
{
    const FileStamp now = FileStamp::of(path);
    return now.exists() && (m_read.value(path, now) != now || m_untaken.contains(path));
}

void FileWatcher::noteWritten(const QString &path)
{
    m_read[path] = FileStamp::of(path);
}

bool FileWatcher::isInConflict(const OpenLevel &level) const
{
    return m_conflicts.contains(level.path()) && level.hasChangedOnDisk();
}

void FileWatcher::settle(OpenLevel &level, bool reloads)
{
    if (!m_conflicts.contains(level.path()))
        return;
    if (const Reading reading = m_conflicts.take(level.path()); reloads) {
        level.reload(reading.level, reading.stamp);
        emit reloaded(level);
    }
    emit conflictsChanged();
}

QSet<QString> FileWatcher::neededPaths() const
{
    QSet<QString> paths;
    for (const OpenLevel *open : m_document.levels()) {
        Level level = open->level();
        forEachNeededFile(level, [&](const QString &path, bool) { paths << path; });
        paths << open->path();
    }
    paths.removeIf([](const QString &path) { return path.isEmpty() || path.startsWith(':'); });
    return paths;
}

void FileWatcher::scan()
{
    QList<Level> levels;
    QStringList staleLevels;
    for (OpenLevel *open : m_document.levels()) {
        open->setFileGone(!open->path().isEmpty() && !QFileInfo::exists(open->path()));
        levels << open->level();
        if (open->hasChangedOnDisk())
            staleLevels << open->path();
    }
    m_scanned = neededPaths();
    watch(m_scanned);
    if (!m_untaken.isEmpty()) {
        m_pause.start();
        return;
    }

    QSet<QString> changed;
    const QHash<QString, FileStamp> before = std::exchange(m_glimpsed, {});
    for (const QString &path : std::as_const(m_scanned)) {
        const FileStamp now = FileStamp::of(path);
        if (!m_read.contains(path) || !now.exists() || (m_read[path] != now && before.value(path) == now)) {
            if (m_read.contains(path) && now.exists())
                changed << path;
            m_read[path] = now;
        } else if (m_read[path] != now) {
            m_glimpsed[path] = now;
            m_pause.start();
        }
    }
    if (changed.isEmpty())
        return;
    m_untaken = changed;
    m_job.setFuture(QtConcurrent::run(workers(), [levels, changed, staleLevels] {
        Harvest harvest;
        for (const Level &level : levels)
            readSharedFiles(level, changed, harvest.files);
        for (const QString &path : staleLevels) {
            if (const FileStamp stamp = FileStamp::of(path); changed.contains(path))
                ifReadable([&](Progress &progress) {
                    harvest.levels.insert(path, {loadLevel(path, progress), stamp});
                });
        }
        return harvest;
    }));
}

// A file that is replaced by renaming is dropped from the watch, so its folder is watched too. Where the
// folder has gone, the nearest one above it is.
void FileWatcher::watch(const QSet<QString> &paths)
{
    QSet<QString> wanted;
    for (const QString &path : paths) {
        const QString real = QFileInfo(path).canonicalFilePath();
        QString folder = folderOf(path);
        while (!QFileInfo::exists(folder) && folderOf(folder) != folder)
            folder = folderOf(folder);
        wanted << folder;
        if (!real.isEmpty())
            wanted << real << folderOf(real);
    }
    const QStringList listed = m_system.files() + m_system.directories();
    const QSet<QString> watched(listed.begin(), listed.end());
    if (const QSet<QString> gone = watched - wanted; !gone.isEmpty())
        m_system.removePaths(gone.values());
    if (const QSet<QString> added = wanted - watched; !added.isEmpty())
        m_system.addPaths(added.values());
}

void FileWatcher::takeHarvest()
{
    if (m_isBusy()) {
        QTimer::singleShot(m_pause.interval(), this, &FileWatcher::takeHarvest);
        return;
    }
    const Harvest harvest = m_job.result();
    m_untaken.clear();
    for (OpenLevel *open : m_document.levels()) {
        if (!harvest.files.isEmpty())
            open->followFiles(harvest.files);
        const auto reading = harvest.levels.constFind(open->path());
        if (reading == harvest.levels.cend() || !open->hasChangedOnDisk())
            continue;
        m_conflicts[open->path()] = *reading;
        if (open->history().isClean())
            settle(*open, true);
        else
            emit conflictsChanged();
    }
    if (!harvest.files.isEmpty())
        emit refreshed();
}
