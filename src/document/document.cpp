#include "document/document.h"

#include "document/samples.h"
#include "level/capacity.h"
#include "level/error.h"

Document::Document(QObject *parent) : QObject(parent)
{
    m_current = &add({}, {}, false);
}

Document::~Document()
{
    m_histories.disconnect();
    qDeleteAll(m_levels);
}

void Document::open(Level level, const QString &origin, bool isStored)
{
    OpenLevel &old = *m_current;
    OpenLevel &added = add(std::move(level), origin, isStored);
    for (const OpenLevel *other : std::as_const(m_levels)) {
        if (other->isModified())
            added.followTilesets(other->unsavedTilesets());
    }
    setCurrent(added);
    if ((old.origin().isEmpty() || isSample(old.origin())) && old.history().count() == 0 && !old.isModified())
        close(old);
}

void Document::close(OpenLevel &level)
{
    const qsizetype index = m_levels.indexOf(&level);
    if (&level == m_current)
        setCurrent(*m_levels[index + 1 < m_levels.size() ? index + 1 : index - 1]);
    delete m_levels.takeAt(index);
    emit statusChanged();
}

// Two paths to one file would each save over the other.
OpenLevel *Document::levelFrom(const QString &origin) const
{
    const auto found = std::ranges::find_if(m_levels, [&](const OpenLevel *level) {
        return !origin.isEmpty()
               && (level->origin() == origin
                   || (QFileInfo::exists(origin) && QFileInfo(level->origin()) == QFileInfo(origin)));
    });
    return found == m_levels.end() ? nullptr : *found;
}

void Document::setCurrent(OpenLevel &level)
{
    if (&level == m_current)
        return;
    emit leaving();
    m_current = &level;
    m_histories.setActiveStack(&level.history());
    emit changed();
    emit opened();
    emit statusChanged();
}

void Document::edit(const QString &label, const Edit &apply, Gesture gesture)
{
    Level next = level();
    try {
        apply(next);
        requireWithinCapacity(next);
    } catch (const Error &error) {
        emit refused(error.message());
        return;
    }
    m_current->push(label, std::move(next), gesture);
}

Gesture Document::newGesture()
{
    static Gesture last = 0;
    return ++last;
}

void Document::markSaved(OpenLevel &level, const QString &path, const Level &saved)
{
    level.markSaved(path, saved);
    for (OpenLevel *other : std::as_const(m_levels)) {
        if (other != &level)
            other->followFiles({{}, {}, tilesetFilesOf(saved)});
    }
    emit this->saved(path);
}

void Document::setProject(Project project)
{
    m_project = std::move(project);
    emit projectChanged();
}

OpenLevel &Document::add(Level level, const QString &origin, bool isStored)
{
    auto *added = new OpenLevel(std::move(level), origin, isStored);
    m_levels << added;
    m_histories.addStack(&added->history());
    connect(added, &OpenLevel::statusChanged, this, &Document::statusChanged);
    connect(added, &OpenLevel::changed, this, [this, added] {
        if (added == m_current)
            emit changed();
        emit anyChanged(*added);
    });
    connect(added, &OpenLevel::tilesetsEdited, this, [this, added](const QMap<QString, Tileset> &edited) {
        for (OpenLevel *other : std::as_const(m_levels)) {
            if (other != added)
                other->followTilesets(edited);
        }
    });
    return *added;
}
