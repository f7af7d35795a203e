#pragma once

#include "formats/output.h"
#include "level/level.h"
#include "level/progress.h"

// The way in and out for Tiled maps. Everything here throws Error or Cancelled.

// Reads a level and the files it names, as far as they exist.
Level loadLevel(const QString &path, Progress &progress);
using LevelLoader = std::function<Level(const QString &, Progress &)>;

// For a level that will only be saved again. Its backdrops are not decoded, and hold one pixel each.
Level loadLevelToConvert(const QString &path, Progress &progress);

bool isTiledMap(const QString &path); // By its extension, which also picks the format to write.

struct EncodedLevel
{
    QList<OutputFile> files; // The level itself comes first.
    QStringList losses;      // What that format cannot hold.
};

// `onDisk` is the level as it was read or last saved: the tilesets and templates that differ from its are
// written too.
EncodedLevel encodeLevel(const Level &level, const QString &path, Progress &progress,
                         const Level *onDisk = nullptr);

// As the file that its path names.
OutputFile encodeTileset(const Tileset &tileset);
OutputFile encodeTemplate(const Template &prototype);

// A sentence for each file that the level needs and does not have.
QStringList describeMissingFiles(const Level &level);
