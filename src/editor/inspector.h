#pragma once

#include "editor/layertreeview.h"
#include "scene/workbench.h"

#include <QTabWidget>

class QMenu;

// The pages of settings. It turns to the one for whatever was last selected.
class Inspector : public QTabWidget
{
    Q_OBJECT

public:
    // Adds the commands that belong to its pages to the menu.
    Inspector(Workbench &workbench, LayerTreeView &layers, QMenu &layerMenu);

    QSize sizeHint() const override;

    void showPlayPage();

signals:
    void tuningChanged(bool isOnPlayPage);
    void notice(const QString &message);

private:
    QWidget *addPage(QWidget *form, const QString &title);

    QWidget *m_layerForm = nullptr;
    QWidget *m_playPage = nullptr;
};
