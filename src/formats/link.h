#pragma once

#include "level/level.h"
#include "level/progress.h"

// Loads the tilesets, templates and pictures that the level names and does not hold yet.
// A missing file is left for later; a malformed tileset or template, or a cycle of them, throws an Error.
void loadReferences(Level &level, Progress &progress);

// These throw an Error for a file that is missing too.
Tileset loadTileset(const QString &path, Progress &progress);
Shared<Template> loadTemplate(const QString &path, Progress &progress);

// Points a missing file at its new place. Other missing files follow if they have moved along with it.
void locate(Level &level, const QString &missing, const QString &found, Progress &progress);
