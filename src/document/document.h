#pragma once

#include "level/level.h"

#include <QDateTime>
#include <QObject>
#include <QUndoStack>

#include <functional>

// Edits with the same gesture, such as the moves of one drag, make one undo step. 0 is none.
using Gesture = int;

// The open level, its history, and where it came from.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<void(Level &)>;

    explicit Document(QObject *parent = nullptr);
    ~Document() override;

    // `origin` is the file it came from, if any. `isStored` says that this file holds it as a Tiled map.
    void open(Level level, const QString &origin, bool isStored);

    const Level &level() const { return m_level; }
    const Level &storedLevel() const { return m_stored; } // As it was opened or last saved.
    QString origin() const { return m_origin; }
    QString path() const { return m_isStored ? m_origin : QString(); }
    QString name() const;
    bool isModified() const { return !m_history.isClean(); }

    // Does nothing if the edit changes nothing. If it throws an Error or passes a limit, emits refused().
    void edit(const QString &label, const Edit &apply, Gesture gesture = 0);
    static Gesture newGesture();
    void cancel(Gesture gesture);
    QUndoStack &history() { return m_history; }

    void markSaved(const QString &path);
    bool hasChangedOnDisk() const; // Since it was opened or saved here.

    // Its pictures have been copied elsewhere, for the level's past and future too.
    void movePictures(const QString &fromFolder, const QString &toFolder);

signals:
    void opened(); // After changed().
    void changed();
    void statusChanged(); // Its name, or whether it is modified.
    void refused(const QString &reason);

private:
    class Revision;
    void show(Level level);

    Level m_level;
    Level m_stored;
    QString m_origin;
    bool m_isStored = false;
    std::pair<QDateTime, qint64> m_fileState; // The file's time and size.
    QString m_movedFrom;
    QString m_movedTo;
    QUndoStack m_history;
};
