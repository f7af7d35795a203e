#pragma once

#include "level/grid.h"
#include "level/objectedits.h"

// Points, distances and transforms here are in a layer's pixels.

enum class Snap { None, Pixels, FineGrid, Grid };
QPointF snappedTo(Snap snap, const Level &level, const Grid &grid, QPointF point);

QPointF pivotOf(const Grid &grid, const Object &object);
void moveObject(const Grid &grid, Object &object, QPointF by);

// Moves, turns and stretches it. The transform must neither mirror it nor shear its own axes.
void transformObject(const Level &level, const Grid &grid, Object &object, const QTransform &change);

// The objects of each layer turn together, about their middle.
void turnObjects(Level &level, const ObjectSelection &selection, Turn turn);
QRectF boundsOf(const Level &level, const ObjectSelection &selection);

// A rectangle, ellipse or capsule becomes a polygon of its outline. Other objects stay as they are.
void convertToPolygon(Object &object);

// A tile object becomes a rectangle that lies where its tile did.
void dropTile(const Level &level, Object &object);

// To a ten-thousandth, which keeps the noise of arithmetic out of files.
double tidied(double value);
QPointF tidied(QPointF point);
