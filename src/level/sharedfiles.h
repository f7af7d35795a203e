#pragma once

#include "level/level.h"

#include <map>

// Pictures, tilesets and templates with files of their own outlive any one state of a level: they change on
// disk and in other levels, and undo must not bring back what they were.

struct SharedFiles
{
    using PictureKey = std::pair<QString, QRgb>; // Its path, and its colour key or 0.
    static PictureKey keyOf(const Picture &picture);

    std::map<PictureKey, QImage> pictures;
    QMap<QString, Shared<Template>> templates;
    QMap<QString, Tileset> tilesets;

    bool isEmpty() const { return pictures.empty() && templates.isEmpty() && tilesets.isEmpty(); }
};

// What the file holds, without what each level says of it.
QMap<QString, Tileset> tilesetFilesOf(const Level &level);
// Those of them that the earlier level lacks, or has otherwise.
QMap<QString, Tileset> tilesetFilesDiffering(const Level &level, const Level &earlier);

// Puts them in place of the level's own versions.
void takeUp(Level &level, const SharedFiles &files);

// Makes in `present` the change that leads from one to the other, tile by tile, and keeps the rest.
Tileset withChange(const Tileset &present, const Tileset &from, const Tileset &to);
