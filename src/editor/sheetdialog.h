#pragma once

#include "level/tileset.h"

class QWidget;

// Asks how a sheet is cut, over a live picture of the cuts. With "own file" ticked, the result's path is set,
// but that file is not written yet.
std::optional<Tileset> askAboutSheet(QWidget *parent, const Picture &sheet, QSize tileSize);

// Likewise for a sheet that has been cut before.
std::optional<Tileset> askAboutCut(QWidget *parent, const Tileset &old);
