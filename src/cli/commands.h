#pragma once

#include <QStringList>

#include <functional>

// Each takes the words after its own name, and throws UsageError or Error when it fails.
void renderCommand(const QStringList &words);
void convertCommand(const QStringList &words);
void checkCommand(const QStringList &words);
void playCommand(const QStringList &words);
void exportCommand(const QStringList &words);
void packCommand(const QStringList &words);

using Command = void (*)(const QStringList &);
Command commandNamed(const QString &name); // Null if there is none.

// Does the work and returns the program's exit status, having printed whatever went wrong.
int exitStatusOf(const std::function<void()> &work);
