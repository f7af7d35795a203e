#pragma once

#include "formats/ldtkjson.h"

#include <QRect>

namespace ldtk {

struct ArtPiece
{
    QRect source; // In the tileset's picture.
    QRectF box;   // From the entity's top-left corner.
};

// How an entity's definition lays a tile over an entity of that size. Empty if that takes too many pieces.
QList<ArtPiece> artPieces(Element &definition, const QRect &tile, QSize size, QPointF pivot);

} // namespace ldtk
