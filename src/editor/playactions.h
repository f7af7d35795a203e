#pragma once

#include "scene/playguides.h"

class QMenu;
class QToolBar;

// The Play menu: running the level, its guides, and giving objects their parts.
class PlayActions : public QObject
{
    Q_OBJECT

public:
    PlayActions(Workbench &workbench, QMenu &menu, QToolBar &bar);

    PlaySession &session() { return *m_session; }
    PlayGuides &guides() { return *m_guides; }

signals:
    void hintChanged(const QString &hint); // Empty between runs.
    void tuningWanted();

private:
    void addRunning(QMenu &menu, QToolBar &bar);
    void addGuides(QMenu &menu);
    void addParts(QMenu &menu);
    void addObject(const QString &label, const QString &className, QSizeF size);
    QString hint();

    Workbench &m_workbench;
    PlaySession *m_session;
    PlayGuides *m_guides;
};
