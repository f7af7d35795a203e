#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QMenu;

// File > Export.
class ExportActions : public QObject
{
public:
    ExportActions(Document &, QWidget &, QMenu &) {}
};
