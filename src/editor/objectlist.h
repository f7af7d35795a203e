#pragma once

#include "scene/workbench.h"

#include <QListView>

class ObjectListModel;

// The current layer's objects, last first: for finding one by name, and for reaching those that are hidden.
class ObjectListView : public QListView
{
    Q_OBJECT

public:
    explicit ObjectListView(Workbench &workbench);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void follow();
    void reveal(const QModelIndex &index);

    Workbench &m_workbench;
    ObjectListModel *m_model;
    bool m_isFollowing = false;
};
