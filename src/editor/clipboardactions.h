#pragma once

#include "scene/workbench.h"

class QMenu;
class QToolBar;

void addHistoryCommands(Document &document, QMenu &menu, QToolBar &bar);

// Cut, copy, paste and the commands on the selection: of objects if an object tool is in hand, or else of
// cells.
class ClipboardActions : public QObject
{
    Q_OBJECT

public:
    ClipboardActions(Workbench &workbench, QWidget &window, QMenu &menu);

    QAction *deleteAction() const { return m_delete; } // Its key works in the widgets that it is added to.

    QList<QAction *> contextActions() const { return m_context; }

private:
    bool hasSelection() const;
    bool copy();
    void paste();
    void pasteObjects(const Level &copied);
    void clear(const QString &label);
    void selectAll();

    Document &m_document;
    Workbench &m_workbench;
    QWidget &m_window;
    QAction *m_delete;
    QList<QAction *> m_context;
};
