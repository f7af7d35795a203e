#pragma once

#include "level/level.h"

// Makes the pictures in one folder refer to the same names in another.
void repointPictures(Level &level, const QString &fromFolder, const QString &toFolder);
