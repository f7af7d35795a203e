#include "document/recovery.h"

#include "formats/levelfile.h"
#include "formats/paths.h"
#include "level/error.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace {

// What a copy says of itself, in properties that are taken off again.
constexpr auto originKey = "diorama.recovery.origin";
constexpr auto storedKey = "diorama.recovery.stored";
constexpr auto conflictKey = "diorama.recovery.conflict";
constexpr auto tilesetKey = "diorama.recovery.file";

QDir recoveryRoot()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

std::unique_ptr<QLockFile> lockOn(const QString &folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0); // Only a dead owner makes it stale, never its age.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void putNote(Node &node, const char *name, const QString &value)
{
    node.properties.append({name, "string", {}, value, {}, {}});
}

QString takeNote(Node &node, const char *name)
{
    const auto note = std::ranges::find(node.properties, QString(name), &Property::name);
    return note == node.properties.end() ? QString()
                                         : node.properties.takeAt(note - node.properties.begin()).value;
}

// A tileset with edits that its own file lacks is written into the copy.
Level annotatedCopy(const OpenLevel &open)
{
    Level level = open.level();
    putNote(level, originKey, open.origin());
    putNote(level, storedKey, open.path());
    if (open.hasChangedOnDisk())
        putNote(level, conflictKey, "true");
    const QMap<QString, Tileset> unsaved = open.unsavedTilesets();
    for (Tileset &tileset : level.tilesets) {
        if (unsaved.contains(tileset.path))
            putNote(tileset, tilesetKey, std::exchange(tileset.path, {}));
    }
    return level;
}

} // namespace

Recovery::Recovery(Document &document)
    : m_document(document), m_folder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(1500); // From the first edit that no copy has, however many follow.
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeDue);
    connect(&document, &Document::anyChanged, this, [this](const OpenLevel &level) {
        m_due << pathFor(level);
        schedule();
    });
    connect(&document, &Document::statusChanged, this, &Recovery::removeNeedless);
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        removeNeedless();
        if (const QString reason = m_job.result(); !reason.isEmpty())
            emit failed(reason);
        schedule();
    });
}

Recovery::~Recovery()
{
    m_job.waitForFinished();
    if (std::uncaught_exceptions() > 0) // That is a crash too.
        return;
    QDir(m_folder).removeRecursively();
    for (const auto &[folder, lock] : m_locks) {
        if (QDir(folder).entryList({"*.tmx"}).isEmpty())
            QDir(folder).removeRecursively();
    }
}

QStringList Recovery::claimOrphans()
{
    QFileInfoList copies;
    for (const QFileInfo &entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = entry.filePath();
        if (folder == m_folder)
            continue;
        if (!m_locks.contains(folder)) {
            if (std::unique_ptr<QLockFile> lock = lockOn(folder))
                m_locks[folder] = std::move(lock);
        }
        if (m_locks.contains(folder))
            copies << QDir(folder).entryInfoList({"*.tmx"}, QDir::Files);
    }
    std::ranges::sort(copies, std::greater(), [](const QFileInfo &file) { return file.lastModified(); });
    QStringList paths;
    std::ranges::transform(copies, std::back_inserter(paths), &QFileInfo::filePath);
    paths.removeIf([&](const QString &path) { return m_owners.contains(path); });
    return paths;
}

Recovery::Copy Recovery::read(const QString &path, Progress &progress)
{
    Copy copy{loadLevel(path, progress), {}};
    copy.origin = takeNote(copy.level, originKey);
    copy.isStored = !takeNote(copy.level, storedKey).isEmpty();
    copy.isBehindFile =
        !takeNote(copy.level, conflictKey).isEmpty()
        || (copy.isStored && QFileInfo(copy.origin).lastModified() > QFileInfo(path).lastModified());
    for (Tileset &tileset : copy.level.tilesets) {
        if (const QString file = takeNote(tileset, tilesetKey); !file.isEmpty())
            tileset.path = file;
    }
    return copy;
}

void Recovery::adopt(const QString &orphan, const OpenLevel &level)
{
    // Only its own folder is emptied when this instance ends, and by then the user has saved or discarded.
    const QString own = pathFor(level);
    m_job.waitForFinished();
    makeOwnFolder();
    QFile::remove(own);
    QFile::rename(orphan, own); // Its paths still hold, since both folders lie side by side.
    removeNeedless();
}

QString Recovery::pathFor(const OpenLevel &level)
{
    QString path = m_owners.key(&level);
    if (path.isEmpty())
        m_owners.insert(path = QString("%1/%2.tmx").arg(m_folder).arg(++m_copies), &level);
    return path;
}

// The lock comes before the folder, so that no other instance ever finds the folder unlocked.
void Recovery::makeOwnFolder()
{
    if (!m_locks[m_folder] && recoveryRoot().mkpath("."))
        m_locks[m_folder] = lockOn(m_folder);
    QDir().mkpath(m_folder);
}

void Recovery::schedule()
{
    if (!m_due.isEmpty() && !m_timer.isActive())
        m_timer.start();
}

void Recovery::removeNeedless()
{
    for (const auto &[path, owner] : m_owners.asKeyValueRange()) {
        if (!owner || !owner->isModified())
            QFile::remove(path);
    }
}

void Recovery::writeDue()
{
    if (m_job.isRunning()) {
        QTimer::singleShot(100, this, &Recovery::writeDue);
        return;
    }
    QMap<QString, Level> copies;
    for (const QString &path : std::exchange(m_due, {})) {
        if (const OpenLevel *level = m_owners[path]; level && level->isModified())
            copies[path] = annotatedCopy(*level);
    }
    if (copies.isEmpty())
        return;
    makeOwnFolder();
    m_job.setFuture(QtConcurrent::run(&m_writer, [copies] {
        QString reason;

        for (const auto &[path, level] : copies.asKeyValueRange()) {
            try {
                Progress unwatched;
                writeFiles(encodeLevel(level, path, unwatched).files);
            } catch (const Error &error) {
                reason = error.message();
            } catch (const std::bad_alloc &) {
                reason = Error::tr("there is not enough memory");
            }
        }
        return reason;
    }));
}
