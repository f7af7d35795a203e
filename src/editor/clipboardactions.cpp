#include "editor/clipboardactions.h"

#include "editor/importing.h"
#include "editor/prompts.h"
#include "formats/levelfile.h"
#include "level/capacity.h"
#include "level/tilesetedits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QTemporaryDir>

namespace {

// Copied tiles travel as a small level, with their tilesets, as if it lay in a folder of its own under temp.
constexpr auto tilesType = "application/x-diorama-tiles";

Level levelOfStamp(const Level &source, const Stamp &stamp)
{
    Level level;
    level.size = stamp.size;
    level.tileSize = source.tileSize;
    level.tilesets = source.tilesets;
    for (const Stamp::Part &part : stamp.parts) {
        Layer layer = newLayer(level, LayerKind::Tiles, part.layerName);
        layer.encoding = Encoding::Zstd;
        layer.cells = part.cells;
        layer.firstCell = stamp.origin.value_or(QPoint());
        addLayer(level, layer, {0, int(level.layers.size())});
    }
    return level;
}

Stamp stampOfLevel(const Level &level)
{
    Stamp stamp{level.size, {}, {}};
    for (const Layer &layer : level.layers) {
        stamp.parts.append({layer.name, layer.cells});
        stamp.origin = layer.firstCell;
    }
    return stamp;
}

} // namespace

ClipboardActions::ClipboardActions(Document &document, Workbench &workbench, QWidget &window, QMenu &menu)
    : QObject(&workbench), m_document(document), m_workbench(workbench), m_window(window)
{
    QList<QAction *> needSelection;
    needSelection << menu.addAction(tr("Cu&t"), QKeySequence::Cut, this, [this] {
        if (copy())
            clear(tr("Cut"));
    });
    needSelection << menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &ClipboardActions::copy);
    menu.addAction(tr("&Paste"), QKeySequence::Paste, this, &ClipboardActions::paste);
    needSelection << menu.addAction(tr("&Delete Tiles"), QKeySequence::Delete, this,
                                    [this] { clear(tr("Delete Tiles")); });
    needSelection.last()->setShortcutContext(Qt::WidgetShortcut); // In the layer list the key deletes layers.
    window.focusProxy()->addAction(needSelection.last());
    menu.addSeparator();
    menu.addAction(tr("Select &All"), QKeySequence::SelectAll, this, &ClipboardActions::selectAll);
    needSelection << menu.addAction(tr("Select &None"), &workbench, &Workbench::escape);
    needSelection.last()->setShortcuts({tr("Ctrl+Shift+A"), QKeySequence::Cancel});
    connect(&workbench, &Workbench::handChanged, this, [this, needSelection] {
        for (QAction *action : needSelection)
            action->setEnabled(!m_workbench.paint().selection.isEmpty());
    });
}

bool ClipboardActions::copy()
{
    QByteArray bytes;
    const auto encode = [&, level = m_document.level(), paint = m_workbench.paint()](Progress &progress) {
        const Stamp stamp = pickStamp(level, paint.layers, filledRegion(paint.selection));
        bytes = encodeLevel(levelOfStamp(level, stamp), QTemporaryDir().filePath("tiles.tmx"), progress)
                    .files.first()
                    .pieces.join();
    };
    if (m_workbench.paint().layers.isEmpty()
        || !runTask(&m_window, tr("Copying…"), tr("The tiles were not copied."), encode))
        return false;
    auto *data = new QMimeData;
    data->setData(tilesType, bytes);
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

// Tiles go into the brush; text is read as arrays.
void ClipboardActions::paste()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(tilesType)) {
        if (pasteArrays(m_window, m_document))
            emit layersPasted();
        return;
    }
    Level copied;
    const auto decode = [&, bytes = data->data(tilesType)](Progress &progress) {
        const QTemporaryDir folder;
        writeFiles({{folder.filePath("tiles.tmx"), {bytes}}});
        copied = loadLevel(folder.filePath("tiles.tmx"), progress);
    };
    if (!runTask(&m_window, tr("Pasting…"), tr("The tiles could not be pasted."), decode))
        return;
    Stamp stamp;
    m_document.edit(tr("Add Tileset"),
                    [&](Level &level) { stamp = adoptStamp(level, stampOfLevel(copied), copied.tilesets); });
    m_workbench.setSelection({});
    m_workbench.setStamp(stamp);
    m_workbench.setTool(Tool::Kind::Brush);
}

void ClipboardActions::clear(const QString &label)
{
    const Paint paint = m_workbench.paint();
    m_document.edit(label, [&](Level &level) { eraseRegion(level, paint, filledRegion(paint.selection)); });
}

void ClipboardActions::selectAll()
{
    const QRect area = cellBounds(m_document.level());
    Cells all;
    if (qint64(area.width()) * area.height() <= capacity::cells)
        rewrite(all, rectangleRegion(area), [](QPoint, Gid) { return selectionMark; });
    m_workbench.setSelection(all);
}
