#pragma once

#include "formats/element.h"
#include "level/tileset.h"

// A tileset in a level or a template. One in a file of its own comes back with only its path and first gid.
Tileset readTilesetEntry(Element &element);

// The root of a tileset's own file. It too may only point at another file.
Tileset readTileset(Element &element);
