#pragma once

#include "editor/layertreeview.h"

class QMenu;

// The layer tree with its commands.
class LayerPanel : public QWidget
{
    Q_OBJECT

public:
    // Fills the menu with the commands.
    LayerPanel(Document &document, QMenu &menu, QWidget *parent = nullptr);

    LayerModel &model() { return m_model; }
    QMenu &addMenu() { return *m_addMenu; }
    LayerTreeView &tree() { return *m_tree; }

    // While that action is enabled, the Delete key in the list is its own.
    void yieldDeleteKeyTo(QAction *action);

signals:
    void backdropsWanted();
    void refused(const QString &reason);

private:
    void addCommands(QMenu &menu);
    void updateCommands();
    void selectFirstLayer();

    void add(LayerKind kind, const QString &name);
    void duplicate();
    void remove();
    void group();
    void step(Toward direction);
    void toggle(const QList<LayerId> &ids, LayerModel::Column column);
    void toggleSolo(const QList<LayerId> &ids);

    // Runs an edit of the tree that returns the layers to select.
    void rearrange(const QString &label, const std::function<QList<LayerId>(Level &)> &edit);

    Document &m_document;
    LayerModel m_model;
    LayerTreeView *m_tree;
    QList<QAction *> m_needSelection;
    QMenu *m_addMenu = nullptr;
    QAction *m_delete = nullptr;
};
