#include "editor/objectactions.h"

#include "editor/theme.h"
#include "editor/toolbutton.h"
#include "level/objects.h"
#include "scene/sceneview.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace {

Workbench::ObjectEdit keepingSelection(const std::function<void(Level &, const ObjectSelection &)> &edit)
{
    return [edit](Level &level, const ObjectSelection &objects) {
        edit(level, objects);
        return objects;
    };
}

Workbench::ObjectEdit onEachObject(void (*change)(Object &))
{
    return keepingSelection([change](Level &level, const ObjectSelection &objects) {
        editObjects(level, objects, [change](LayerId, Object &object) { change(object); });
    });
}

void moveObjects(Level &level, const ObjectSelection &objects, QPointF by)
{
    const auto grid = Grid::of(level);
    editObjects(level, objects, [&](LayerId, Object &object) { moveObject(*grid, object, by); });
}

} // namespace

ObjectActions::ObjectActions(Workbench &workbench, QMenu &menu, QToolBar &bar, Scope scope,
                             const QList<QAction *> &clipboard)
    : QObject(&workbench), m_workbench(workbench), m_menu(menu), m_context(new QMenu(&workbench.view()))
{
    addTools(bar, scope);
    addSnapping();
    menu.addSeparator();
    const qsizetype firstCommand = menu.actions().size();
    addCommands(scope);
    m_context->addActions(clipboard);
    m_context->addSeparator();
    m_context->addActions(menu.actions().mid(firstCommand));
    addNudges();
    connect(&workbench, &Workbench::objectsChanged, this, [this] { m_nudging = Document::newGesture(); });
    connect(&workbench, &Workbench::objectMenuWanted, this, [this] {
        if (!m_workbench.objects().isEmpty())
            m_context->popup(QCursor::pos());
    });
}

void ObjectActions::addTools(QToolBar &bar, Scope scope)
{
    using Mode = Workbench::Mode;
    const auto add = [&](Mode mode, const ToolButton &button) {
        addTool(
            m_workbench, m_menu, &bar, button, [this, mode] { m_workbench.setMode(mode); },
            [this, mode] { return m_workbench.mode() == mode; });
    };
    const QString spanning = tr("Drag to draw it. Shift makes its sides equal. Ctrl snaps to the grid.");
    add(Mode::Select,
        {"pointer", tr("&Select Objects"), tr("V"),
         tr("Drag objects or their handles. Shift adds to the selection. Ctrl snaps to the grid.")});
    add(Mode::Nodes,
        {"nodes", tr("Edit N&odes"), tr("O"),
         tr("Drag a polygon's nodes. Drag a midpoint to add one; right-click a node to remove it.")});
    if (scope == Scope::Level)
        add(Mode::Tile,
            {"object-tile", tr("&Tile Object"), tr("J"), tr("Click to place the picked tile as an object.")});
    add(Mode::Rectangle, {"object-rectangle", tr("&Rectangle"), tr("U"), spanning});
    add(Mode::Ellipse, {"object-ellipse", tr("&Ellipse"), tr("C"), spanning});
    add(Mode::Polygon,
        {"object-polygon", tr("&Polygon or Line"), tr("L"),
         tr("Click each node. Click the first to close it; Enter or right-click leaves it open.")});
    add(Mode::Point, {"object-point", tr("Po&int"), tr("I"), tr("Click to place a point.")});
    if (scope == Scope::Level)
        add(Mode::Text, {"object-text", tr("Te&xt"), tr("A"), tr("Click, or drag a box, and type.")});
}

void ObjectActions::addCommands(Scope scope)
{
    addCommand(m_menu, tr("Duplicate Ob&jects"), tr("Ctrl+J"),
               [](Level &level, const ObjectSelection &objects) {
                   ObjectSelection copies = duplicateObjects(level, objects);
                   moveObjects(level, copies, halfOf(level.tileSize));
                   return copies;
               });
    QMenu *order = m_menu.addMenu(tr("&Arrange"));
    const auto addRestack = [&](const QString &text, const QKeySequence &keys, Toward direction,
                                bool allTheWay) {
        addCommand(*order, text, keys, [=](Level &level, const ObjectSelection &objects) {
            return restackObjects(level, objects, direction, allTheWay);
        });
    };
    addRestack(tr("Bring to &Front"), Qt::Key_Home, Toward::Front, true);
    addRestack(tr("&Raise Objects"), Qt::Key_PageUp, Toward::Front, false);
    addRestack(tr("&Lower Objects"), Qt::Key_PageDown, Toward::Back, false);
    addRestack(tr("Send to &Back"), Qt::Key_End, Toward::Back, true);
    if (scope == Scope::Level) {
        QMenu *targets = m_menu.addMenu(tr("Move to &Layer"));
        connect(targets, &QMenu::aboutToShow, this, [this, targets] { listTargets(*targets); });
    }
    addCommand(m_menu, tr("Convert to Poly&gon"), {}, onEachObject(convertToPolygon),
               [](const Object &object) {
                   return object.gid == 0 && !object.text && !hasPoints(object) && !object.size.isEmpty();
               });
    addCommand(m_menu, tr("Open or Close Pol&ygon"), {}, onEachObject([](Object &object) {
                   if (hasPoints(object))
                       object.shape = object.shape == Shape::Polygon || object.points.size() < 3
                                          ? Shape::Polyline
                                          : Shape::Polygon;
               }),
               hasPoints);
    if (scope == Scope::Shapes)
        return;
    const auto isInstance = [](const Object &object) { return object.prototype && object.prototype->loaded; };
    addCommand(m_menu, tr("Reset to Te&mplate"), {}, keepingSelection(resetToTemplates), isInstance);
    addCommand(m_menu, tr("Detac&h from Template"), {}, keepingSelection(detachFromTemplates), isInstance);
}

void ObjectActions::addNudges()
{
    QMenu *menu = m_menu.addMenu(tr("N&udge"));
    const auto add = [&](const QString &text, QKeyCombination keys, QPoint direction) {
        const bool byCell = keys.keyboardModifiers() == Qt::ShiftModifier;
        QAction *action = addCommand(*menu, text, keys, {});
        action->setShortcutContext(Qt::WidgetShortcut); // Lists and fields need their arrows.
        m_workbench.view().addAction(action);
        const auto nudge = [=](Level &level, const ObjectSelection &objects) {
            moveObjects(level, objects, byCell ? times(direction, halfOf(level.tileSize) * 2) : direction);
        };
        connect(action, &QAction::triggered, this, [this, nudge] {
            m_workbench.changeObjects(tr("Move Objects"), keepingSelection(nudge), m_nudging);
        });
    };
    add(tr("&Left"), Qt::Key_Left, {-1, 0});
    add(tr("&Right"), Qt::Key_Right, {1, 0});
    add(tr("&Up"), Qt::Key_Up, {0, -1});
    add(tr("&Down"), Qt::Key_Down, {0, 1});
    add(tr("A Tile Left"), Qt::SHIFT | Qt::Key_Left, {-1, 0});
    add(tr("A Tile Right"), Qt::SHIFT | Qt::Key_Right, {1, 0});
    add(tr("A Tile Up"), Qt::SHIFT | Qt::Key_Up, {0, -1});
    add(tr("A Tile Down"), Qt::SHIFT | Qt::Key_Down, {0, 1});
}

void ObjectActions::addSnapping()
{
    static constexpr auto key = "tools/snap";
    QMenu *menu = m_menu.addMenu(tr("S&nap"));
    auto *group = new QActionGroup(menu);
    const auto add = [&](Snap snap, const QString &text) {
        QAction *action = group->addAction(menu->addAction(text));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, snap] {
            m_workbench.setSnap(snap);
            QSettings().setValue(key, int(snap));
        });
        if (QSettings().value(key, int(Snap::Pixels)) == int(snap)) {
            action->setChecked(true);
            m_workbench.setSnap(snap);
        }
    };
    add(Snap::None, tr("&Freely"));
    add(Snap::Pixels, tr("To &Pixels"));
    add(Snap::FineGrid, tr("To &Quarter Tiles"));
    add(Snap::Grid, tr("To the &Grid"));
}

void ObjectActions::listTargets(QMenu &menu)
{
    menu.clear();
    for (const FlatLayer &flat : flatten(m_workbench.document().level())) {
        const LayerId id = flat.layer->id;
        if (flat.layer->kind != LayerKind::Objects)
            continue;
        auto *action = new QAction(flat.layer->name.simplified().replace('&', "&&"), &menu);
        action->setEnabled(!m_workbench.objects().isEmpty() && !m_workbench.paint().guarded.contains(id)
                           && m_workbench.objects().keys() != QList{id});
        menu.insertAction(menu.actions().value(0), action);
        connect(action, &QAction::triggered, this, [this, id] {
            m_workbench.changeObjects(tr("Move Objects to Layer"),
                                      [id](Level &level, const ObjectSelection &objects) {
                                          return moveObjectsToLayer(level, objects, id);
                                      });
        });
    }
}

QAction *ObjectActions::addCommand(QMenu &menu, const QString &text, const QKeySequence &keys,
                                   const Workbench::ObjectEdit &edit, bool (*suits)(const Object &))
{
    QAction *action = menu.addAction(text, keys);
    if (edit)
        connect(action, &QAction::triggered, this,
                [this, action, edit] { m_workbench.changeObjects(action->iconText(), edit); });
    connect(&m_workbench, &Workbench::handChanged, action, [this, action, suits] {
        bool any = !suits && !m_workbench.objects().isEmpty();
        if (suits)
            forEachObject(m_workbench.document().level(), m_workbench.objects(),
                          [&](LayerId, const Object &object) { any |= suits(object); });
        action->setEnabled(any && m_workbench.isOnObjects());
    });
    return action;
}
