#pragma once

#include "motion/world.h"

// An upright box against the edges of pieces. It moves along one axis at a time and its whole path is
// tested, so it passes through nothing at any speed.

struct Hit
{
    double moved = 0; // Signed.
    QPointF normal;   // Of what stopped the box, against its motion. Null if nothing did.
    bool oneWay = false;

    bool blocked() const { return !normal.isNull(); }
    bool isFloor() const; // Flat enough to stand on.
};

struct Collider
{
    const World &world;
    QRectF walls; // The box stays inside.
    bool oneWays = true;

    Hit move(QRectF &box, Axis axis, double distance) const;

    // Goes on along a slanted edge that it meets; with `gripsFloors`, only along one too steep to stand on.
    Hit slide(QRectF &box, Axis axis, double distance, bool gripsFloors) const;

    bool isInSolid(const QRectF &box) const;
    QRectF freed(QRectF box) const; // The nearest place outside all solids, by preference above.
};

bool overlaps(const Piece &piece, const QRectF &box); // Touching is not enough.

constexpr double steepestFloor = 2; // Rise over run.
constexpr double noWall = 1e12;     // Level px.
