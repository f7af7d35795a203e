#include "editor/projectlist.h"

#include "editor/theme.h"
#include "editor/widgets.h"

#include <QDir>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

class ProjectList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(ProjectList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, std::max(ProjectPreviews::size.height(), 2 * option.fontMetrics.height()) + gap};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const ProjectLevel &level = m_list.m_levels.at(index.row());
        const ProjectPreviews::Preview *preview = m_list.m_previews.of(level.path);
        const QPalette &colors = option.palette;
        const bool isSelected = option.state & QStyle::State_Selected;
        painter->save();
        if (isSelected)
            painter->fillRect(option.rect, colors.highlight());

        const QRect room = option.rect.adjusted(gap, gap / 2, -gap, -gap / 2);
        const QRect picture =
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignVCenter, ProjectPreviews::size, room);
        painter->fillRect(picture, colors.window());
        if (preview && !preview->image.isNull())
            painter->drawImage(picture, preview->image);
        else if (preview)
            icon("layer-tiles")
                .paint(painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, picture), {},
                       QIcon::Disabled);

        QRect words = room.adjusted(picture.width() + gap + 2, 0, 0, 0);
        const OpenLevel *open = m_list.m_document.levelFrom(level.path);
        if (open) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(colors.color(QPalette::Link));
            painter->setBrush(open == &m_list.m_document.current() ? colors.link() : QBrush());
            painter->drawEllipse(QPointF(words.right() - gap, words.center().y() + 1), 3, 3);
            words.adjust(0, 0, -3 * gap, 0);
        }
        const auto write = [&](const QString &text, const QColor &color, bool isBold) {
            QFont font = option.font;
            font.setBold(isBold);
            painter->setFont(font);
            painter->setPen(isSelected ? colors.color(QPalette::HighlightedText) : color);
            painter->drawText(words, Qt::AlignVCenter | Qt::TextSingleLine,
                              painter->fontMetrics().elidedText(text, Qt::ElideMiddle, words.width()));
        };
        const QString note = preview && !preview->fault.isEmpty() ? ProjectList::tr("cannot be read")
                                                                  : QDir::toNativeSeparators(level.place);
        if (!note.isEmpty())
            words.setHeight(words.height() / 2);
        write(index.data().toString(), colors.color(QPalette::Text), open);
        words.translate(0, words.height());
        write(note, colors.color(QPalette::PlaceholderText), false);
        painter->restore();
    }

private:
    static constexpr int gap = 6;

    ProjectList &m_list;
};

ProjectList::ProjectList(Document &document) : m_document(document)
{
    setAccessibleName(tr("Levels"));
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new Delegate(*this));
    connect(this, &QAbstractItemView::activated, this, &ProjectList::chooseCurrent);
    const auto redraw = [this] { viewport()->update(); };
    connect(&m_previews, &ProjectPreviews::painted, this, redraw);
    connect(&document, &Document::statusChanged, this, redraw);
    connect(&document, &Document::opened, this, redraw);
}

void ProjectList::setLevels(const QList<ProjectLevel> &levels)
{
    const QList<ProjectLevel> before = std::exchange(m_levels, levels);
    viewport()->update();
    if (std::ranges::equal(before, levels, {}, &ProjectLevel::path, &ProjectLevel::path))
        return;
    const auto current = std::ranges::find(levels, before.value(currentRow()).path, &ProjectLevel::path);
    const int scrolled = verticalScrollBar()->value();
    QStringList names;
    for (const ProjectLevel &level : levels)
        names << level.path.section('/', -1);
    clear();
    addItems(names);
    if (current != levels.end())
        setCurrentRow(int(current - levels.begin()));
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ProjectList::chooseCurrent()
{
    if (!m_levels.isEmpty())
        emit chosen(m_levels.value(std::max(0, currentRow())).path);
}

// Here letters are for the filter and Home and End for the list, whatever shortcuts have those keys.
bool ProjectList::event(QEvent *event)
{
    const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    const bool isOurs = key && !(key->modifiers() & ~Qt::ShiftModifier)
                        && (key->key() < Qt::Key_Escape || key->key() == Qt::Key_Backspace
                            || (key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown));
    if (!isOurs)
        return QListWidget::event(event);
    event->accept();
    return true;
}

bool ProjectList::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QListWidget::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString path = m_levels.value(indexAt(help->pos()).row()).path;
    const ProjectPreviews::Preview *preview = m_previews.of(path);
    const QString text =
        preview && !preview->fault.isEmpty() ? preview->fault : QDir::toNativeSeparators(path);
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void ProjectList::paintEvent(QPaintEvent *event)
{
    QListWidget::paintEvent(event);
    if (m_levels.isEmpty())
        paintAdvice(*viewport(), m_advice);
    const int first = std::max(0, indexAt({0, 0}).row());
    const int last = indexAt({0, viewport()->height() - 1}).row();
    m_previews.paintNextOf(m_levels.mid(first, last < 0 ? -1 : last - first + 1));
}
