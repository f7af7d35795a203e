#pragma once

#include "document/openlevel.h"
#include "formats/project.h"

#include <QUndoGroup>

#include <functional>

// The open levels. The editor's parts see only the current one, through this.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Level &)>;

    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    // Makes it current. It takes the place of an untitled level or a sample that has not been touched.
    void open(Level level, const QString &origin, bool isStored);
    void close(OpenLevel &level); // Not the last one.
    const QList<OpenLevel *> &levels() const { return m_levels; }
    OpenLevel *levelFrom(const QString &origin) const; // Null if it is not open.
    OpenLevel &current() const { return *m_current; }
    void setCurrent(OpenLevel &level);
    void reorder(qsizetype from, qsizetype to) { m_levels.move(from, to); }

    const Level &level() const { return m_current->level(); }
    QString origin() const { return m_current->origin(); }
    QString path() const { return m_current->path(); }
    QString name() const { return m_current->name(); }
    bool isModified() const { return m_current->isModified(); }
    QUndoStack &history() const { return m_current->history(); }
    QUndoGroup &histories() { return m_histories; }

    // Does nothing if the edit changes nothing. If it throws an Error or passes a limit, emits refused().
    void edit(const QString &label, const Edit &apply, Gesture gesture = 0);
    static Gesture newGesture();
    void cancel(Gesture gesture) { m_current->cancel(gesture); }

    // The other levels learn that the tilesets which they share are saved too.
    void markSaved(OpenLevel &level, const QString &path, const Level &saved);

    const Project &project() const { return m_project; }
    void setProject(Project project);

signals:
    void leaving();       // The current level is about to stop being so.
    void opened();        // Another level is current. After changed().
    void changed();       // The current level.
    void statusChanged(); // Which levels are open, their names, or whether they are modified.
    void anyChanged(OpenLevel &level);
    void saved(const QString &path);
    void projectChanged();
    void refused(const QString &reason);

private:
    OpenLevel &add(Level level, const QString &origin, bool isStored);

    QList<OpenLevel *> m_levels;
    OpenLevel *m_current = nullptr;
    QUndoGroup m_histories;
    Project m_project;
};
