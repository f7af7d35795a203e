#pragma once

#include "scene/workbench.h"

class QMenu;

// Takes template files in hand, and makes them from objects.
class TemplateActions : public QObject
{
    Q_OBJECT

public:
    TemplateActions(Workbench &workbench, QWidget &window, QMenu &menu);

    static bool isTemplateFile(const QString &path);
    void take(const QString &path);

private:
    void saveSelected();

    Workbench &m_workbench;
    QWidget &m_window;
};
