#pragma once

#include <QString>

// Where the samples are installed: share/diorama/samples, beside the program's own folder.
QString samplesFolder();

bool isSample(const QString &path); // Whether an absolute path leads into that folder, through links too.

// Throws an Error for a path there, also for a user who has the right to write it.
void requireOutsideSamples(const QString &path);
