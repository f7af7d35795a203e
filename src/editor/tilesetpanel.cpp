#include "editor/tilesetpanel.h"

#include "editor/collisiondialog.h"
#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/sheetdialog.h"
#include "editor/theme.h"
#include "editor/tilenotice.h"
#include "editor/tilesetcommands.h"
#include "editor/tilesetview.h"
#include "editor/widgets.h"
#include "formats/levelfile.h"
#include "formats/link.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/tilesetedits.h"
#include "motion/reshape.h"

#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

TilesetPanel::TilesetPanel(Document &document, Workbench &workbench, QMenu &menu)
    : m_document(document), m_workbench(workbench), m_chooser(new QComboBox), m_view(new TilesetView),
      m_notice(new TileNotice(document))
{
    QMenu *adding = menu.addMenu(icon("add"), tr("Add T&ileset"));
    adding->addAction(tr("From a &Sheet…"), this,
                      [this] { chooseFiles(tr("Add a Sheet"), pictureFilter(), false); });
    adding->addAction(tr("From Separate &Pictures…"), this,
                      [this] { chooseFiles(tr("Add Pictures as Tiles"), pictureFilter(), true); });
    adding->addAction(tr("From a Tileset &File…"), this, [this] {
        chooseFiles(tr("Add a Tileset"), tr("Tiled tilesets (*.tsx *.tsj)"), false);
    });
    QMenu *editing = addEditingCommands(menu);
    QAction *out =
        menu.addAction(icon("zoom-out"), tr("Smaller Tiles"), m_view, [this] { m_view->zoomBy(-1); });
    QAction *in = menu.addAction(icon("zoom-in"), tr("Larger Tiles"), m_view, [this] { m_view->zoomBy(1); });
    QAction *numbers = menu.addAction(icon("numbers"), tr("Tile Numbers"));
    numbers->setCheckable(true);
    connect(numbers, &QAction::toggled, m_view, &TilesetView::setShowsNumbers);

    m_chooser->setAccessibleName(tr("Tileset"));

    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(16);
    m_chooser->setFocusPolicy(Qt::TabFocus);
    layOut({adding->menuAction(), m_editTiles, editing->menuAction()}, {out, in, numbers});

    connect(m_chooser, &QComboBox::currentIndexChanged, this, &TilesetPanel::showChosen);
    connect(m_view, &TilesetView::picked, &workbench, &Workbench::setStamp);
    connect(&workbench, &Workbench::handChanged, this, &TilesetPanel::followStamp);
    connect(&document, &Document::changed, this, &TilesetPanel::follow);
    connect(&document, &Document::opened, this, [this] { m_chooser->setCurrentIndex(0); });
    connect(m_view, &TilesetView::activated, m_editTiles, &QAction::trigger);
    connect(m_notice, &TileNotice::raised, this, [this] { raiseDockOf(*this); });
    followPick();
}

// The commands stand beside the tiles, since a dock under the scene has more width than height to spare.
void TilesetPanel::layOut(const QList<QAction *> &commands, const QList<QAction *> &viewing)
{
    QToolBar *small = newPanelBar();
    small->addActions(viewing);
    auto *side = new QVBoxLayout;
    side->setContentsMargins(4, 3, 6, 0);
    side->addWidget(m_chooser);
    side->addWidget(newSideBar(commands));
    side->addWidget(small);
    side->addStretch();
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_notice, 0, 1);
    grid->addLayout(side, 0, 0, 2, 1);
    grid->addWidget(m_view, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    setFocusProxy(m_view);
}

QMenu *TilesetPanel::addEditingCommands(QMenu &menu)
{
    m_editTiles = menu.addAction(icon("tile-edit"), tr("Edit Tiles…"), this,
                                 [this] { showEditor(TileEditor::Page::Tiles); });
    m_editTiles->setToolTip(tr("Edit the picked tiles: animation, probability and properties"));
    m_collision = menu.addAction(tr("Collision Shapes…"), this, [this] {
        editCollision(this, m_document, picked().tileset, picked().ids.first());
    });
    QMenu *editing = menu.addMenu(icon("tileset-settings"), tr("Edit Tileset"));
    m_settings =
        editing->addAction(tr("&Settings…"), this, [this] { showEditor(TileEditor::Page::Tileset); });
    m_recut = editing->addAction(tr("&Cut Sheet Again…"), this, [this] {
        m_notice->report(recutSheet(*this, m_document, picked().tileset));
    });
    m_replace = editing->addAction(tr("Replace &Picture…"), this, [this] {
        m_notice->report(replaceSheetPicture(*this, m_document, picked().tileset));
    });
    m_extend = editing->addAction(tr("&Add Pictures…"), this,
                                  [this] { extendCollection(*this, m_document, picked().tileset); });
    m_moveOut = editing->addAction(tr("&Move to a File…"), this,
                                   [this] { moveTilesetToFile(*this, m_document, picked().tileset); });
    m_embed = editing->addAction(tr("&Embed in the Level"), this, [this] {
        m_document.edit(tr("Embed Tileset"),
                        [&](Level &level) { level.tilesets[picked().tileset].path.clear(); });
    });
    m_remove = editing->addAction(tr("&Remove Tileset"), this,
                                  [this] { removeTilesetIfConfirmed(*this, m_document, picked().tileset); });
    for (QAction *action : {m_collision, m_recut, m_replace, m_extend})
        action->setIconText(action->text().remove('&')); // Buttons keep the ellipsis.
    return editing;
}

PickedTiles TilesetPanel::picked() const
{
    return {m_chooser->currentIndex(), m_view->markedIds()};
}

void TilesetPanel::showEditor(TileEditor::Page page)
{
    if (!m_editor)
        m_editor = new TileEditor(m_document, {m_collision}, {m_recut, m_replace, m_extend, m_remove}, this);
    m_editor->setTiles(picked());
    m_editor->showPage(page);
}

void TilesetPanel::followPick()
{
    const PickedTiles now = picked();
    const Tileset *tileset = now.tilesetIn(m_document.level());
    m_editTiles->setEnabled(tileset);
    m_collision->setEnabled(tileset && now.ids.size() == 1);
    m_settings->setEnabled(tileset);
    m_recut->setEnabled(tileset && !tileset->sheet.pixels.isNull());
    m_replace->setEnabled(tileset && tileset->sheet.isSet());
    m_extend->setEnabled(tileset && !tileset->sheet.isSet());
    m_moveOut->setEnabled(tileset && tileset->path.isEmpty());
    m_embed->setEnabled(tileset && !tileset->path.isEmpty());
    m_remove->setEnabled(now.tileset >= 0);
    if (m_editor)
        m_editor->setTiles(now);
}

void TilesetPanel::followSheets()
{
    m_notice->fitLevel();
}

bool TilesetPanel::isTilesetFile(const QString &path)
{
    return suffixOf(path) == u"tsx" || suffixOf(path) == u"tsj";
}

void TilesetPanel::add(const QStringList &paths)
{
    QStringList pictures;
    for (const QString &path : paths) {
        Tileset reference;
        reference.path = absolutePath(path);
        reference.loaded = false;
        if (isTilesetFile(path))
            addToLevel(reference);
        else
            pictures << path;
    }
    addPictures(pictures, pictures.size() > 1);
}

void TilesetPanel::follow()
{
    const QList<Tileset> before = std::exchange(m_tilesets, m_document.level().tilesets);
    if (before == m_tilesets)
        return;
    const auto numbering = [](const Tileset &tileset) {
        return std::pair(tileset.firstGid, tileset.sheetCells().width());
    };
    if (before.size() == m_tilesets.size()
        && !std::ranges::equal(before, m_tilesets, {}, numbering, numbering)) {
        if (!m_workbench.paint().stamp.isNull())
            m_workbench.setStamp({});
        emit m_workbench.stampsOutdated();
    }
    const int chosen = m_chooser->currentIndex();
    const QSignalBlocker blocker(m_chooser);
    m_chooser->clear();
    for (const Tileset &tileset : std::as_const(m_tilesets))
        m_chooser->addItem(tileset.name.isEmpty() ? QFileInfo(tileset.path).fileName() : tileset.name);
    m_chooser->setCurrentIndex(std::min(std::max(chosen, 0), m_chooser->count() - 1));
    showChosen();
}

void TilesetPanel::followStamp()
{
    const Stamp &stamp = m_workbench.paint().stamp;
    if (std::exchange(m_marked, stamp) == stamp)
        return;
    m_view->markTilesOf(stamp);
    const Gid first = stamp.isNull() ? 0 : stamp.parts.last().cells.at({});
    if (const Tileset *owner = findTile(m_tilesets, first).tileset)
        m_chooser->setCurrentIndex(int(owner - m_tilesets.constData()));
    followPick();
}

void TilesetPanel::showChosen()
{
    const int index = m_chooser->currentIndex();
    m_view->setTileset(index < 0 ? std::nullopt : std::optional(m_tilesets.at(index)));
    followPick();
}

void TilesetPanel::chooseFiles(const QString &title, const QString &filter, bool asCollection)
{
    const QStringList paths = QFileDialog::getOpenFileNames(this, title, RecentFiles::lastFolder(), filter);
    if (asCollection) {
        addPictures(paths, true);
        return;
    }
    for (const QString &path : paths)
        add({path});
}

void TilesetPanel::addPictures(const QStringList &paths, bool asCollection)
{
    const QList<Picture> pictures = loadPicturesInOrder(*this, paths);
    if (pictures.isEmpty())
        return;
    if (asCollection)
        addToLevel(collectionTileset(QDir(folderOf(paths.first())).dirName(), pictures));
    else if (const auto tileset = askAboutSheet(this, pictures.first(), m_document.level().tileSize))
        addToLevel(*tileset);
}

void TilesetPanel::addToLevel(Tileset tileset)
{
    const auto known = tileset.path.isEmpty()
                           ? m_tilesets.cend()
                           : std::ranges::find(std::as_const(m_tilesets), tileset.path, &Tileset::path);
    if (known != m_tilesets.cend()) {
        m_chooser->setCurrentIndex(int(known - m_tilesets.cbegin()));
        ask(this, tr("The level uses that tileset file already."), {});
        return;
    }
    const auto exchangeWithFile = [&](Progress &progress) {
        if (tileset.loaded)
            writeFiles({encodeTileset(tileset)});
        Level holder;
        holder.tilesets = {tileset};
        loadReferences(holder, progress);
        tileset = holder.tilesets.first();
    };
    if (!tileset.path.isEmpty()
        && !runTask(this, tr("Adding the tileset…"), tr("The tileset was not added."), exchangeWithFile))
        return;
    m_document.edit(tr("Add Tileset"), [&](Level &level) {
        adoptGridOf(level, tileset);
        addTileset(level, tileset);
    });
    m_chooser->setCurrentIndex(m_chooser->count() - 1);
    if (!tileset.path.isEmpty())
        m_notice->fitLevel();
}
