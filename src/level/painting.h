#pragma once

#include "level/stamp.h"

// What to paint with, and where that is allowed.
struct Paint
{
    Stamp stamp;
    QList<LayerId> layers;       // The selected tile layers that can be edited, back to front.
    LayerId current = 0;         // The one of them that a stamp of one layer goes to.
    Cells selection;             // If it has any cell, nothing outside it changes.
    std::optional<quint32> seed; // Each cell gets one of the stamp's tiles at random, by their probabilities.
};

// Cells here are the level's. Those outside a finite level are left out.

void stampAt(Level &level, const Paint &paint, const QList<QPoint> &centres);
QRect stampArea(const Paint &paint, QPoint centre);

// Repeats the stamp over the region, with a corner of it at `anchor`.
void fillRegion(Level &level, const Paint &paint, const Region &region, QPoint anchor);
void eraseRegion(Level &level, const Paint &paint, const Region &region);

// These search a finite level, or the content of an infinite one. They throw an Error if that is over the
// limit.
Region regionAround(const Level &level, LayerId layer, QPoint cell);
Region regionLike(const Level &level, LayerId layer, QPoint cell);

// The cells that can hold tiles.
QRect paintableCells(const Level &level);
