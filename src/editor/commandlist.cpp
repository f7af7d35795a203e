#include "editor/commandlist.h"

#include "scene/latinkeys.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace {

enum class CommandMatch { WholeName, WordStarts, Anywhere, OtherLayout, None }; // The best first.

QString searchable(const QString &text)
{
    return text.toLower().remove(u'…').replace(u'ё', u'е').replace(u'’', '\'').simplified();
}

CommandMatch matchOf(const MenuCommand &command, const QString &query)
{
    const QString id = searchable(command.id());
    const QStringList names{searchable(command.name()), id.section('/', -1)};
    const QStringList words = query.split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString &text, const auto &spell) {
        return std::ranges::all_of(words, [&](const QString &word) { return text.contains(spell(word)); });
    };
    if (names.contains(query))
        return CommandMatch::WholeName;
    if (holdsAll(' ' + names.join(' '), [](const QString &word) { return QString(' ' + word); }))
        return CommandMatch::WordStarts;
    const QString all = searchable(command.path() + ' ' + id + ' ' + command.keysText());
    if (holdsAll(all, std::identity()))
        return CommandMatch::Anywhere;
    return holdsAll(asLatinKeys(all), asLatinKeys) ? CommandMatch::OtherLayout : CommandMatch::None;
}

} // namespace

CommandList::CommandList(QList<MenuCommand> commands, QLineEdit &search, Purpose purpose)
    : m_commands(std::move(commands)), m_purpose(purpose)
{
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle); // A recent file keeps its name.
    setAllColumnsShowFocus(true);
    setIconSize({16, 16});
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    search.installEventFilter(this);
    connect(&search, &QLineEdit::textChanged, this, &CommandList::showMatches);
    showMatches({});
    const int letter = fontMetrics().averageCharWidth();
    for (const Column column : {Place, Keys}) { // Steady as the list narrows.
        header()->setSectionResizeMode(column, QHeaderView::Fixed);
        const int spare = column == Keys && purpose != Purpose::Running ? 8 : 2; // Letters, for longer keys.
        setColumnWidth(column, sizeHintForColumn(column) + spare * letter);
    }
    int names = 0;
    for (int row = 0; row < topLevelItemCount(); ++row)
        names = std::max(names, fontMetrics().horizontalAdvance(topLevelItem(row)->text(Name)));
    names = std::min(names, 56 * letter) + iconSize().width() + 4 * letter; // A recent file may be longer.
    m_wholeSize = {names + columnWidth(Place) + columnWidth(Keys) + 2 * frameWidth()
                       + style()->pixelMetric(QStyle::PM_ScrollBarExtent),
                   QTreeWidget::sizeHint().height()};
}

const MenuCommand *CommandList::current() const
{
    return currentItem() ? &commandOf(*currentItem()) : nullptr;
}

void CommandList::showStates()
{
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem &item = *topLevelItem(row);
        const MenuCommand &command = commandOf(item);
        const QAction &action = *command.action;
        const bool runs = m_purpose == Purpose::Running;
        item.setIcon(Name, action.icon().isNull() ? blank : action.icon());
        item.setText(Name, runs && action.isChecked() ? command.name() + "  ✓" : command.name());
        item.setText(Place, command.place());
        item.setText(Keys, command.keysText());
        item.setDisabled(runs && !command.isEnabled());
        item.setSizeHint(Name, {0, fontMetrics().height() + 8});
        QFont marked = font();
        marked.setBold(!runs && action.shortcuts() != command.defaults);
        item.setFont(Name, marked);
        item.setFont(Keys, marked);
    }
}

bool CommandList::eventFilter(QObject *, QEvent *event)
{
    constexpr std::array listKeys{Qt::Key_Up,       Qt::Key_Down,   Qt::Key_PageUp,
                                  Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Enter};
    if (event->type() != QEvent::KeyPress
        || std::ranges::count(listKeys, static_cast<QKeyEvent *>(event)->key()) == 0)
        return false;
    keyPressEvent(static_cast<QKeyEvent *>(event));
    event->accept();
    return true;
}

void CommandList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QTreeWidget::keyPressEvent(event);
    else if (currentItem())
        emit chosen();
}

void CommandList::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("No command has these words."));
}

void CommandList::showMatches(const QString &query)
{
    const QString wanted = searchable(query);
    QList<std::tuple<CommandMatch, bool, int>> matches;
    for (int index = 0; index < m_commands.size(); ++index) {
        const MenuCommand &command = m_commands.at(index);
        const bool sinks = m_purpose == Purpose::Running && !wanted.isEmpty() && !command.isEnabled();
        if (const CommandMatch match = command.action ? matchOf(command, wanted) : CommandMatch::None;
            match != CommandMatch::None)
            matches.emplaceBack(match, sinks, index);
    }
    std::ranges::sort(matches);
    clear();
    for (const auto &[match, sinks, index] : std::as_const(matches))
        (new QTreeWidgetItem(this))->setData(Name, Qt::UserRole, index);
    showStates();
    // Enter must not run a poor match in place of a disabled good one.
    if (QTreeWidgetItem *best = topLevelItem(0); best && !best->isDisabled())
        setCurrentItem(best);
}

const MenuCommand &CommandList::commandOf(const QTreeWidgetItem &item) const
{
    return m_commands.at(item.data(Name, Qt::UserRole).toInt());
}
