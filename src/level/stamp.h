#pragma once

#include "level/level.h"
#include "level/region.h"

// The tiles that a brush holds.
struct Stamp
{
    struct Part
    {
        QString layerName; // Where it was picked.
        Cells cells;       // From (0, 0).

        bool operator==(const Part &) const = default;
    };

    QSize size{0, 0};
    QList<Part> parts;            // Back to front.
    std::optional<QPoint> origin; // The cell that it was picked at, for grids whose rows take turns.

    bool isNull() const { return parts.isEmpty(); }
    bool isBlank() const; // Picked from empty cells: it erases.
    bool operator==(const Stamp &) const = default;
};

// Cells here are the level's; a layer's own are counted from its firstCell.
Stamp pickStamp(const Level &level, const QList<LayerId> &layers, const Region &region);

enum class Turn { FlipX, FlipY, Clockwise, Anticlockwise };
Stamp turned(const Stamp &stamp, Turn turn, const Level &level);
