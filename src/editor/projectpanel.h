#pragma once

#include "document/document.h"

#include <QWidget>

class QMenu;

// The project's levels, with the commands on projects.
class ProjectPanel : public QWidget
{
    Q_OBJECT

public:
    ProjectPanel(Document &, QMenu &) {}

    static bool isProjectFile(const QString &path) { return path.endsWith(".tiled-project"); }
    bool open(const QString &) { return false; }

signals:
    void levelChosen(const QString &path);
};
