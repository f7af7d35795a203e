#pragma once

#include "formats/ldtk.h"
#include "formats/ldtkjson.h"

namespace ldtk {

// `level` holds its layers: it is from the level's own file if it has one.
Imported readLevel(Element &project, Element &level, Progress &progress);

} // namespace ldtk
