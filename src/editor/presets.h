#pragma once

#include "level/level.h"

// Levels to start from, which can be played as they are. They borrow the art of a sample.
enum class Preset { Platformer, Runner, Flyer };

inline constexpr std::array presets{Preset::Platformer, Preset::Runner, Preset::Flyer};

QString presetTitle(Preset preset);
QString presetSummary(Preset preset);
Level presetLevel(Preset preset); // Throws an Error if the sample cannot be read.
