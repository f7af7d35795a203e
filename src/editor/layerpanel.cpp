#include "editor/layerpanel.h"

#include "editor/theme.h"
#include "editor/widgets.h"
#include "motion/parallax.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

LayerPanel::LayerPanel(Document &document, QMenu &menu, QWidget *parent)
    : QWidget(parent), m_document(document), m_model(document), m_tree(new LayerTreeView(m_model))
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tree);
    setFocusProxy(m_tree);
    addCommands(menu);

    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, &menu,
            [this, &menu](QPoint point) { menu.popup(m_tree->viewport()->mapToGlobal(point)); });
    connect(m_tree, &LayerTreeView::selectedLayersChanged, this, &LayerPanel::updateCommands);
    connect(m_tree, &LayerTreeView::switchClicked, this,
            [this](LayerId id, LayerModel::Column column, Qt::KeyboardModifiers modifiers) {
                if (column == LayerModel::Visible && (modifiers || m_model.solo().contains(id)))
                    toggleSolo({id});
                else
                    toggle({id}, column);
            });
    connect(&document, &Document::opened, this, &LayerPanel::selectFirstLayer);
    updateCommands();
}

void LayerPanel::addCommands(QMenu &menu)
{
    m_addMenu = menu.addMenu(icon("add"), tr("&Add"));
    m_addMenu->addAction(icon("layer-image"), tr("&Backdrops from Pictures…"), tr("Ctrl+B"), this,
                         &LayerPanel::backdropsWanted);
    m_addMenu->addAction(icon("layer-tiles"), tr("&Tile Layer"), this,
                         [this] { add(LayerKind::Tiles, tr("Tiles")); });
    m_addMenu->addAction(icon("layer-objects"), tr("&Object Layer"), this,
                         [this] { add(LayerKind::Objects, tr("Objects")); });
    m_addMenu->addAction(icon("layer-group"), tr("&Group"), this,
                         [this] { add(LayerKind::Group, tr("Group")); });
    QToolBar *bar = newPanelBar();
    bar->addAction(m_addMenu->menuAction());
    buttonOf(*bar, m_addMenu->menuAction()).setPopupMode(QToolButton::InstantPopup);
    layout()->addWidget(bar);

    const auto command = [&](const char *iconName, const QString &text, const QKeySequence &keys, auto run) {
        QAction *action = menu.addAction(text, keys, this, run);
        if (iconName) {
            action->setIcon(icon(iconName));
            bar->addAction(action);
        }
        m_needSelection << action;
        return action;
    };
    command("duplicate", tr("&Duplicate"), tr("Ctrl+D"), &LayerPanel::duplicate);
    command("layer-group", tr("&Group Selected"), tr("Ctrl+G"), &LayerPanel::group);
    command(nullptr, tr("Re&name"), tr("F2"), [this] {
        m_tree->setFocus();
        m_tree->edit(m_model.indexOf(m_tree->selectedIds().last()));
    });
    menu.addSeparator();
    command("raise", tr("&Raise"), tr("Ctrl+Shift+Up"), [this] { step(Toward::Front); });
    command("lower", tr("&Lower"), tr("Ctrl+Shift+Down"), [this] { step(Toward::Back); });
    menu.addSeparator();
    command(nullptr, tr("Show or &Hide"), tr("Ctrl+H"),
            [this] { toggle(m_tree->selectedIds(), LayerModel::Visible); });
    command("solo", tr("&Solo"), tr("Ctrl+Shift+H"), [this] { toggleSolo(m_tree->selectedIds()); });
    command(nullptr, tr("Loc&k or Unlock"), tr("Ctrl+L"),
            [this] { toggle(m_tree->selectedIds(), LayerModel::Locked); });
    menu.addSeparator();
    // Elsewhere, the Delete key belongs to whatever is being edited there.
    m_delete = command("delete", tr("D&elete"), QKeySequence::Delete, &LayerPanel::remove);
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_tree->addAction(m_delete);
}

void LayerPanel::yieldDeleteKeyTo(QAction *action)
{
    m_tree->addAction(action);
    connect(action, &QAction::enabledChanged, m_delete, [this, action](bool isEnabled) {
        if (isEnabled && action->shortcut() == m_delete->shortcut())
            m_tree->removeAction(m_delete);
        else
            m_tree->addAction(m_delete);
    });
}

void LayerPanel::updateCommands()
{
    const bool any = m_tree->selectionModel()->hasSelection();
    for (QAction *action : std::as_const(m_needSelection))
        action->setEnabled(any);
}

void LayerPanel::selectFirstLayer()
{
    const Level &level = m_document.level();
    LayerId top = level.layers.isEmpty() ? 0 : level.layers.last().id;
    forEachLayer(level.layers, [&](const Layer &layer) {
        if (layer.kind == LayerKind::Tiles)
            top = layer.id;
    });
    m_tree->expandAll();
    m_tree->select(top ? QList{top} : QList<LayerId>());
}

void LayerPanel::add(LayerKind kind, const QString &name)
{
    rearrange(tr("Add Layer"), [&](Level &level) {
        LayerPlace place{0, int(level.layers.size())};
        if (const QList<LayerId> selected = outermost(level, m_tree->selectedIds()); !selected.isEmpty()) {
            place = placeOf(level, selected.last());
            ++place.index;
        }
        return QList{addLayer(level, newLayer(level, kind, name), place)};
    });
}

void LayerPanel::duplicate()
{
    rearrange(tr("Duplicate Layers"), [&](Level &level) {
        QList<LayerId> copies;
        for (const LayerId id : outermost(level, m_tree->selectedIds())) {
            Layer copy = *findLayer(std::as_const(level), id);
            copy.name = tr("%1 copy").arg(copy.name);
            const LayerPlace place = placeOf(level, id);
            copies << addLayer(level, copy, {place.parent, place.index + 1});
        }
        return copies;
    });
}

void LayerPanel::remove()
{
    for (const FlatLayer &flat : withContents(m_document.level(), m_tree->selectedIds())) {
        if (flat.locked) {
            emit refused(tr("“%1” is locked. Unlock it to delete it.").arg(flat.layer->name));
            return;
        }
    }
    rearrange(tr("Delete Layers"), [&](Level &level) {
        const QList<LayerId> ids = outermost(level, m_tree->selectedIds());
        const LayerPlace place = placeOf(level, ids.first());
        removeLayers(level, ids);
        const QList<Layer> &left = layersIn(level, place.parent);
        const LayerId neighbour = left.isEmpty() ? place.parent : left[std::max(0, place.index - 1)].id;
        return neighbour ? QList{neighbour} : QList<LayerId>();
    });
}

void LayerPanel::group()
{
    rearrange(tr("Group Layers"),
              [&](Level &level) { return QList{groupLayers(level, m_tree->selectedIds(), tr("Group"))}; });
}

void LayerPanel::step(Toward direction)
{
    rearrange(direction == Toward::Front ? tr("Raise Layers") : tr("Lower Layers"), [&](Level &level) {
        stepLayers(level, m_tree->selectedIds(), direction);
        return m_tree->selectedIds();
    });
}

void LayerPanel::toggle(const QList<LayerId> &ids, LayerModel::Column column)
{
    const bool locks = column == LayerModel::Locked;
    const auto member = locks ? &Layer::locked : &Layer::visible;
    const bool value = !(findLayer(m_document.level(), ids.first())->*member);
    const QString label = locks ? (value ? tr("Lock Layers") : tr("Unlock Layers"))
                                : (value ? tr("Show Layers") : tr("Hide Layers"));
    m_document.edit(label, [&](Level &level) {
        for (const LayerId id : ids)
            findLayer(level, id)->*member = value;
    });
}

void LayerPanel::toggleSolo(const QList<LayerId> &ids)
{
    const QSet<LayerId> wanted(ids.begin(), ids.end());
    m_model.setSolo(m_model.solo().contains(wanted) ? m_model.solo() - wanted : wanted);
}

void LayerPanel::rearrange(const QString &label, const std::function<QList<LayerId>(Level &)> &edit)
{
    QList<LayerId> selection;
    m_document.edit(label, [&](Level &level) { keepingPositions(level, [&] { selection = edit(level); }); });
    if (std::ranges::all_of(selection, [&](LayerId id) { return m_model.indexOf(id).isValid(); }))
        m_tree->select(selection);
}
