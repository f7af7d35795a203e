#pragma once

#include "level/wangsets.h"

#include <span>

// A common way to arrange a terrain's tiles on a sheet.
struct WangLayout
{
    static constexpr int gap = -1; // A place that holds none of its tiles.

    const char *name; // Translated in the context "WangLayout".
    WangKind kind;
    int columns;
    QList<int> tiles; // Row by row. Bit n is set if the terrain reaches point n; 0 is the lone tile.

    QSize size() const { return {columns, int(tiles.size()) / columns}; }
};

std::span<const WangLayout> wangLayouts();

// A 3 x 3 layout grows to a larger size by repeating its middle row and column, as variants.
// The others stay as they are.
WangLayout stretched(const WangLayout &layout, QSize size);

// Marks the layout's tiles, which `tileAt` finds by their place in it. An empty set takes the layout's kind.
void applyLayout(WangSet &set, const WangLayout &layout, int color, const std::function<int(QPoint)> &tileAt);
