#pragma once

#include "level/layertree.h"

// A layer's depth is its horizontal speed, with its groups'. In the edits a group stands for all that it
// holds, locked layers are left alone, and every layer keeps its Position unless the edit is about that.

// The unlocked layers, other than groups and veils of haze, among and inside these, back to front.
QList<FlatLayer> movableLeaves(const Level &level, const QList<LayerId> &layers);

// Where the game is played, back to front: the solid layers and the hero's, or else the frontmost tile layer
// of speed 1.
QList<LayerId> playfield(const Level &level);

// Gives leaves these speeds, counting their groups'. A group that would hold one still gets speed 1 instead,
// and hands its own down to its layers.
void setSpeeds(Level &level, const QHash<LayerId, QPointF> &speeds);

// The speed at another depth: both axes change in proportion.
QPointF atDepth(QPointF speed, double horizontal);

// In drawing order: from far to near behind the playfield, and above 1 in front of it. The playfield and
// what lies within it stay as they are.
void spreadSpeeds(Level &level, const QList<LayerId> &layers);

// Slowest at the back; equals keep their order, and other layers their places. No layer leaves its group:
// a group moves whole, by the mean speed of those of the layers that it holds.
void sortBySpeed(Level &level, const QList<LayerId> &layers);

// Divides all speeds by this leaf's, on each axis along which it moves.
void makeReference(Level &level, LayerId reference);

// Moves the layers so that their origins lie on the anchor's, as that camera sees them at that time.
// Of an anchor that loops, the repeat in the middle of the screen counts, or the unflipped one before it.
void lineUp(Level &level, const QList<LayerId> &layers, LayerId anchor, QPointF camera, double seconds);

// Widths over heights, from text such as "4:3, 16x10; 2.1". What is no shape of a screen is skipped.
QList<double> aspectsIn(const QString &text);
QSize withAspect(QSize view, double aspect); // At the same height.

// The game view, then each other size that the level's listed shapes give.
QList<QSize> gameViews(const Level &level);

// Where the camera's centre can be; a side may be 0. For an unbounded level it is wholeWorld.
QRectF cameraRange(const Level &level, QSize view);

// The part of a leaf's own pixels, before its scale, that some camera shows at some time.
// A side without a limit, as where the layer loops or drifts, lies at worldReach.
QRectF seenArea(const Level &level, const FlatLayer &flat, QSize view);
