#pragma once

#include "level/layertree.h"

#include <functional>

// The one formula. Where a layer's point (0, 0) lies, in level px from the centre of the game's screen,
// when the camera is centred on a level point and `seconds` have passed.
QPointF layerShift(const FlatLayer &flat, QPointF parallaxOrigin, QPointF camera, double seconds);

// Rounds to a whole device pixel, alike on both sides of zero. Halves go up, with a little room, so that
// two ways of working out the same edge never fall on different sides.
inline double snapped(double pixels)
{
    return std::floor(pixels + 0.500001);
}

// Adds to an offset, without the noise of subtracting near values, which would otherwise end up in files.
void nudge(double &offset, double by);

// A layer's Position: its place on the screen while the camera's top-left corner is at (0, 0),
// so that, as in tutorials, x = position - cameraLeft * speed.
QPointF positionOf(const FlatLayer &flat, QPointF parallaxOrigin, QSize view);
QPointF positionOf(const Level &level, LayerId id);
void setPosition(Level &level, LayerId id, Axis axis, double position);

// Makes an edit of speeds, groups or the view, then rewrites offsets so that no layer's Position has changed.
void keepingPositions(Level &level, const std::function<void()> &edit);

// What a leaf holds, in level px, without parallax or repeats.
QRectF contentBounds(const Level &level, const FlatLayer &flat);

// Puts the content of a layer against an edge of the screen, as that camera sees it.
enum class ScreenEdge { Top, Bottom };
void alignToScreen(Level &level, LayerId id, ScreenEdge edge, QPointF camera);
