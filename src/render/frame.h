#pragma once

#include "level/layer.h"
#include "render/tilebook.h"

#include <vector>

// The part of one block that shows.
struct Patch
{
    QImage image;
    QRect area;                    // On the screen.
    std::vector<QRect> opaqueRuns; // In the image.
    std::vector<QRect> blendedRuns;
    qint64 until = 0; // When an animated tile in it changes.
};

struct LayerFrame
{
    LayerId id = 0;
    LayerKind kind = LayerKind::Tiles;
    Blend blend = Blend::Normal;
    std::vector<Patch> patches;
};

// One picture of a level, as the least that has to be drawn. Valid until its compositor is next used.
struct Frame
{
    std::vector<QRect> bare;        // Where the background shows.
    std::vector<LayerFrame> layers; // Back to front.
};
