#pragma once

#include "support/files.h"

// A level with a little of everything that both TMX and TMJ can hold, the same for the same seed.
// Its pictures, tilesets and templates are written to the folder. Scalars come from the field tables.
Level randomLevel(quint32 seed, const Scratch &scratch);
