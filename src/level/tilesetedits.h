#pragma once

#include "level/stamp.h"

// Appends a tileset, numbered after every tile that the level has or uses. Returns its first gid.
int addTileset(Level &level, Tileset tileset);

// A tileset of the sheet, with the counts that engines read from the file filled in.
Tileset sheetTileset(const Picture &sheet, QSize tileSize, int margin, int spacing);
Tileset collectionTileset(const QString &name, const QList<Picture> &pictures);

// Renumbers a stamp from other tilesets to the level's, adding those that the level lacks.
Stamp adoptStamp(Level &level, Stamp stamp, const QList<Tileset> &from);

// Templates that use the same tileset file follow.
void editTileset(Level &level, int index, const std::function<void(Tileset &)> &change);

// An entry that is left with nothing to say is dropped.
void editTiles(Level &level, int tilesetIndex, const QList<int> &ids,
               const std::function<void(Tile &)> &change);

void addPicturesToCollection(Level &level, int index, const QList<Picture> &pictures);

qint64 countPlacedTiles(Level level, int tilesetIndex); // In cells and as objects.
void removeTileset(Level &level, int index);            // With its tiles and tile objects.
