#pragma once

#include "level/tileset.h"

class QWidget;

// Asks how a sheet is cut, over a live picture of the cuts. With "own file" ticked, the result's path is set,
// but that file is not written yet.
std::optional<Tileset> askAboutSheet(QWidget *parent, const Picture &sheet, QSize tileSize);
