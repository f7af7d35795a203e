#pragma once

#include <QStringList>

// Each takes the words after its own name, and throws UsageError or Error when it fails.
void renderCommand(const QStringList &words);
void convertCommand(const QStringList &words);
void exportCommand(const QStringList &words);
