#include "editor/animationframes.h"

#include "editor/tilesetview.h"
#include "editor/widgets.h"

#include <QKeyEvent>
#include <QPainter>

namespace {

constexpr int frameSide = 48;
constexpr int previewSide = 96;

QPixmap tilePortrait(const Tileset &tileset, int id, int side, double pixelRatio)
{
    QPixmap portrait(QSize(side, side) * pixelRatio);
    portrait.setDevicePixelRatio(pixelRatio);
    portrait.fill(Qt::transparent);
    QPainter painter(&portrait);
    drawTileInBox(painter, tileset, id, {0, 0, side, side});
    return portrait;
}

// Its picture is made only when it is in sight.
class FrameItem : public QListWidgetItem
{
public:
    FrameItem(const Tileset &tileset, int tile) : m_tileset(tileset), m_tile(tile) {}

    QVariant data(int role) const override
    {
        if (role == Qt::DecorationRole)
            return tilePortrait(m_tileset, m_tile, frameSide, listWidget()->devicePixelRatioF());
        return QListWidgetItem::data(role);
    }

private:
    const Tileset &m_tileset;
    int m_tile;
};

} // namespace

AnimationStrip::AnimationStrip()
{
    setAccessibleName(tr("Frames"));
    setFlow(LeftToRight);
    setUniformItemSizes(true);
    setSpacing(2);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(previewSide);
    // Queued, as a drop moves its rows one by one.
    connect(
        model(), &QAbstractItemModel::rowsMoved, this,
        [this] {
            QList<int> oldRows;
            for (int row = 0; row < count(); ++row)
                oldRows << item(row)->data(Qt::UserRole).toInt();
            if (!std::ranges::is_sorted(oldRows)) {
                m_frames.clear(); // The items no longer show them.
                emit reordered(oldRows);
            }
        },
        Qt::QueuedConnection);
}

void AnimationStrip::present(const Tileset &tileset, const QList<AnimationFrame> &frames)
{
    m_tileset = tileset;
    viewport()->update();
    if (std::exchange(m_frames, frames) == frames && count() == frames.size())
        return;
    const QList<int> selected = selectedRows();
    const QSignalBlocker blocker(this);
    clear();
    for (const AnimationFrame &frame : frames) {
        auto *item = new FrameItem(m_tileset, frame.tile);
        item->setText(tr("%1 ms").arg(frame.duration));
        item->setToolTip(tr("Tile %1").arg(frame.tile));
        item->setSizeHint({frameSide + 16, frameSide + fontMetrics().height() + 8});
        item->setData(Qt::UserRole, count());
        addItem(item);
    }
    selectRows(selected);
}

QList<int> AnimationStrip::selectedRows() const
{
    QList<int> rows;
    for (const QModelIndex &index : selectedIndexes())
        rows << index.row();
    std::ranges::sort(rows);
    return rows;
}

void AnimationStrip::selectRows(const QList<int> &rows)
{
    QItemSelection selection;
    for (const int row : rows)
        selection.select(model()->index(row, 0), model()->index(row, 0));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(model()->index(rows.value(0, -1), 0), QItemSelectionModel::NoUpdate);
}

// These keys are the strip's, though the level's menus have them too.
bool AnimationStrip::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const auto *key = isKey ? static_cast<const QKeyEvent *>(event) : nullptr;
    const bool removes = key && (key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace);
    if (!removes && !(key && key->matches(QKeySequence::SelectAll)))
        return QListWidget::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && removes)
        emit removalWanted();
    else if (event->type() == QEvent::KeyPress)
        selectAll();
    return true;
}

void AnimationStrip::initViewItemOption(QStyleOptionViewItem *option) const
{
    QListWidget::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->displayAlignment = Qt::AlignCenter;
    option->showDecorationSelected = true;
}

void AnimationStrip::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintAdvice(*viewport(), tr("Not animated"));
}

AnimationPreview::AnimationPreview()
{
    setAccessibleName(tr("Preview"));
    setFixedSize(previewSide, previewSide);
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &AnimationPreview::advance);
}

void AnimationPreview::present(const Tileset &tileset, int tileId)
{
    QList<AnimationFrame> frames =
        tileset.tile(tileId) ? tileset.tile(tileId)->animation : QList<AnimationFrame>();
    const int still = frames.isEmpty() ? tileId : frames.first().tile;
    frames.removeIf([](const AnimationFrame &frame) { return frame.duration == 0; });
    if (frames.isEmpty())
        frames.append({still, 0, {}});
    if (frames == m_frames && tileset == m_tileset)
        return;
    m_tileset = tileset;
    m_frames = frames;
    m_next = 0;
    advance();
}

void AnimationPreview::advance()
{
    m_timer.stop();
    if (m_frames.isEmpty())
        return;
    const AnimationFrame &frame = m_frames.at(m_next);
    setPixmap(tilePortrait(m_tileset, frame.tile, previewSide, devicePixelRatioF()));
    m_next = (m_next + 1) % m_frames.size();
    if (m_frames.size() > 1 && isVisible())
        m_timer.start(frame.duration);
}
