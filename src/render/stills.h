#pragma once

#include "level/progress.h"
#include "render/compositor.h"

// The size in device px of a game view at a zoom, and the shot that fills it.
QSize scaledSize(QSize view, double zoom);
Shot gameShot(QPointF camera, QSize view, double zoom, double seconds);

// These throw an Error if the picture would be over the limit.
QImage renderGameView(const Level &level, QPointF camera, QSize view, double zoom, double seconds,
                      Progress &progress);
QImage renderWhole(const Level &level, double zoom, double seconds, Progress &progress); // Without parallax.

// The whole map at the zoom that fits it into `room`, with placeholders for missing tiles.
QImage renderOverview(const Level &level, QSizeF room);

// A glimpse of one layer by itself, or of a group's layers, no larger than `size`.
QImage renderThumbnail(const Level &level, const Layer &layer, QSize size);

// The layers that move with the level, stretched to that size. Its cost follows the size, not the level's.
QImage renderPlayfield(const Level &level, QSize size);
