#pragma once

#include <QString>

// Whether the file is a Tiled map: by its extension or, for .json and .xml, by a look at its two ends.
bool looksLikeMap(const QString &path);
