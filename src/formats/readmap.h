#pragma once

#include "level/level.h"
#include "level/progress.h"

// Reads one TMX or TMJ file, but none of the files that it names.
Level readMap(const QString &path, Progress &progress);
