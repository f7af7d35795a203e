#include "editor/inspector.h"

#include "editor/layerform.h"
#include "editor/levelform.h"
#include "editor/objectform.h"
#include "editor/playform.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "scene/sceneview.h"

#include <QMenu>
#include <QScrollArea>

Inspector::Inspector(Workbench &workbench, LayerTreeView &layers, QMenu &layerMenu)
{
    setDocumentMode(true);

    setAccessibleName(tr("Inspector"));
    auto *layerForm = new LayerForm(workbench.document(), workbench.view().camera());
    m_layerForm = layerForm;
    QWidget *layerPage = addPage(layerForm, tr("Layer"));
    connect(&layers, &LayerTreeView::selectedLayersChanged, layerForm,
            [&layers, layerForm] { layerForm->setLayers(layers.selectedIds()); });
    connect(&layers, &QAbstractItemView::pressed, this, [this, layerPage] { setCurrentWidget(layerPage); });
    layerMenu.addSeparator();
    layerMenu.addAction(icon("align-top"), tr("To &Top of Screen"), layerForm,
                        [=] { layerForm->align(ScreenEdge::Top); });
    layerMenu.addAction(icon("align-bottom"), tr("To &Bottom of Screen"), layerForm,
                        [=] { layerForm->align(ScreenEdge::Bottom); });

    auto *objectForm = new ObjectForm(workbench);
    QWidget *objectPage = addPage(objectForm, tr("Object"));
    connect(&workbench, &Workbench::objectsChanged, this, [=, this, &workbench] {
        if (!workbench.objects().isEmpty())
            setCurrentWidget(objectPage);
        else if (currentWidget() == objectPage)
            setCurrentWidget(layerPage);
    });
    connect(&workbench, &Workbench::textWanted, this, [=, this] {
        raiseDockOf(*this);
        setCurrentWidget(objectPage);
        objectForm->focusText();
    });

    auto *levelForm = new LevelForm(workbench.document());
    addPage(levelForm, tr("Level"));
    connect(levelForm, &LevelForm::tilesCut, this,
            [this] { emit notice(tr("Tiles outside the new size were removed. Undo brings them back.")); });

    m_playPage = addPage(new PlayForm(workbench.document()), tr("Play"));
    connect(this, &QTabWidget::currentChanged, this,
            [this] { emit tuningChanged(currentWidget() == m_playPage); });
}

void Inspector::showPlayPage()
{
    setCurrentWidget(m_playPage);
}

QSize Inspector::sizeHint() const
{
    return (m_layerForm->sizeHint() + QSize(12, 30)).expandedTo({320, 0});
}

QWidget *Inspector::addPage(QWidget *form, const QString &title)
{
    QScrollArea *page = newScrollArea(form);
    addTab(page, title);
    return page;
}
