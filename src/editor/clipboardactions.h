#pragma once

#include "scene/workbench.h"

class QMenu;

// Cut, copy, paste and the commands on the selection.
class ClipboardActions : public QObject
{
    Q_OBJECT

public:
    ClipboardActions(Document &document, Workbench &workbench, QWidget &window, QMenu &menu);

signals:
    void layersPasted(); // On top of all others.

private:
    bool copy();
    void paste();
    void clear(const QString &label);
    void selectAll();

    Document &m_document;
    Workbench &m_workbench;
    QWidget &m_window;
};
