#include "document/openlevel.h"

#include "level/error.h"
#include "level/repoint.h"
#include "level/sheetfit.h"

// The one undo command: the level before and after, which share all that the edit left alone.
class OpenLevel::Revision : public QUndoCommand
{
public:
    Revision(OpenLevel &owner, const QString &label, Level after, Gesture gesture)
        : QUndoCommand(label), m_owner(owner), m_before(owner.level()), m_after(std::move(after)),
          m_gesture(gesture)
    {}

    void undo() override { m_owner.travel(m_after, m_before); }

    void redo() override
    {
        if (std::exchange(m_isNew, false))
            m_owner.step(m_after);
        else
            m_owner.travel(m_before, m_after);
    }

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }

    bool mergeWith(const QUndoCommand *later) override
    {
        m_after = static_cast<const Revision *>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

    const Level &before() const { return m_before; }

private:
    OpenLevel &m_owner;
    Level m_before;
    Level m_after;
    Gesture m_gesture;
    bool m_isNew = true;
};

OpenLevel::OpenLevel(Level level, const QString &origin, bool isStored)
    : m_level(std::move(level)), m_stored(m_level), m_origin(origin), m_isStored(isStored),
      m_stamp(FileStamp::of(origin))
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &OpenLevel::statusChanged);
}

OpenLevel::~OpenLevel()
{
    m_history.disconnect(); // It signals as it is destroyed.
}

QString OpenLevel::name() const
{
    return m_origin.isEmpty() ? tr("Untitled") : QFileInfo(m_origin).fileName();
}

void OpenLevel::push(const QString &label, Level next, Gesture gesture)
{
    if (next != m_level)
        m_history.push(new Revision(*this, label, std::move(next), gesture));
}

void OpenLevel::cancel(Gesture gesture)
{
    const auto *last = static_cast<const Revision *>(m_history.command(m_history.index() - 1));
    if (last && last->id() == gesture)
        m_history.push(new Revision(*this, {}, last->before(), gesture));
}

void OpenLevel::markSaved(const QString &path, const Level &saved)
{
    m_origin = path;
    m_isStored = true;
    m_stamp = FileStamp::of(path);
    m_stored = saved;
    if (!m_movedFrom.isEmpty())
        repointPictures(m_stored, m_movedFrom, m_movedTo);
    m_hasUnsavedTilesets = m_isFileGone = false;
    if (m_stored == m_level)
        m_history.setClean();
    else
        m_history.resetClean();
    emit statusChanged();
}

bool OpenLevel::hasChangedOnDisk() const
{
    const FileStamp now = FileStamp::of(path());
    return now.exists() && now != m_stamp;
}

void OpenLevel::setFileGone(bool isGone)
{
    if (std::exchange(m_isFileGone, isGone) == isGone)
        return;
    emit changed();
    emit statusChanged();
}

void OpenLevel::reload(const Level &level, const FileStamp &stamp)
{
    // Edits of tileset files that are not saved yet belong to other levels too, and stay.
    Level next = level;
    takeUp(next, {{}, {}, unsavedTilesets()});
    m_stored = level;
    m_stamp = stamp;
    push(tr("Reload"), next);
    m_history.setClean();
}

void OpenLevel::movePictures(const QString &fromFolder, const QString &toFolder)
{
    m_movedFrom = fromFolder;
    m_movedTo = toFolder;
    travel(m_level, m_level);
}

void OpenLevel::followTilesets(const QMap<QString, Tileset> &edited)
{
    Level level = m_level;
    takeUp(level, {{}, {}, edited});
    if (level == m_level)
        return;
    Level fitted = level;
    try {
        followSheets(fitted, m_level.tilesets);
    } catch (const Error &) {
        fitted = level; // It has no numbers left to move to.
    }
    show(level);
    push(tr("Follow Resized Sheets"), fitted);
}

void OpenLevel::followFiles(const SharedFiles &files)
{
    for (const auto &[key, pixels] : files.pictures)
        m_fresh.pictures[key] = pixels;
    m_fresh.templates.insert(files.templates);

    const QMap<QString, Tileset> stored = tilesetFilesOf(m_stored);
    const QMap<QString, Tileset> present = tilesetFilesOf(m_level);
    SharedFiles merged = files;
    for (const auto &[path, tileset] : merged.tilesets.asKeyValueRange()) {
        if (stored.contains(path) && present.contains(path))
            tileset = withChange(tileset, stored[path], present[path]);
    }
    Level level = m_level;
    takeUp(level, merged);
    takeUp(m_stored, files);
    show(level);
}

// Through history. Files that have changed by other hands stay as they are now.
void OpenLevel::travel(const Level &from, Level to)
{
    const QMap<QString, Tileset> before = tilesetFilesOf(from);
    const QMap<QString, Tileset> after = tilesetFilesOf(to);
    const QMap<QString, Tileset> present = tilesetFilesOf(m_level);
    SharedFiles files = m_fresh;
    for (const auto &[path, tileset] : present.asKeyValueRange()) {
        const Tileset &left = before.value(path, tileset);
        if (const Tileset kept = withChange(tileset, left, after.value(path, left));
            kept != after.value(path))
            files.tilesets.insert(path, kept);
    }
    takeUp(to, files);
    if (!m_movedFrom.isEmpty())
        repointPictures(to, m_movedFrom, m_movedTo);
    step(std::move(to));
}

void OpenLevel::step(Level level)
{
    // One that has only been added is as its file has it, which is no news to the other levels.
    QMap<QString, Tileset> edited = tilesetFilesDiffering(level, m_level);
    edited.removeIf([had = tilesetFilesOf(m_level)](QMap<QString, Tileset>::iterator entry) {
        return !had.contains(entry.key());
    });
    show(std::move(level));
    if (!edited.isEmpty())
        emit tilesetsEdited(edited);
}

void OpenLevel::show(Level level)
{
    m_level = std::move(level);
    const bool differ = !unsavedTilesets().isEmpty();
    emit changed();
    if (std::exchange(m_hasUnsavedTilesets, differ) != differ)
        emit statusChanged();
}
