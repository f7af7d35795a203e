#pragma once

#include "level/level.h"

// What might surprise whoever has just added these backdrops. Empty if nothing would.
QString remarkOnBackdrops(const Level &level, const QList<LayerId> &added, QPointF camera);
