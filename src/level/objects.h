#pragma once

#include "level/level.h"

#include <QPainterPath>
#include <QTransform>

class Grid;

// Fills in what an instance does not state from its template.
void inheritFromTemplate(Object &object);

Object instanceOf(const Shared<Template> &prototype, QPointF position);

// The tilesets that the object's gid counts in.
const QList<Tileset> &tilesetsOf(const Level &level, const Object &object);

// The class and properties that the object has where it states none: its template's, or else its tile's.
Node inheritedBy(const Level &level, const Object &object);

void supplyMissing(Properties &properties, const Properties &others); // Adds those of other names.

// The object's class, or else its template's or its tile's.
QString effectiveClass(const Level &level, const Object &object);

QSize naturalSizeOf(const Level &level, TileRef tile); // Its picture's, or a cell's if it has none.

// An object's rectangle before it is turned, and the way from there to its layer's pixels.
struct ObjectFrame
{
    QRectF box;
    QTransform toLayer;

    QRectF bounds() const { return toLayer.mapRect(box); }
};

ObjectFrame frameOf(const Level &level, const Grid &grid, const Object &object);
QPainterPath outlineOf(const Object &object, const QRectF &box); // `box` is its frame's.

bool hasPoints(const Object &object);   // It is a polygon or a polyline.
QString kindName(const Object &object); // Translated.
