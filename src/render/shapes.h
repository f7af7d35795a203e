#pragma once

#include "level/objects.h"

class QPainter;

constexpr double shapeOverhang = 10; // Device px that an outline or a marker reaches past its object.

// Draws an object that is not a tile. `frame` leads to the painter's device.
void drawShape(QPainter &painter, const Object &object, const ObjectFrame &frame, QColor color,
               double opacity);
