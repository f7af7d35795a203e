#include "editor/objectlist.h"

#include "editor/theme.h"
#include "editor/widgets.h"
#include "level/objects.h"
#include "scene/sceneview.h"

#include <QScopedValueRollback>

class ObjectListModel : public QAbstractListModel
{
public:
    ObjectListModel(Workbench &workbench, QObject *parent)
        : QAbstractListModel(parent), m_workbench(workbench)
    {}

    LayerId layerId() const { return m_layer.id; }
    int mirrored(int row) const
    {
        return rowCount() - 1 - row;
    } // From a row to a place in the layer, and back.

    void setLayer(const Layer &layer)
    {
        const bool resets = layer.id != m_layer.id || layer.objects.size() != m_layer.objects.size();
        if (resets)
            beginResetModel();
        m_layer = layer;
        if (resets)
            endResetModel();
    }

    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_layer.objects.size());
    }

    Qt::ItemFlags flags(const QModelIndex &) const override
    {
        return m_workbench.paint().guarded.contains(m_layer.id)
                   ? Qt::NoItemFlags
                   : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Object &object = m_layer.objects[mirrored(index.row())];
        constexpr std::array icons{"object-rectangle", "object-ellipse", "object-ellipse", "object-point",
                                   "object-polygon",   "object-polygon", "object-text"};
        if (role == Qt::CheckStateRole)
            return object.visible ? Qt::Checked : Qt::Unchecked;
        if (role == Qt::DecorationRole)
            return icon(object.prototype ? "object-template"
                        : object.gid     ? "object-tile"
                                         : icons[size_t(object.shape)]);
        if (role != Qt::DisplayRole)
            return {};
        const QString className = effectiveClass(m_workbench.document().level(), object);
        return object.name.isEmpty() ? QString("%1 %2").arg(
                   className.isEmpty() ? kindName(object) : className, QString::number(object.id))
                                     : object.name;
    }

    bool setData(const QModelIndex &index, const QVariant &value, int) override
    {
        const bool shows = value == Qt::Checked;
        m_workbench.document().edit(
            shows ? ObjectListView::tr("Show Object") : ObjectListView::tr("Hide Object"), [&](Level &level) {
                editObjects(level, {{m_layer.id, {mirrored(index.row())}}},
                            [&](LayerId, Object &object) { object.visible = shows; });
            });
        return true;
    }

private:
    Workbench &m_workbench;
    Layer m_layer;
};

ObjectListView::ObjectListView(Workbench &workbench)
    : m_workbench(workbench), m_model(new ObjectListModel(workbench, this))
{
    setModel(m_model);
    setAccessibleName(tr("Objects"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(2000);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, &workbench, &Workbench::objectMenuWanted);
    connect(this, &QAbstractItemView::activated, this, &ObjectListView::reveal);
    connect(&workbench, &Workbench::handChanged, this, &ObjectListView::follow);
}

void ObjectListView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_isFollowing)
        return;
    QList<int> indexes;
    for (const QModelIndex &index : selectedIndexes())
        indexes << m_model->mirrored(index.row());
    std::ranges::sort(indexes);
    const QScopedValueRollback following(m_isFollowing, true);
    m_workbench.setMode(Workbench::Mode::Select);
    m_workbench.selectObjects(indexes.isEmpty() ? ObjectSelection()
                                                : ObjectSelection{{m_model->layerId(), indexes}});
}

void ObjectListView::showEvent(QShowEvent *event)
{
    QListView::showEvent(event);
    follow();
}

void ObjectListView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model->rowCount() == 0)
        paintAdvice(*viewport(),
                    tr("Select an object layer to list its objects here, or draw one with an object tool."));
}

void ObjectListView::follow()
{
    if (m_isFollowing || !isVisible())
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    const Layer *layer = findLayer(m_workbench.document().level(), m_workbench.currentLayer());
    m_model->setLayer(layer && layer->kind == LayerKind::Objects ? *layer : Layer());

    QItemSelection rows;
    for (const int place : m_workbench.objects().value(m_model->layerId())) {
        const QModelIndex row = m_model->index(m_model->mirrored(place));
        if (!rows.isEmpty() && rows.last().top() == row.row() + 1)
            rows.last() = {row, rows.last().bottomRight()};
        else
            rows.select(row, row);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        scrollTo(rows.last().topLeft());
    viewport()->update();
}

void ObjectListView::reveal(const QModelIndex &index)
{
    const Level &level = m_workbench.document().level();
    const FlatLayer flat = *flatLayer(level, m_model->layerId());
    const QPointF middle = boundsOf(level, {{flat.layer->id, {m_model->mirrored(index.row())}}}).center();
    SceneView &view = m_workbench.view();
    QPointF way = m_workbench.toSeen(flat).map(middle) - view.camera().focus();
    for (const Axis axis : bothAxes) // A slow layer takes a longer way to bring it there.
        along(way, axis) = along(flat.speed, axis) == 0 ? 0 : along(way, axis) / along(flat.speed, axis);
    view.pan(way * view.camera().zoom());
}
