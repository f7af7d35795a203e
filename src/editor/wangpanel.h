#pragma once

#include "scene/workbench.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;

// The level's terrains, to pick from and to add to.
class WangPanel : public QWidget
{
    Q_OBJECT

public:
    WangPanel(Document &document, Workbench &workbench, QMenu &menu);

private:
    void follow();
    void hold(const std::optional<WangInk> &ink);
    void takeUp(const WangInk &ink);
    void create();
    void edit(const WangInk &ink);
    void rename();
    void remove();

    Document &m_document;
    Workbench &m_workbench;
    QListWidget *m_list;
    QLabel *m_advice; // Shown in place of an empty list.
    QAction *m_create = nullptr;
    QList<QAction *> m_needTerrain;
    std::optional<QList<Tileset>> m_tilesets;
    QList<WangInk> m_inks; // One for each row.
};
