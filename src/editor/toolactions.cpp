#include "editor/toolactions.h"

#include "editor/theme.h"

#include <QActionGroup>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>

namespace {

QAction *addToBar(QToolBar &bar, QAction *action)
{
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? action->iconText()
                                      : QString("%1 (%2)").arg(action->iconText(), keys));
    bar.addAction(action);
    return action;
}

} // namespace

ToolActions::ToolActions(Document &document, Workbench &workbench, QMainWindow &window, QMenu &menu,
                         QToolBar &bar)
    : QObject(&workbench), m_document(document), m_workbench(workbench), m_tools(new QActionGroup(this)),
      m_hint(new QLabel), m_cell(new QLabel)
{
    addTools(menu, bar);
    menu.addSeparator();
    bar.addSeparator();
    addStampCommands(menu, bar);
    addSlots(menu);

    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    window.statusBar()->addWidget(m_hint, 1);
    m_cell->setFixedWidth(m_cell->fontMetrics().averageCharWidth() * 28); // Steady as the numbers change.
    window.statusBar()->insertPermanentWidget(1, m_cell);
    connect(&workbench, &Workbench::handChanged, this, &ToolActions::showHand);
    connect(&workbench, &Workbench::hoverChanged, this, &ToolActions::showCell);
    connect(&workbench, &Workbench::stampsOutdated, this, [this] { m_slots = {}; });
}

void ToolActions::addTools(QMenu &menu, QToolBar &bar)
{
    const auto add = [&](Tool::Kind kind, const char *iconName, const QString &text, const QKeySequence &keys,
                         const QString &hint) {
        QAction *action = addToBar(bar, menu.addAction(icon(iconName), text, keys, this,
                                                       [this, kind] { m_workbench.setTool(kind); }));
        action->setCheckable(true);
        action->setData(hint);
        m_tools->addAction(action);
    };
    const QString combining = tr("Shift adds to the selection, Ctrl takes from it.");
    using enum Tool::Kind;
    add(Brush, "brush", tr("&Brush"), tr("B"),
        tr("Drag to paint. Shift draws a line. Right-drag picks tiles."));
    add(Eraser, "eraser", tr("&Eraser"), tr("E"),
        tr("Drag to erase on the selected layers. Shift draws a line."));
    add(Bucket, "bucket", tr("Bucket &Fill"), tr("F"),
        tr("Click to fill an area. Shift+click fills the selection."));
    add(Rectangle, "rectangle", tr("Rectangle Fi&ll"), tr("P"), tr("Drag a rectangle to fill."));
    add(Ellipse, "ellipse", tr("Elli&pse Fill"), tr("Shift+P"), tr("Drag an ellipse to fill."));
    add(Select, "select", tr("Select &Rectangle"), tr("R"), combining);
    add(Wand, "wand", tr("&Wand"), tr("W"), combining);
    add(SameTile, "same-tile", tr("Select &Same Tile"), tr("S"), combining);
    add(Terrain, "terrain", tr("Terrai&n Brush"), tr("T"),
        tr("Drag to paint terrain. Ctrl erases it. Shift draws a line."));
}

void ToolActions::addStampCommands(QMenu &menu, QToolBar &bar)
{
    const auto add = [&](Turn turn, const QString &text, const QKeySequence &keys) {
        m_needStamp << menu.addAction(text, keys, this, [this, turn] {
            m_workbench.setStamp(turned(m_workbench.paint().stamp, turn, m_document.level()));
        });
        return m_needStamp.last();
    };
    addToBar(bar, add(Turn::FlipX, tr("Flip &Across"), tr("X")))->setIcon(icon("flip-x"));
    addToBar(bar, add(Turn::FlipY, tr("Flip &Down"), tr("Y")))->setIcon(icon("flip-y"));
    addToBar(bar, add(Turn::Clockwise, tr("Rotate Ri&ght"), tr("Z")))->setIcon(icon("rotate"));
    add(Turn::Anticlockwise, tr("Rotate Lef&t"), tr("Shift+Z"));
    QAction *random = addToBar(bar, menu.addAction(icon("random"), tr("Rando&m Mode"), tr("D")));
    random->setCheckable(true);
    connect(random, &QAction::toggled, &m_workbench, &Workbench::setRandom);
}

void ToolActions::addSlots(QMenu &menu)
{
    QMenu *keeping = menu.addMenu(tr("&Keep Stamp"));
    QMenu *taking = menu.addMenu(tr("&Use Stamp"));
    for (int i = 0; i < int(m_slots.size()); ++i) {
        const auto key = Qt::Key(Qt::Key_1 + i);
        const QString name = tr("Slot &%1").arg(i + 1);
        m_needStamp << keeping->addAction(name, Qt::CTRL | key, this,
                                          [this, i] { m_slots[i] = m_workbench.paint().stamp; });
        taking->addAction(name, key, this, [this, i] {
            if (!m_slots[i].isNull())
                m_workbench.setStamp(m_slots[i]);
        });
    }
}

void ToolActions::showHand()
{
    QAction *tool = m_tools->actions().at(int(m_workbench.tool()));
    tool->setChecked(true);
    const QString obstacle = m_workbench.obstacle();
    const bool isLimited = Tool::of(m_workbench.tool()).undoLabel && !m_workbench.paint().selection.isEmpty();
    const QString hint =
        isLimited ? tr("Only selected cells change. Esc clears the selection.") : tool->data().toString();
    m_hint->setText(obstacle.isEmpty() ? hint : obstacle);
    for (QAction *action : std::as_const(m_needStamp))
        action->setEnabled(!m_workbench.paint().stamp.isNull());
}

void ToolActions::showCell()
{
    const std::optional<QPoint> cell = m_workbench.hoveredCell();
    const Layer *layer = findLayer(m_document.level(), m_workbench.currentLayer());
    if (!cell || !layer) {
        m_cell->clear();
        return;
    }
    const TileRef tile = findTile(m_document.level().tilesets, layer->cells.at(*cell - layer->firstCell));
    const QString place = tr("Cell %1, %2").arg(cell->x()).arg(cell->y());
    m_cell->setText(tile.tileset ? tr("%1   Tile %2").arg(place).arg(tile.id) : place);
}
