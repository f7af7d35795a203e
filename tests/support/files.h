#pragma once

#include "level/level.h"

#include <QTemporaryDir>

// A folder that is gone after the test.
class Scratch
{
public:
    QString path(const QString &name = {}) const;
    QString write(const QString &name, const QByteArray &content) const; // Both make folders as needed,
    QString write(const QString &name, const QImage &picture) const;     // and return the path.
    QByteArray read(const QString &name) const;

private:
    QTemporaryDir m_folder;
};

Level load(const QString &path);
QStringList save(const Level &level, const QString &path); // Returns what the format could not hold.

// The message of the Error that the work throws; empty if it throws none.
QString failureOf(const std::function<void()> &work);

// A file of the public corpus beside the project; empty if the corpus is not there.
QString corpusFile(const QString &name);

struct Outcome
{
    int status = -1; // -1 for a crash.
    QString output;
    QString errors;
};

// Runs the program, or another one, to its end.
Outcome runDiorama(const QStringList &arguments);
Outcome runProgram(const QString &program, const QStringList &arguments);
