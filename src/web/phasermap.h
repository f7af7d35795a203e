#pragma once

#include "web/weblevel.h"

// map.json: the tile and object layers in the part of Tiled's format that Phaser reads. The atlas must be
// finished.
QByteArray phaserMap(WebLevel &web);
