#pragma once

#include "document/filestamp.h"
#include "level/sharedfiles.h"

#include <QUndoStack>

// Edits with the same gesture, such as the moves of one drag, make one undo step. 0 is none.
using Gesture = int;

// One open level, its history, and where it came from.
class OpenLevel : public QObject
{
    Q_OBJECT

public:
    // `origin` is the file it came from, if any. `isStored` says that this file holds it as a Tiled map.
    OpenLevel(Level level, const QString &origin, bool isStored);
    ~OpenLevel() override;

    const Level &level() const { return m_level; }
    const Level &storedLevel() const { return m_stored; } // As its files hold it.
    QMap<QString, Tileset> unsavedTilesets() const { return tilesetFilesDiffering(m_level, m_stored); }
    QString origin() const { return m_origin; }
    QString path() const { return m_isStored ? m_origin : QString(); }
    QString name() const;
    bool isModified() const { return !m_history.isClean() || m_hasUnsavedTilesets || m_isFileGone; }

    void push(const QString &label, Level next, Gesture gesture = 0); // Does nothing if it is the same.
    void cancel(Gesture gesture);
    QUndoStack &history() { return m_history; }

    void markSaved(const QString &path, const Level &saved); // Edits made since `saved` stay unsaved.
    bool hasChangedOnDisk() const;                           // Since it was opened or saved here.
    void doubtFile() { m_stamp = {}; }                       // From now on it counts as changed.
    void setFileGone(bool isGone);                           // Then this is all that is left of it.
    void reload(const Level &level, const FileStamp &stamp); // As a step that can be undone.

    // None of these is a step, and undo keeps them.
    void movePictures(const QString &fromFolder, const QString &toFolder); // They have been copied there.
    void followTilesets(const QMap<QString, Tileset> &edited);             // In another level, and not saved.
    void followFiles(const SharedFiles &files);                            // Edits made here stay on top.

signals:
    void changed();
    void statusChanged(); // Its name, or whether it is modified.
    void tilesetsEdited(const QMap<QString, Tileset> &files);

private:
    class Revision;
    void travel(const Level &from, Level to);
    void step(Level level);
    void show(Level level);

    Level m_level;
    Level m_stored;
    QString m_origin;
    bool m_isStored = false;
    bool m_hasUnsavedTilesets = false;
    bool m_isFileGone = false;
    FileStamp m_stamp;
    SharedFiles m_fresh; // The pictures and templates that have changed on disk.
    QString m_movedFrom;
    QString m_movedTo;
    QUndoStack m_history;
};
