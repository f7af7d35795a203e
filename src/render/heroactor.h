#pragma once

#include "motion/playtest.h"
#include "render/actor.h"

// The frames of a pose in a body's built-in art, whose sheet is a row of squares.
struct PoseCycle
{
    int first;
    int frames;
    int perSecond;
};
PoseCycle builtInCycle(Body body, Pose pose);

// The hero as it looks now: its tile, or else the built-in art of its body.
std::optional<Actor> heroActor(const Playtest &play);
