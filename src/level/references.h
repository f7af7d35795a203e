#pragma once

#include "level/level.h"

#include <functional>

// Visits every picture: of layers, of tilesets and of templates' tilesets.
void forEachPicture(Level &level, const std::function<void(Picture &)> &visit);

// Only those that the level's own file names or embeds.
void forEachOwnPicture(Level &level, const std::function<void(Picture &)> &visit);

// Visits the path of every picture, tileset and template that the level needs in order to be drawn.
using PathVisitor = std::function<void(QString &path, bool missing)>;
void forEachNeededFile(Level &level, const PathVisitor &visit);

QStringList missingFiles(Level level); // Each once.
QList<Shared<Template>> templatesIn(const Level &level);

// Visits each template once. Its instances share the result, and inherit from it anew.
void editTemplates(Level &level, const std::function<void(Template &)> &edit);
