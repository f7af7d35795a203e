#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// The layers, seen from the side.
class DepthPanel : public QWidget
{
public:
    DepthPanel(Workbench &, QMenu &, QMenu &) {}
};
