#pragma once

#include <QImage>
#include <QPolygonF>

// A convex polygon of few corners around the pixels that are at least half opaque. Empty if there are none.
QPolygonF silhouetteOf(const QImage &pixels);
