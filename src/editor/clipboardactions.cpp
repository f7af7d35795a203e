#include "editor/clipboardactions.h"

#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/theme.h"
#include "formats/levelfile.h"
#include "level/capacity.h"
#include "level/clipping.h"
#include "scene/placehand.h"
#include "scene/sceneview.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>
#include <QToolBar>

#include <numeric>

namespace {

// A clipping, written as if it lay in a folder of its own under temp.
constexpr auto clippingType = "application/x-diorama-tiles";

} // namespace

void addHistoryCommands(Document &document, QMenu &menu, QToolBar &bar)
{
    QAction *undo = document.histories().createUndoAction(&menu);
    undo->setIcon(icon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = document.histories().createRedoAction(&menu);
    redo->setIcon(icon("redo"));
    redo->setShortcuts(QKeySequence::Redo);
    menu.addActions({undo, redo});
    menu.addSeparator();
    bar.addActions({undo, redo});
    bar.addSeparator();
}

ClipboardActions::ClipboardActions(Workbench &workbench, QWidget &window, QMenu &menu)
    : QObject(&workbench), m_document(workbench.document()), m_workbench(workbench), m_window(window)
{
    QList<QAction *> needSelection;
    needSelection << menu.addAction(tr("Cu&t"), QKeySequence::Cut, this, [this] {
        if (copy())
            clear(tr("Cut"));
    });
    needSelection << menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &ClipboardActions::copy);
    menu.addAction(tr("&Paste"), QKeySequence::Paste, this, &ClipboardActions::paste);
    m_delete = menu.addAction(tr("&Delete Selection"), QKeySequence::Delete, this, [this] {
        if (!m_workbench.offerKey(Qt::Key_Delete))
            clear(tr("Delete"));
    });
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    workbench.view().addAction(m_delete);
    m_context = needSelection + QList{m_delete};
    menu.addSeparator();
    menu.addAction(tr("Select &All"), QKeySequence::SelectAll, this, &ClipboardActions::selectAll);
    needSelection << m_delete << menu.addAction(tr("Select &None"), &workbench, &Workbench::escape);
    needSelection.last()->setShortcuts({tr("Ctrl+Shift+A"), QKeySequence::Cancel});
    connect(&workbench, &Workbench::handChanged, this, [this, needSelection] {
        for (QAction *action : needSelection)
            action->setEnabled(hasSelection());
    });
}

bool ClipboardActions::hasSelection() const
{
    return m_workbench.isOnObjects()
               ? !m_workbench.objects().isEmpty()
               : !m_workbench.paint().selection.isEmpty() && !m_workbench.paint().layers.isEmpty();
}

bool ClipboardActions::copy()
{
    QByteArray bytes;
    const ObjectSelection objects = m_workbench.isOnObjects() ? m_workbench.objects() : ObjectSelection();
    const auto encode = [&, level = m_document.level(), paint = m_workbench.paint()](Progress &progress) {
        const Level clipping =
            objects.isEmpty()
                ? clippingOf(level, pickStamp(level, paint.layers, filledRegion(paint.selection)))
                : clippingOf(level, objects);
        bytes = encodeLevel(clipping, QTemporaryDir().filePath("tiles.tmx"), progress)
                    .files.first()
                    .pieces.join();
    };
    if (!runTask(&m_window, tr("Copying…"), tr("The selection was not copied."), encode))
        return false;
    auto *data = new QMimeData;
    data->setData(clippingType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

// Tiles go into the brush and objects to the pointer; text is read as arrays.
void ClipboardActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    const bool takesTiles = m_window.inherits("QMainWindow");
    if (!data || !data->hasFormat(clippingType)) {
        if (takesTiles && pasteArrays(m_window, m_document))
            emit m_workbench.layersWanted({m_document.level().layers.last().id});
        return;
    }
    Level copied;
    const auto decode = [&, bytes = data->data(clippingType)](Progress &progress) {
        const QTemporaryDir folder;
        writeFiles({{folder.filePath("tiles.tmx"), {bytes}}});
        copied = loadLevel(folder.filePath("tiles.tmx"), progress);
    };
    if (!runTask(&m_window, tr("Pasting…"), tr("The clipboard could not be pasted."), decode))
        return;
    if (holdsObjects(copied)) {
        pasteObjects(copied);
    } else if (takesTiles) {
        Stamp stamp;
        m_document.edit(tr("Add Tileset"), [&](Level &level) { stamp = adoptTiles(level, copied); });
        m_workbench.setSelection({});
        m_workbench.setTool(Tool::Kind::Brush);
        m_workbench.setStamp(stamp);
    }
}

// Without the pointer in the scene they keep their place, unless that is out of sight.
void ClipboardActions::pasteObjects(const Level &copied)
{
    m_workbench.setMode(Workbench::Mode::Select);
    if (m_workbench.paint().guarded.contains(m_workbench.currentLayer())) {
        emit m_workbench.refused(tr("This layer is locked or hidden."));
        return;
    }
    m_workbench.changeObjects(tr("Paste"), [&](Level &level, const ObjectSelection &) {
        const LayerId id = objectLayerFor(level, m_workbench.currentLayer());
        ObjectSelection pasted = adoptObjects(level, id, copied);
        const SceneView &view = m_workbench.view();
        const LayerSpace space = m_workbench.space(*flatLayer(level, id));
        const QPointF aim = space.unrolled(m_workbench.pointer().value_or(view.camera().focus()));
        m_workbench.workOnRepeat(id, space.repeatAt(aim));
        const QPointF middle = boundsOf(level, pasted).center();
        const QRectF seen(view.levelPointAt({}), view.levelPointAt(view.rect().bottomRight()));
        if (!m_workbench.pointer() && seen.contains(space.toSeen(space.repeatAt(aim)).map(middle)))
            return pasted;
        const auto grid = Grid::of(level);
        const QPointF pivot = pivotOf(*grid, findLayer(level, id)->objects.last());
        const QPointF way =
            snappedTo(m_workbench.snap({}), level, *grid, pivot + space.source(aim) - middle) - pivot;
        editObjects(level, pasted, [&](LayerId, Object &object) { moveObject(*grid, object, way); });
        return pasted;
    });
}

void ClipboardActions::clear(const QString &label)
{
    if (m_workbench.isOnObjects()) {
        m_workbench.changeObjects(label, [](Level &level, const ObjectSelection &objects) {
            removeObjects(level, objects);
            return ObjectSelection();
        });
        return;
    }
    const Paint paint = m_workbench.paint();
    m_document.edit(label, [&](Level &level) { eraseRegion(level, paint, filledRegion(paint.selection)); });
}

void ClipboardActions::selectAll()
{
    if (m_workbench.isOnObjects()) {
        ObjectSelection all;
        for (const FlatLayer &flat : withContents(m_document.level(), m_workbench.selectedLayers())) {
            QList<int> indexes(flat.layer->objects.size());
            std::iota(indexes.begin(), indexes.end(), 0);
            if (!indexes.isEmpty())
                all[flat.layer->id] = indexes;
        }
        m_workbench.selectObjects(all);
        return;
    }
    const QRect area = cellBounds(m_document.level());
    Cells all;
    if (qint64(area.width()) * area.height() <= capacity::cells)
        rewrite(all, rectangleRegion(area), [](QPoint, Gid) { return selectionMark; });
    m_workbench.setSelection(all);
}
