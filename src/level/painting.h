#pragma once

#include "level/stamp.h"

#include <QSet>

// A colour of one of the level's Wang sets.
struct WangInk
{
    int tileset = 0; // Indexes, here and below.
    int set = 0;     // Among wangSetsOf that tileset.
    int color = 1;   // Counted from 1, as tiles name it.

    bool operator==(const WangInk &) const = default;
};

// What to paint with, and where that is allowed.
struct Paint
{
    Stamp stamp;
    std::optional<WangInk> terrain;
    // The selected tile layers that show and lie as the current one does, back to front.
    QList<LayerId> layers;
    LayerId current = 0;         // The one of them that a stamp of one layer goes to.
    QSet<LayerId> guarded;       // Locked or hidden layers, which never change.
    Cells selection;             // If it has any cell, nothing outside it changes.
    std::optional<quint32> seed; // Each cell gets one of the stamp's tiles at random, by their probabilities.

    // On a looping layer: the cell that shows at a place, which may lie in another repeat. Null on others.
    std::function<QPoint(QPoint)> sourceOf{};

    bool selects(QPoint cell) const { return selection.isEmpty() || selection.at(cell); }
};

// Cells here are the level's. Those outside a finite level are left out.

void stampAt(Level &level, const Paint &paint, const QList<QPoint> &path);
QRect stampArea(const Paint &paint, QPoint centre);

// Repeats the stamp over the region, with a corner of it at `anchor`.
void fillRegion(Level &level, const Paint &paint, const Region &region, QPoint anchor);
void eraseRegion(Level &level, const Paint &paint, const Region &region);

// These search a finite level, or the content of an infinite one. They throw an Error if that is over the
// limit.
Region regionAround(const Level &level, LayerId layer, QPoint cell);
Region regionWithin(const Level &level, LayerId layer, QPoint cell, const std::optional<QRect> &within);
Region regionLike(const Level &level, LayerId layer, QPoint cell);

// The cells that can hold tiles.
QRect paintableCells(const Level &level);
QRect paintableCells(const Level &level, const Layer &layer);
