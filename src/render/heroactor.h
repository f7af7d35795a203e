#pragma once

#include "motion/playtest.h"
#include "render/actor.h"

// The hero as it looks now: its tile, or else the built-in art of its body.
std::optional<Actor> heroActor(const Playtest &play);
