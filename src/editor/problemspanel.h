#pragma once

#include "editor/problemwatcher.h"
#include "scene/workbench.h"

#include <QTableWidget>

class QMenu;

// What the level check has found, a row each, with the ways to see it and to fix it.
class ProblemsPanel : public QTableWidget
{
    Q_OBJECT

public:
    enum Column { Message, Fixes, Columns };

    ProblemsPanel(Workbench &workbench, QMenu &menu);

    const ProblemWatcher &watcher() const { return m_watcher; }

protected:
    void paintEvent(QPaintEvent *event) override;
    int sizeHintForRow(int row) const override;

private:
    void refill();
    void fillRow(int row, const Problem &problem);
    void listFixes();
    void step(int rows);
    void reveal();
    void fix(const Problem &listed, qsizetype index);
    void drawMark(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const;
    const Problem *chosen() const;

    Workbench &m_workbench;
    ProblemWatcher m_watcher;
    Problems m_listed;
    QMenu *m_fixMenu = nullptr;
    QList<QAction *> m_steps;
};
