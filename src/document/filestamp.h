#pragma once

#include <QDateTime>
#include <QFileInfo>

// Tells one state of a file from another.
struct FileStamp
{
    QDateTime modified;
    QDateTime replaced; // A file moved into place may keep an old time and have the same size.
    qint64 size = -1;   // Of a file that is not there.

    static FileStamp of(const QString &path)
    {
        const QFileInfo file(path);
        return file.isFile() ? FileStamp{file.lastModified(), file.birthTime(), file.size()} : FileStamp();
    }

    bool exists() const { return size >= 0; }
    bool operator==(const FileStamp &) const = default;
};
