#pragma once

#include "web/weblevel.h"

// The settings that the Phaser starter's hero.js and camera.js describe. Adds the hero's poses to the atlas.
js::Members playData(WebLevel &web);
