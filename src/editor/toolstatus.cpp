#include "editor/toolstatus.h"

#include "editor/keymap.h"
#include "editor/widgets.h"

#include <QEvent>
#include <QLabel>
#include <QStatusBar>

ToolStatus::ToolStatus(Workbench &workbench, QStatusBar &bar)
    : QObject(&workbench), m_workbench(workbench), m_tools(bar.window()->findChildren<QAction *>()),
      m_hint(new QLabel), m_cell(new QLabel)
{
    m_tools.removeIf([](const QAction *action) { return !action->isCheckable() || action->data().isNull(); });
    m_hint->setObjectName("hint");
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_hint->setTextFormat(Qt::PlainText);
    m_hint->installEventFilter(this);
    bar.addWidget(m_hint, 1);
    m_cell->setObjectName("cell");
    m_cell->setFixedWidth(m_cell->fontMetrics().averageCharWidth() * 28); // Steady as the numbers change.
    bar.insertPermanentWidget(1, m_cell);
    connect(&workbench, &Workbench::handChanged, this, &ToolStatus::showHint);
    connect(&workbench, &Workbench::hoverChanged, this, &ToolStatus::showCell);
    connect(&workbench, &Workbench::refused, &bar,
            [&bar](const QString &reason) { bar.showMessage(reason, 6000); });
}

void ToolStatus::setOverridingHint(const QString &hint)
{
    m_override = hint;
    showHint();
}

// Shortcuts may have been changed in a dialog.
bool ToolStatus::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::WindowActivate)
        showHint();
    return false;
}

void ToolStatus::showHint()
{
    const auto held = std::ranges::find_if(m_tools, &QAction::isChecked);
    QString hint = m_override.isEmpty() ? m_workbench.obstacle() : m_override;
    if (hint.isEmpty() && m_workbench.mode() == Workbench::Mode::Tiles
        && Tool::of(m_workbench.tool()).undoLabel && !m_workbench.paint().selection.isEmpty())
        hint = tr("Only selected cells change. Esc clears the selection.");
    if (hint.isEmpty() && held != m_tools.end())
        hint = (*held)->data().toString();
    const auto *keymap = m_hint->window()->findChild<Keymap *>({}, Qt::FindDirectChildrenOnly);
    m_hint->setText(keymap ? keymap->withPresentKeys(hint) : hint);
    m_hint->setToolTip(plainToolTip(m_hint->text())); // A narrow window cuts it short.
}

void ToolStatus::showCell()
{
    const Level &level = m_workbench.document().level();
    const std::optional<QPoint> cell = m_workbench.hoveredCell();
    if (!cell) {
        m_cell->setText({}); // Unlike clear(), it asks for no new layout if it is empty already.
        return;
    }
    const Layer &layer = *findLayer(level, m_workbench.currentLayer());
    const TileRef tile = findTile(level.tilesets, layer.cells.at(*cell - layer.firstCell));
    const QString place = tr("Cell %1, %2").arg(cell->x()).arg(cell->y());
    m_cell->setText(tile.tileset ? tr("%1   Tile %2").arg(place).arg(tile.id) : place);
}
