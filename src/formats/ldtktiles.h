#pragma once

#include "formats/ldtktilesets.h"

// These take a layer instance and its definition, and return content in the layer's own pixels.
namespace ldtk {

int gridOf(Element &layer);
QPointF offsetOf(Element &layer);

// Its hand-placed or rule-made tiles, back to front.
QList<Layer> tileLayers(Element &layer, Element &definition, Draft &draft, Tilesets &tilesets,
                        Progress &progress);

// An IntGrid's values, as tiles that carry them.
Layer valueLayer(Element &layer, Element &definition, Draft &draft, Tilesets &tilesets);

} // namespace ldtk
