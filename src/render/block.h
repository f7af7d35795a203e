#pragma once

#include "render/tilebook.h"

#include <array>

// A cached square of a layer's plane, with what is known about each small square in it.
struct Block
{
    static constexpr int side = 256;
    static constexpr int squareSide = 16;
    static constexpr int squares = side / squareSide;
    using Bits = std::array<quint16, squares>; // A row of squares each; the left one is bit 0.

    QImage image;            // Null if the block is empty.
    bool isBorrowed = false; // The image is a window on the layer's own picture.
    Bits filled{};
    Bits opaque{};
    Span span;
    quint64 lastUsed = 0; // The number of a frame.

    void survey();
};
