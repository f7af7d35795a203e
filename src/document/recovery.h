#pragma once

#include "document/document.h"
#include "level/progress.h"

#include <QFutureWatcher>
#include <QLockFile>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

// Keeps a copy of each modified level in a folder that this instance holds locked, and removes them when it
// ends in good order. A copy is one ordinary TMX file.
class Recovery : public QObject
{
    Q_OBJECT

public:
    explicit Recovery(Document &document);
    ~Recovery() override;

    // What instances that are no longer running have left, newest first. From now on they are this one's.
    QStringList claimOrphans();

    struct Copy
    {
        Level level;
        QString origin;
        bool isStored = false;
        bool isBehindFile = false; // Its file holds changes that it was not made from.
    };
    static Copy read(const QString &path, Progress &progress); // Throws Error or Cancelled.

    // The orphan has been opened as that level, and stands for it until the next copy is written.
    void adopt(const QString &orphan, const OpenLevel &level);

signals:
    void failed(const QString &reason);

private:
    QString pathFor(const OpenLevel &level);
    void makeOwnFolder();
    void schedule();
    void removeNeedless();
    void writeDue();

    Document &m_document;
    QString m_folder;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks; // By folder.
    QHash<QString, QPointer<const OpenLevel>> m_owners;    // By the copy's path.
    QSet<QString> m_due;
    int m_copies = 0;
    QTimer m_timer;
    QThreadPool m_writer; // Its own, so that a copy never waits behind other work.
    QFutureWatcher<QString> m_job;
};
