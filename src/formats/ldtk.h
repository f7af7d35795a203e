#pragma once

#include "level/level.h"
#include "level/progress.h"

#include <QStringList>

struct Imported
{
    Level level;
    QStringList notes; // A sentence for each thing that could not be carried.
};

// In a project of several worlds the names are "World/Level".
QStringList ldtkLevelNames(const QString &path);

// One level of the project, the first if the name is empty, with its pictures loaded.
// Throws Error or Cancelled.
Imported importLdtk(const QString &path, const QString &levelName, Progress &progress);
