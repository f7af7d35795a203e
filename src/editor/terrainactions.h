#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// Endless terrain: adding, tuning and baking it.
class TerrainActions : public QObject
{
public:
    TerrainActions(Workbench &, QWidget &, QMenu &, QMenu &) {}
};
