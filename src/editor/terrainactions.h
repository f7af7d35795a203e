#pragma once

#include "render/terrainbake.h"
#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// Endless terrain: adding, tuning and baking it.
class TerrainActions : public QObject
{
    Q_OBJECT

public:
    TerrainActions(Workbench &bench, QWidget &window, QMenu &addMenu, QMenu &layerMenu);

private:
    QList<LayerId> chosenTerrain() const; // Unlocked, among the selected layers and inside them.
    void add(const QString &label, LayerId (*starter)(Level &, int));
    void rollSeeds();
    std::optional<BakeOrder> askWhatToBake(LayerId layer) const;
    void bake();

    Workbench &m_bench;
    QWidget &m_window;
};
