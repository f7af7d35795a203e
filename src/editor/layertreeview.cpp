#include "editor/layertreeview.h"
#include "editor/widgets.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace {

constexpr int markSide = 16;

// Gives every name the same room for its picture, and the other columns small marks.
class RowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, Thumbnails::size.height() + 2});
    }

    // A thumbnail that arrives during a rename must not disturb the typing.
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationSize =
            index.column() == LayerModel::Name ? Thumbnails::size : QSize(markSide, markSide);
        option->state &= ~(QStyle::State_HasFocus | QStyle::State_Open);
    }
};

} // namespace

LayerTreeView::LayerTreeView(LayerModel &model, QWidget *parent) : QTreeView(parent), m_model(model)
{
    setModel(&model);
    setItemDelegate(new RowDelegate(this));
    setAccessibleName(tr("Layers"));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setIndentation(14);
    setIconSize(Thumbnails::size);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragEnabled(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(markSide);
    header()->setDefaultSectionSize(markSide + 5);
    header()->setSectionResizeMode(LayerModel::Name, QHeaderView::Stretch);
    header()->resizeSection(LayerModel::Speed, fontMetrics().horizontalAdvance("-0.000×") + 6);
    connect(&model, &LayerModel::rowsInserted, this, [this](const QModelIndex &group) { expand(group); });
    connect(&model, &LayerModel::rowsMoved, this,
            [this](const QModelIndex &from, int, int, const QModelIndex &to) {
                if (from != to)
                    expand(to);
            });
}

QList<LayerId> LayerTreeView::selectedIds() const
{
    QList<LayerId> ids;
    for (const QModelIndex &index : selectionModel()->selectedIndexes()) {
        if (index.column() == LayerModel::Name)
            ids << LayerModel::idOf(index);
    }
    return ids;
}

LayerId LayerTreeView::currentId() const
{
    const QList<LayerId> ids = selectedIds();
    const LayerId current = LayerModel::idOf(currentIndex());
    return ids.contains(current) ? current : ids.value(0);
}

void LayerTreeView::select(const QList<LayerId> &ids)
{
    QSignalBlocker untilWhole(this);
    QItemSelection rows;
    for (const LayerId id : ids)
        rows.select(m_model.indexOf(id), m_model.indexOf(id, LayerModel::ColumnCount - 1));
    if (!rows.isEmpty()) {
        selectionModel()->setCurrentIndex(rows.last().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    untilWhole.unblock();
    emit selectedLayersChanged();
}

void LayerTreeView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    emit selectedLayersChanged();
}

void LayerTreeView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (selectionModel()->isSelected(current)) // Otherwise the selection is about to change too.
        emit selectedLayersChanged();
}

// Layers never leave the list, so the drag is followed here and not through the window system.
void LayerTreeView::startDrag(Qt::DropActions)
{
    m_dragging = true;
    viewport()->setCursor(Qt::ClosedHandCursor);
}

void LayerTreeView::mousePressEvent(QMouseEvent *event)
{
    if (!clickSwitch(*event))
        QTreeView::mousePressEvent(event);
}

void LayerTreeView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!clickSwitch(*event))
        QTreeView::mouseDoubleClickEvent(event);
}

void LayerTreeView::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position().toPoint();
    if (!m_dragging && !m_pressIsSpent)
        QTreeView::mouseMoveEvent(event);
    if (m_dragging) {
        startAutoScroll();
        viewport()->update();
    }
}

void LayerTreeView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_dragging) {
        if (!std::exchange(m_pressIsSpent, false))
            QTreeView::mouseReleaseEvent(event);
        return;
    }
    endDrag();
    if (const QPoint point = event->position().toPoint(); point.x() >= 0 && point.x() < width()) {
        const Drop drop = dropAt(point);
        const QList<LayerId> ids = selectedIds();
        m_model.move(ids, drop.parent, drop.row);
        select(ids);
    }
}

void LayerTreeView::keyPressEvent(QKeyEvent *event)
{
    if (m_dragging && event->key() == Qt::Key_Escape) {
        endDrag();
        m_pressIsSpent = true;
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void LayerTreeView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_dragging) {
        QPainter painter(viewport());
        painter.setPen(QPen(palette().link(), 2));
        painter.drawRect(dropAt(m_pointer).mark);
    } else if (m_model.rowCount() == 0) {
        paintAdvice(*viewport(), tr("Drop pictures here to add backdrops."));
    }
}

LayerTreeView::Drop LayerTreeView::dropAt(QPoint point) const
{
    const auto lineAt = [&](int x, int y) { return QRect(x, std::max(1, y), viewport()->width() - x, 0); };
    const QModelIndex index = indexAt({viewport()->width() / 2, std::max(0, point.y())}).siblingAtColumn(0);
    if (!index.isValid()) {
        QModelIndex last = m_model.index(m_model.rowCount() - 1, 0);
        while (indexBelow(last).isValid())
            last = indexBelow(last);
        return {{}, m_model.rowCount(), lineAt(0, visualRect(last).bottom() + 1)};
    }
    const QRect row = visualRect(index);
    const double down = double(point.y() - row.top()) / row.height();
    const bool showsChildren = isExpanded(index) && m_model.hasChildren(index);
    if (index.flags() & Qt::ItemIsDropEnabled && down >= 0.25 && (down < 0.75 || showsChildren))
        return {index, 0, QRect(row.x(), row.y() + 1, viewport()->width() - row.x() - 1, row.height() - 2)};
    const bool below = down >= 0.5;
    return {index.parent(), index.row() + below, lineAt(row.x(), below ? row.bottom() + 1 : row.top())};
}

bool LayerTreeView::clickSwitch(const QMouseEvent &event)
{
    const QModelIndex index = indexAt(event.position().toPoint());
    m_pressIsSpent = event.button() == Qt::LeftButton && index.column() >= LayerModel::Visible;
    if (m_pressIsSpent)
        emit switchClicked(LayerModel::idOf(index), LayerModel::Column(index.column()), event.modifiers());
    return m_pressIsSpent;
}

void LayerTreeView::endDrag()
{
    m_dragging = false;
    stopAutoScroll();
    viewport()->unsetCursor();
    viewport()->update();
}
