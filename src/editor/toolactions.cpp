#include "editor/toolactions.h"

#include "editor/theme.h"
#include "editor/toolbutton.h"

#include <QMenu>
#include <QToolBar>

ToolActions::ToolActions(Workbench &workbench, QMenu &menu, QToolBar &tools, QToolBar &commands)
    : QObject(&workbench), m_workbench(workbench)
{
    addTools(menu, tools);
    menu.addSeparator();
    addTurnCommands(workbench, menu, commands);
    QAction *random = addToBar(commands, menu.addAction(icon("random"), tr("Rando&m Mode"), tr("D")));
    random->setCheckable(true);
    connect(random, &QAction::toggled, &m_workbench, &Workbench::setRandom);
    addSlots(menu);
    connect(&workbench, &Workbench::stampsOutdated, this, [this] { m_slots = {}; });
}

void ToolActions::addTools(QMenu &menu, QToolBar &bar)
{
    using Mode = Workbench::Mode;
    const auto add = [&](Tool::Kind kind, const ToolButton &button) {
        addTool(
            m_workbench, menu, &bar, button, [this, kind] { m_workbench.setTool(kind); },
            [this, kind] { return m_workbench.mode() == Mode::Tiles && m_workbench.tool() == kind; });
    };
    const QString selecting =
        tr("Shift adds to the selection, Ctrl takes from it. Drag the selection to move it.");
    using enum Tool::Kind;
    add(Brush,
        {"brush", tr("&Brush"), tr("B"), tr("Drag to paint. Shift draws a line. Right-drag picks tiles.")});
    add(Terrain, {"terrain", tr("Terrai&n Brush"), tr("T"),
                  tr("Drag to paint terrain. Ctrl erases it. Shift draws a line.")});
    add(Eraser,
        {"eraser", tr("&Eraser"), tr("E"), tr("Drag to erase on the selected layers. Shift draws a line.")});
    add(Bucket, {"bucket", tr("Bucket &Fill"), tr("F"),
                 tr("Click to fill an area. Shift+click fills the selection.")});
    add(Rectangle, {"rectangle", tr("Rectangle Fi&ll"), tr("P"), tr("Drag a rectangle to fill.")});
    add(Ellipse, {"ellipse", tr("Elli&pse Fill"), tr("Shift+P"), tr("Drag an ellipse to fill.")});
    add(Select, {"select", tr("Select &Rectangle"), tr("R"), selecting});
    add(Wand, {"wand", tr("&Wand"), tr("W"), selecting});
    add(SameTile, {"same-tile", tr("Select &Same Tile"), tr("S"), selecting});
    bar.addSeparator();
    addTool(
        m_workbench, menu, &bar,
        {"move-layer", tr("Mo&ve Layer"), tr("M"),
         tr("Drag to move the selected layers. Click to select the layer under the pointer.")},
        [this] { m_workbench.setMode(Mode::Layer); }, [this] { return m_workbench.mode() == Mode::Layer; });
    bar.addSeparator();
}

void ToolActions::addSlots(QMenu &menu)
{
    QMenu *keeping = menu.addMenu(tr("&Keep Stamp"));
    QMenu *taking = menu.addMenu(tr("&Use Stamp"));
    for (int i = 0; i < int(m_slots.size()); ++i) {
        const auto key = Qt::Key(Qt::Key_1 + i);
        const QString name = tr("Slot &%1").arg(i + 1);
        QAction *keep = keeping->addAction(name, Qt::CTRL | key, this,
                                           [this, i] { m_slots[i] = m_workbench.paint().stamp; });
        connect(&m_workbench, &Workbench::handChanged, keep,
                [this, keep] { keep->setEnabled(!m_workbench.paint().stamp.isNull()); });
        taking->addAction(name, key, this, [this, i] {
            if (!m_slots[i].isNull())
                m_workbench.setStamp(m_slots[i]);
        });
    }
}
