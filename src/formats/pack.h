#pragma once

#include "formats/packfolder.h"
#include "level/level.h"
#include "level/propertytypes.h"

// A level and all that it refers to, ready to be written into one folder.
struct Pack
{
    PackFolder folder;
    QString level;       // The path of its copy.
    QStringList missing; // A sentence for each file that is left out.
};

// Writes nothing. `origin` is the file that the level came from, if any. Throws Error or Cancelled.
Pack planPack(const Level &level, const QString &origin, const PropertyTypes &types, const QString &folder,
              Progress &progress);
