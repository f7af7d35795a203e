#pragma once

#include "level/layertree.h"

#include <functional>

// Unless `front` is behind `back` already, moves one of them just past the other. It takes along those of its
// groups that the other is not in, so no layer's speed or place changes.
void putBehind(Level &level, LayerId front, LayerId back, Toward direction);

// The depth edits pass over locked layers, but a fix is asked for by name.
void despiteLocks(Level &level, const std::function<void()> &edit);
