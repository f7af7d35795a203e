#pragma once

#include "web/weblevel.h"

// Throws an Error where that is plain before any work is done. phaserMap() has the last word.
void refuseWhatPhaserCannotLoad(const Level &level);

// map.json: the tile and object layers in the part of Tiled's format that Phaser reads. The atlas must be
// finished.
QByteArray phaserMap(WebLevel &web);
