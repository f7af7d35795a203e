#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// The level's terrains, to pick from and to add to.
class WangPanel : public QWidget
{
public:
    WangPanel(Document &, Workbench &, QMenu &) {}
};
