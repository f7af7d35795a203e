#pragma once

#include "level/layertree.h"

// Small levels and pictures whose every pixel a test can predict.

QImage filled(QSize size, const QColor &color);

// Opaque. A pixel's red is its x and its green its y.
QImage gradient(QSize size, int blue = 0);

int largestDifference(const QImage &a, const QImage &b); // In any channel of any pixel.

// A level without layers, whose one tileset has 16 px tiles: 1 to 4 are opaque, 5 half clear, 6 a
// clear-cornered disc.
Level levelWithTiles(QSize cells, QSize view);

Layer &addImageLayer(Level &level, const QImage &pixels, double speed = 1);
Layer &addTileLayer(Level &level, double speed = 1);
Layer &addObjectLayer(Level &level, double speed = 1);
Object tileObject(Gid gid, QPointF bottomLeft);

inline Object &appended(ObjectList &objects, const Object &object)
{
    objects << object;
    return objects[objects.size() - 1];
}

// What a player sees when the camera's top-left corner is at that point.
QImage seenFrom(const Level &level, QPointF cameraCorner, double zoom = 1, double seconds = 0);
