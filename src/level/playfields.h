#pragma once

#include "level/field.h"
#include "level/level.h"

// In these tables a row's condition says only whether to show it; it is stored either way.
Fields<CameraSettings> cameraFields();
Fields<ZoneSettings> zoneFields();
Fields<HeroSettings> heroFields();
Fields<PlatformSettings> platformFields();

// The values that play uses, for the settings whose defaults depend on the level.
QPointF borderOf(QPointF border, QSize view); // From 0 to half the view.
HeroSettings withDefaults(HeroSettings hero, QSize tileSize);
