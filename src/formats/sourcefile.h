#pragma once

#include "level/error.h"

#include <string_view>

// Throws an Error if the file cannot be read or is over the limit.
QByteArray readBytes(const QString &path);

// A text file being read, as UTF-8. Parsers may overwrite its bytes.
class SourceFile
{
public:
    explicit SourceFile(const QString &path);
    SourceFile(QString name, QByteArray text); // Text that is in no file, such as the clipboard's.

    const QString &path() const { return m_path; }
    QByteArray &bytes() { return m_bytes; }

    // Throws an Error that names the file and the line.
    [[noreturn]] void fail(qsizetype offset, const QString &cause, qsizetype linesFurther = 0) const;

private:
    QString m_path;
    QByteArray m_bytes;
    bool m_onDisk = true;
};
