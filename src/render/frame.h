#pragma once

#include "render/block.h"

#include <vector>

// The part of one block that shows.
struct Patch
{
    std::shared_ptr<const Block> block;
    QRect area; // On the screen.
    Block::Bits opaque{};
    Block::Bits blended{};
};

struct LayerFrame
{
    LayerId id = 0;
    LayerKind kind = LayerKind::Tiles;
    Blend blend = Blend::Normal;
    std::vector<Patch> patches; // Row by row.
};

// One picture of a level, as the least that has to be drawn. Valid until its compositor is next used.
struct Frame
{
    std::vector<QRect> bare;        // Where the background shows.
    std::vector<LayerFrame> layers; // Back to front.
};
