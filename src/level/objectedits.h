#pragma once

#include "level/layertree.h"
#include "level/stamp.h"

#include <QMap>

// Objects by their layer and their place in it, ascending. Files may repeat ids, so those would not do.
using ObjectSelection = QMap<LayerId, QList<int>>;

qsizetype countOf(const ObjectSelection &selection);
bool contains(const ObjectSelection &selection, LayerId layer, int index);
void include(ObjectSelection &selection, LayerId layer, int index, bool included = true);

// Where the same objects are after an edit, as far as they still exist.
ObjectSelection followed(const ObjectSelection &selection, const Level &before, const Level &after);

void forEachObject(const Level &level, const ObjectSelection &selection,
                   const std::function<void(LayerId, const Object &)> &visit);

// What the change does to a template's instance becomes the instance's own.
void editObjects(Level &level, const ObjectSelection &selection,
                 const std::function<void(LayerId, Object &)> &change);

// Gives the objects new ids. Those that pointed at each other go on doing so.
ObjectSelection addObjects(Level &level, LayerId layer, QList<Object> objects);
void removeObjects(Level &level, const ObjectSelection &selection);
ObjectSelection duplicateObjects(Level &level, const ObjectSelection &selection);
ObjectSelection moveObjectsToLayer(Level &level, const ObjectSelection &selection, LayerId target);

// Passes the nearest object that overlaps, or with `allTheWay` every one. A layer that is drawn from the top
// down changes to drawing in the order of its list, so that the result shows.
ObjectSelection restackObjects(Level &level, const ObjectSelection &selection, Toward direction,
                               bool allTheWay);

// An instance becomes an ordinary object that looks the same.
void detachFromTemplates(Level &level, const ObjectSelection &selection);
// These leave the objects nothing of their own but their ids and places.
void resetToTemplates(Level &level, const ObjectSelection &selection);
void makeInstances(Level &level, const ObjectSelection &selection, const Shared<Template> &prototype);

// Renumbers a tile from other tilesets to the level's, adding its tileset if the level lacks it.
Gid adoptTile(Level &level, Gid gid, const QList<Tileset> &from);
