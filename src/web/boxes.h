#pragma once

#include "motion/piece.h"

// Arcade physics knows only upright rectangles.
struct Boxes
{
    QList<std::pair<Role, QRectF>> list;
    bool hasSteps = false; // They stand for a solid slope or curve.

    // Adds the piece, cut into columns of about that width wherever its outline slants.
    void add(const Piece &piece, double columnWidth);
    void transform(const QTransform &change); // It must not turn them.
    void clip(const QRectF &area);
    QRectF bounds() const;
    QByteArray literal() const; // Empty if there are none.
};

QByteArray literalOf(Role role);
