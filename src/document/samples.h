#pragma once

#include "formats/output.h"
#include "formats/samplefolder.h"
#include "level/level.h"

// The levels that are installed with the program.

struct Sample
{
    QString title;
    QString path;
};

QList<Sample> samples(); // By their folders' names.
QString firstSample();   // The one that the program starts on.

// The files that make a copy of the level and its sample's art. They go into the folder,
// or into a new folder inside it if it is not empty. The level's file comes first.
QList<OutputFile> sampleCopy(Level level, const QString &sample, const QString &folder);
