#include "editor/animationeditor.h"

#include "editor/animationframes.h"
#include "editor/fieldform.h"
#include "editor/theme.h"
#include "editor/tilesetview.h"
#include "editor/widgets.h"
#include "level/fields.h"
#include "level/tilesetedits.h"

#include <QFormLayout>
#include <QToolBar>
#include <QVBoxLayout>

AnimationEditor::AnimationEditor(Document &document)
    : m_document(document), m_heading(newHeading()), m_preview(new AnimationPreview),
      m_strip(new AnimationStrip), m_duration(new FieldForm(document)), m_sheet(new TilesetView)
{
    addDurations();
    QToolBar *bar = newPanelBar();
    m_selectionActions = {
        bar->addAction(icon("earlier"), tr("Move Earlier"), this, [this] { moveSelected(-1); }),
        bar->addAction(icon("later"), tr("Move Later"), this, [this] { moveSelected(1); }),
        bar->addAction(icon("delete"), tr("Remove Frames"), this, &AnimationEditor::removeSelected)};
    m_usePicked = bar->addAction(tr("Use Picked Tiles"), this, [this] { append({}, m_picked.ids); });
    m_usePicked->setToolTip(
        tr("Make the tiles that are picked in the Tilesets panel the frames of the first"));
    for (QAction *action : bar->actions())
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);

    auto *frames = new QHBoxLayout;
    frames->addWidget(m_preview);
    frames->addWidget(m_strip, 1);

    auto *column = new QVBoxLayout(this);
    column->addWidget(m_heading);
    column->addLayout(frames);
    column->addWidget(bar);
    column->addWidget(m_duration);
    column->addWidget(newAdvice(tr("Click a tile to add a frame, or drag across several.")));
    column->addWidget(m_sheet, 1);

    connect(m_sheet, &TilesetView::picked, m_sheet, &TilesetView::markTilesOf);
    connect(m_sheet, &TilesetView::pickFinished, this,
            [this] { append(framesIn(m_document.level()), m_sheet->markedIds()); });
    connect(m_strip, &AnimationStrip::itemSelectionChanged, this, &AnimationEditor::followSelection);
    connect(m_strip, &AnimationStrip::removalWanted, this, &AnimationEditor::removeSelected);
    connect(m_strip, &AnimationStrip::reordered, this, &AnimationEditor::reorder);
    connect(&document, &Document::changed, this, &AnimationEditor::follow);
}

void AnimationEditor::setTiles(const PickedTiles &picked)
{
    m_duration->reselect([&] { m_picked = picked; });
    m_strip->clearSelection();
    m_sheet->markTilesOf({});
    follow();
}

AnimationEditor::Frames AnimationEditor::framesIn(const Level &level) const
{
    const Tileset *tileset = m_picked.tilesetIn(level);
    const Tile *tile = tileset ? tileset->tile(m_picked.ids.value(0, -1)) : nullptr;
    return tile ? tile->animation : Frames();
}

void AnimationEditor::setFrames(Level &level, const Frames &frames) const
{
    if (m_picked.tilesetIn(level))
        editTiles(level, m_picked.tileset, m_picked.ids.mid(0, 1),
                  [&](Tile &tile) { tile.animation = frames; });
}

void AnimationEditor::commit(const QString &label, const Frames &frames, const QList<int> &selected)
{
    m_document.edit(label, [&](Level &level) { setFrames(level, frames); });
    follow();
    m_strip->selectRows(selected);
}

// Of the selected frames, or of all if none is.
void AnimationEditor::addDurations()
{
    const auto visitChosen = [this](Frames frames, const auto &visit) {
        const QList<int> rows = m_strip->selectedRows();
        for (int row = 0; row < frames.size(); ++row) {
            if (rows.isEmpty() || std::ranges::binary_search(rows, row))
                visit(frames[row]);
        }
        return frames;
    };
    m_duration->form().setContentsMargins({});
    m_duration->addFields<AnimationFrame>(
        frameFields(),
        {[=, this](const Level &level, const auto &visit) { visitChosen(framesIn(level), visit); },
         [=, this](Level &level, const auto &change) {
             setFrames(level, visitChosen(framesIn(level), change));
         }});
}

void AnimationEditor::follow()
{
    if (!isVisible())
        return;
    const Tileset *found = m_picked.tilesetIn(m_document.level());
    const Tileset tileset = found ? *found : Tileset();
    const int id = m_picked.ids.value(0, -1);
    setEnabled(found && id >= 0);
    m_heading->setText(id >= 0 ? tr("Animation of Tile %1").arg(id) : tr("Animation"));
    m_sheet->setTileset(tileset);
    m_preview->present(tileset, id);
    m_strip->present(tileset, framesIn(m_document.level()));
    m_usePicked->setEnabled(m_picked.ids.size() > 1);
    followSelection();
}

void AnimationEditor::followSelection()
{
    for (QAction *action : std::as_const(m_selectionActions))
        action->setEnabled(m_strip->selectionModel()->hasSelection());
    m_duration->refresh();
}

void AnimationEditor::append(Frames frames, const QList<int> &ids)
{
    const int duration = frames.isEmpty() ? 100 : frames.last().duration;
    for (const int id : ids)
        frames.append({id, duration, {}});
    commit(tr("Add Frames"), frames, {});
    m_strip->scrollToItem(m_strip->item(m_strip->count() - 1));
}

void AnimationEditor::removeSelected()
{
    const QList<int> rows = m_strip->selectedRows();
    if (rows.isEmpty())
        return;
    Frames frames = framesIn(m_document.level());
    std::for_each(rows.crbegin(), rows.crend(), [&](int row) { frames.removeAt(row); });
    commit(tr("Remove Frames"), frames,
           frames.isEmpty() ? QList<int>() : QList{std::min(rows.first(), int(frames.size()) - 1)});
}

void AnimationEditor::moveSelected(int by)
{
    Frames frames = framesIn(m_document.level());
    QList<int> rows = m_strip->selectedRows();
    if (rows.isEmpty() || rows.first() + by < 0 || rows.last() + by >= frames.size())
        return;
    if (by > 0)
        std::ranges::reverse(rows);
    for (int &row : rows) {
        frames.swapItemsAt(row, row + by);
        row += by;
    }
    commit(tr("Move Frames"), frames, rows);
}

void AnimationEditor::reorder(const QList<int> &oldRows)
{
    const Frames old = framesIn(m_document.level());
    Frames frames;
    for (const int row : oldRows)
        frames << old.value(row);
    commit(tr("Move Frames"), frames, m_strip->selectedRows());
}
