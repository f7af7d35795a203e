#pragma once

#include "editor/layermodel.h"

#include <QTreeView>

// The list of layers: selects them, switches them, and reorders them by dragging.
class LayerTreeView : public QTreeView
{
    Q_OBJECT

public:
    explicit LayerTreeView(LayerModel &model, QWidget *parent = nullptr);

    QList<LayerId> selectedIds() const;
    LayerId currentId() const; // One of the selected; 0 if there is none.
    void select(const QList<LayerId> &ids);

signals:
    void selectedLayersChanged();
    void switchClicked(LayerId id, LayerModel::Column column, Qt::KeyboardModifiers modifiers);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void startDrag(Qt::DropActions) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Drop
    {
        QModelIndex parent;
        int row = 0;
        QRect mark; // A line between rows, or a frame around a group.
    };

    Drop dropAt(QPoint point) const;
    bool clickSwitch(const QMouseEvent &event);
    void endDrag();

    LayerModel &m_model;
    bool m_dragging = false;
    bool m_pressIsSpent = false; // On a switch or a cancelled drag: the rest of it selects nothing.
    QPoint m_pointer;
};
