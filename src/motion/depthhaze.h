#pragma once

#include "level/layertree.h"

// A tint can only darken, so haze is made of veils: see-through image layers of one colour that fill the
// screen, one in front of each backdrop. They add up with distance, and any program that draws image layers
// shows them.
struct Haze
{
    QColor color;
    double strength = 0; // How far a layer of speed 0 moves toward the colour, from 0 to 1.

    bool operator==(const Haze &) const = default;
};

bool isVeil(const Layer &layer);

// The level's haze. Without any, its strength is 0 and its colour is the horizon's.
Haze hazeOf(const Level &level);

// Replaces the veils, so that a backdrop of speed f moves strength * (1 - f) of the way to the colour.
void setHaze(Level &level, const Haze &haze);
