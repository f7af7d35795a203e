#pragma once

#include "level/progress.h"

#include <QHash>
#include <QStringList>

// The files that are to go into one folder, under names that differ in more than letter case from each other
// and from those there already. Each call returns the path that its file will have.
class PackFolder
{
public:
    explicit PackFolder(const QString &path);

    // A file that has the same content under that name, or under a numbered one, serves for this one too.
    QString copy(const QString &source);
    QString add(const QString &name, const QByteArray &content, bool mayShare = true);

    // For a file whose content is not known yet, or never will be. With `mayReplace` it may be given the name
    // of a file that is there.
    QString reserve(const QString &name, bool mayReplace);
    void fill(const QString &path, const QByteArray &content);

    const QStringList &replaced() const { return m_replaced; } // The different files that write() overwrites.

    // Those that were filled come last. If it throws Error or Cancelled, it has removed the files it added.
    void write(Progress &progress) const;

private:
    struct File
    {
        QString path;
        QString source; // Empty if the content is given.
        QByteArray content;
    };

    struct Holder
    {
        QString path;
        QString source;    // Where its content can be read, if anywhere.
        QByteArray digest; // Once it is known.
        bool isUsed = false;
    };

    QString place(const QString &name, File file, bool mayShare);

    QString m_path;
    QHash<QString, Holder> m_holders; // By folded name.
    QList<File> m_files;
    QList<File> m_filled;
    QStringList m_replaced;
};
