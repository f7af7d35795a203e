#pragma once

#include "document/document.h"

#include <QFileSystemWatcher>
#include <QFutureWatcher>
#include <QTimer>

// Keeps the open levels up with what other programs do to their files. A file is read once it has stopped
// changing; one that cannot be read yet, or has gone, leaves things as they are.
class FileWatcher : public QObject
{
    Q_OBJECT

public:
    // Changes wait while `isBusy`, so that no level changes under a dialog, a menu or a drag.
    FileWatcher(Document &document, std::function<bool()> isBusy);
    ~FileWatcher() override;

    bool hasChanged(const QString &path) const; // In a way that has not been taken up.
    void noteWritten(const QString &path);      // By Diorama.

    // A level that has changed both on disk and here waits for the user to choose.
    bool isInConflict(const OpenLevel &level) const;
    void settle(OpenLevel &level, bool reloads);

signals:
    void refreshed(); // Pictures, tilesets or templates.
    void reloaded(OpenLevel &level);
    void conflictsChanged();

private:
    struct Reading
    {
        Level level;
        FileStamp stamp;
    };

    struct Harvest
    {
        SharedFiles files;
        QMap<QString, Reading> levels;
    };

    QSet<QString> neededPaths() const;
    void scan();
    void watch(const QSet<QString> &paths);
    void takeHarvest();

    Document &m_document;
    std::function<bool()> m_isBusy;
    QFileSystemWatcher m_system;
    QTimer m_pause;
    QTimer m_editPause;
    QSet<QString> m_scanned;
    QHash<QString, FileStamp> m_read;     // As each was when it was last read.
    QHash<QString, FileStamp> m_glimpsed; // Changed ones, at the last scan.
    QMap<QString, Reading> m_conflicts;
    QFutureWatcher<Harvest> m_job;
    QSet<QString> m_untaken; // The files that it is reading, until its harvest has been taken.
};
