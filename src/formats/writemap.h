#pragma once

#include "formats/sink.h"
#include "level/level.h"
#include "level/progress.h"

// The pieces of a TMX or TMJ file, in order.
QByteArrayList writeMap(Sink &sink, const Level &level, Progress &progress);
