#pragma once

#include "level/stamp.h"

// Appends a tileset, numbered after every tile that the level has or uses. Returns its first gid.
int addTileset(Level &level, Tileset tileset);

// A tileset of the sheet, with the counts that engines read from the file filled in.
Tileset sheetTileset(const Picture &sheet, QSize tileSize, int margin, int spacing);
Tileset collectionTileset(const QString &name, const QList<Picture> &pictures);

// Renumbers a stamp from other tilesets to the level's, adding those that the level lacks.
Stamp adoptStamp(Level &level, Stamp stamp, const QList<Tileset> &from);
