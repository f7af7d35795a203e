#pragma once

#include <QByteArrayList>
#include <QString>

struct OutputFile
{
    QString path;
    QByteArrayList pieces;
};

// Writes every file in full beside its original before any replaces its original, the first one last.
// Throws an Error that names the file; that file is then as it was.
void writeFiles(const QList<OutputFile> &files);
