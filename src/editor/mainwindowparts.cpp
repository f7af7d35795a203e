// Makes the window's panels and commands, and ties them to each other.

#include "editor/clipboardactions.h"
#include "editor/depthpanel.h"
#include "editor/exportactions.h"
#include "editor/fileactions.h"
#include "editor/filedrops.h"
#include "editor/inspector.h"
#include "editor/keypointer.h"
#include "editor/layerpanel.h"
#include "editor/mainwindow.h"
#include "editor/manual.h"
#include "editor/minimap.h"
#include "editor/missingbar.h"
#include "editor/objectactions.h"
#include "editor/objectlist.h"
#include "editor/panels.h"
#include "editor/playactions.h"
#include "editor/problemspanel.h"
#include "editor/projectpanel.h"
#include "editor/recoverydialog.h"
#include "editor/reshapeactions.h"
#include "editor/templateactions.h"
#include "editor/terrainactions.h"
#include "editor/tilesetpanel.h"
#include "editor/toolactions.h"
#include "editor/toolstatus.h"
#include "editor/viewactions.h"
#include "editor/wangpanel.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "ui_mainwindow.h"

#include <QApplication>
#include <QMessageBox>

void MainWindow::addFiles(const Ui::MainWindow &ui, MissingBar &missing)
{
    m_files = new FileActions(m_document, m_watcher, *this, *ui.fileMenu, *ui.toolBar);
    ui.fileMenu->addSeparator();
    m_project = new ProjectPanel(m_document, *ui.fileMenu);
    ui.projectDock->setWidget(m_project);
    connect(m_project, &ProjectPanel::levelChosen, m_files, &FileActions::open);
    new ExportActions(m_document, *m_view, *ui.fileMenu);
    ui.fileMenu->addAction(missing.locateAction());
    ui.fileMenu->addAction(tr("Recover &Unsaved Work…"), this, [this] {
        if (!offerRecovery(*this, m_document, m_recovery))
            notify(tr("No crash has left any unsaved work."));
    });
    ui.toolBar->addSeparator();
}

void MainWindow::addLayers(const Ui::MainWindow &ui)
{
    Workbench *workbench = m_workbench.get();
    m_layers = new LayerPanel(m_document, *ui.layerMenu);
    LayerTreeView *tree = &m_layers->tree();
    ui.layersDock->setWidget(m_layers);
    connect(m_layers, &LayerPanel::backdropsWanted, this, &MainWindow::chooseBackdrops);
    connect(m_layers, &LayerPanel::refused, this, &MainWindow::notify);
    connect(&m_layers->model(), &LayerModel::soloChanged, workbench, [this] {
        m_workbench->setViewFilter(
            [solo = m_layers->model().solo()](Level &level) { showOnly(level, solo); });
    });
    connect(tree, &LayerTreeView::selectedLayersChanged, workbench,
            [=] { workbench->setLayers(tree->selectedIds(), tree->currentId()); });
    connect(tree, &LayerTreeView::selectedLayersChanged, ui.statusBar, &QStatusBar::clearMessage);
    connect(workbench, &Workbench::layersWanted, tree, &LayerTreeView::select);

    new TerrainActions(*workbench, *this, m_layers->addMenu(), *ui.layerMenu);

    m_inspector = new Inspector(*workbench, *tree, *ui.layerMenu);
    ui.inspectorDock->setWidget(m_inspector);
    connect(m_inspector, &Inspector::notice, this, &MainWindow::notify);
    ui.objectsDock->setWidget(new ObjectListView(*workbench));
}

void MainWindow::addTools(const Ui::MainWindow &ui)
{
    Workbench *workbench = m_workbench.get();
    auto *clipboard = new ClipboardActions(*workbench, *this, *ui.editMenu);
    ui.objectsDock->widget()->addAction(clipboard->deleteAction());
    m_layers->yieldDeleteKeyTo(clipboard->deleteAction());
    new ReshapeActions(*workbench, *this, *ui.levelMenu);
    new ToolActions(*workbench, *ui.toolsMenu, *ui.paintBar, *ui.toolBar);
    ui.toolBar->addSeparator();
    new ObjectActions(*workbench, *ui.objectMenu, *ui.paintBar, ObjectActions::Scope::Level,
                      clipboard->contextActions());
    auto *templates = new TemplateActions(*workbench, *this, *ui.objectMenu);

    ui.toolsMenu->addSeparator();
    auto *tilesets = new TilesetPanel(m_document, *workbench, *ui.toolsMenu);
    ui.tilesetsDock->setWidget(tilesets);
    connect(&m_watcher, &FileWatcher::refreshed, tilesets, &TilesetPanel::followSheets);
    ui.terrainsDock->setWidget(new WangPanel(m_document, *workbench, *ui.toolsMenu));

    ui.toolsMenu->addSeparator();
    new KeyPointer(*workbench, *ui.toolsMenu);

    const auto isPicture = [](const QString &path) { return pictureSuffixes().contains(suffixOf(path)); };
    const auto openAll = [this](const QStringList &paths) {
        for (const QString &path : paths)
            open(path);
    };
    const auto addTilesets = [tilesets](const QStringList &paths) { tilesets->add(paths); };
    new FileDrops(*this, {{ProjectPanel::isProjectFile, openAll},
                          {FileActions::canOpen, openAll},
                          {TilesetPanel::isTilesetFile, addTilesets},
                          {TemplateActions::isTemplateFile,
                           [templates](const QStringList &paths) { templates->take(paths.first()); }},
                          {isPicture, addTilesets, ui.tilesetsDock},
                          {isPicture, [this](const QStringList &paths) { addBackdropsFrom(paths); }}});
}

void MainWindow::addPlay(const Ui::MainWindow &ui)
{
    auto *play = new PlayActions(*m_workbench, *ui.playMenu, *ui.toolBar);
    ui.toolBar->addSeparator();
    m_toolStatus = new ToolStatus(*m_workbench, *ui.statusBar);
    connect(play, &PlayActions::hintChanged, m_toolStatus, &ToolStatus::setOverridingHint);
    connect(play, &PlayActions::tuningWanted, m_inspector, &Inspector::showPlayPage);
    connect(m_inspector, &Inspector::tuningChanged, &play->guides(), &PlayGuides::setTuning);
}

void MainWindow::addViewCommands(const Ui::MainWindow &ui, ScenePane &pane)
{
    m_viewActions = new ViewActions(pane, *ui.viewMenu, *ui.toolBar, *ui.statusBar);
    const auto addSwitch = [&](const QString &text, const QKeySequence &keys, auto *receiver, auto set) {
        QAction *action = ui.viewMenu->addAction(text, keys);
        action->setCheckable(true);
        connect(action, &QAction::toggled, receiver, set);
        return action;
    };
    addSwitch(tr("Gri&d"), tr("G"), m_workbench.get(), &Workbench::setShowsGrid);
    addSwitch(tr("High&light Selected Layers"), tr("H"), m_workbench.get(), &Workbench::setHighlights);
    QAction *minimap = ui.toolBar->addWidget(new Minimap(m_document, pane));
    addSwitch(tr("&Minimap"), {}, minimap, &QAction::setVisible)->setChecked(true);
}

void MainWindow::addPanels(const Ui::MainWindow &ui)
{
    ui.depthDock->setWidget(new DepthPanel(*m_workbench, *ui.layerMenu, *ui.viewMenu));
    ui.problemsDock->setWidget(new ProblemsPanel(*m_workbench, *ui.levelMenu));

    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    const QList side{ui.layersDock, ui.objectsDock, ui.projectDock};
    const QList below{ui.tilesetsDock, ui.terrainsDock, ui.depthDock, ui.problemsDock};
    for (const QList<QDockWidget *> &group : {side, below}) {
        for (QDockWidget *dock : group.mid(1))
            tabifyDockWidget(group.first(), dock);
        group.first()->raise();
    }
    resizeDocks({ui.layersDock}, {m_inspector->sizeHint().width()}, Qt::Horizontal);
    resizeDocks({ui.layersDock, ui.inspectorDock}, {340, 400}, Qt::Vertical);
    resizeDocks({ui.tilesetsDock}, {isScreenSmall() ? 160 : 194}, Qt::Vertical);
    ui.viewMenu->addSeparator();
    m_panels = new Panels(*this, *m_view, side + QList{ui.inspectorDock} + below, *ui.viewMenu);

    // A brush brings the panel that it is filled from.
    connect(m_workbench.get(), &Workbench::toolTaken, this,
            [this, tiles = ui.tilesetsDock, terrains = ui.terrainsDock](Tool::Kind tool) {
                if (tool == Tool::Kind::Terrain)
                    m_panels->swapIn(*terrains, *tiles);
                else if (tool == Tool::Kind::Brush)
                    m_panels->swapIn(*tiles, *terrains);
            });
}

void MainWindow::addWindowCommands(const Ui::MainWindow &ui)
{
    // Whatever is done to a level shows it.
    const auto leaveStartPage = [this] { setOnStartPage(false); };
    connect(&m_document, &Document::leaving, this, leaveStartPage);
    connect(&m_document, &Document::changed, this, leaveStartPage);
    connect(m_files, &FileActions::turnedTo, this, leaveStartPage);
    for (const QMenu *menu :
         {ui.viewMenu, ui.levelMenu, ui.layerMenu, ui.toolsMenu, ui.objectMenu, ui.playMenu})
        connect(menu, &QMenu::triggered, this, leaveStartPage);
    connect(m_files, &FileActions::lastClosed, this, [this] { setOnStartPage(true); });

    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("Start Pa&ge"), this, [this] { setOnStartPage(!m_isOnStartPage); });
    ui.fileMenu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);

    ui.helpMenu->addAction(tr("&Manual"), tr("F1"), this, [this] { showManual(*this); });
    ui.helpMenu->addAction(tr("&About Diorama"), this, [this] {
        QMessageBox::about(this, QCoreApplication::applicationName(),
                           tr("Diorama %1").arg(QCoreApplication::applicationVersion()) + "\n\n"
                               + tr("An editor for side-scrolling levels that shows what the player will "
                                    "see.\nFree under the MIT "
                                    "licence."));
    });
    ui.helpMenu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}
