#pragma once

#include "check/survey.h"

// A straight side of a layer's content.
struct Edge
{
    Axis axis = Axis::X; // X for a left or a right one.
    bool isFar = false;  // It is the right or the bottom one.
    double place = 0;    // Level px from the layer's point (0, 0).
    bool isJoin = false; // The next repeat begins there.
};

// A moment at which the player sees a hard line there, if there is one. Intervals give the
// cameras that have the edge on the screen; the pixels on both its sides then say whether it can be seen.
std::optional<Sighting> findExposure(const Survey &survey, const Leaf &leaf, const Reach &reach,
                                     const Edge &edge);
