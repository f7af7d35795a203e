#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// What the level check has found.
class ProblemsPanel : public QWidget
{
public:
    ProblemsPanel(Workbench &, QMenu &) {}
};
