#pragma once

#include "level/level.h"

#include <QTransform>

class Grid;

// Fills in what an instance does not state from its template.
void inheritFromTemplate(Object &object);

// The tilesets that the object's gid counts in.
const QList<Tileset> &tilesetsOf(const Level &level, const Object &object);

// The object's class, or else its template's or its tile's.
QString effectiveClass(const Level &level, const Object &object);

// An object's rectangle before it is turned, and the way from there to its layer's pixels.
struct ObjectFrame
{
    QRectF box;
    QTransform toLayer;

    QRectF bounds() const { return toLayer.mapRect(box); }
};

ObjectFrame frameOf(const Level &level, const Grid &grid, const Object &object);
