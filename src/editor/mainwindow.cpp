#include "editor/mainwindow.h"

#include "document/samples.h"
#include "editor/clipboardactions.h"
#include "editor/conflictbar.h"
#include "editor/depthpanel.h"
#include "editor/docktitles.h"
#include "editor/exportactions.h"
#include "editor/fileactions.h"
#include "editor/filedrops.h"
#include "editor/importing.h"
#include "editor/inspector.h"
#include "editor/layerpanel.h"
#include "editor/leveltabs.h"
#include "editor/minimap.h"
#include "editor/missingbar.h"
#include "editor/objectactions.h"
#include "editor/objectlist.h"
#include "editor/playactions.h"
#include "editor/problemspanel.h"
#include "editor/projectpanel.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/recoverydialog.h"
#include "editor/reshapeactions.h"
#include "editor/settingscommands.h"
#include "editor/templateactions.h"
#include "editor/terrainactions.h"
#include "editor/tilesetpanel.h"
#include "editor/toolactions.h"
#include "editor/toolstatus.h"
#include "editor/viewactions.h"
#include "editor/wangpanel.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/parallel.h"
#include "motion/backdrops.h"
#include "ui_mainwindow.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QScreen>
#include <QSettings>

namespace {

constexpr int layoutVersion = 1; // A layout from before the present docks would leave them scattered.

} // namespace

MainWindow::MainWindow() : m_watcher(m_document, [this] { return isBusy(); }), m_recovery(m_document)
{
    Ui::MainWindow ui{};
    ui.setupUi(this);
    auto *missing = new MissingBar(m_document);
    auto *pane = new ScenePane;
    ui.centre->addWidget(new ConflictBar(m_document, m_watcher));
    ui.centre->addWidget(missing);
    ui.centre->addWidget(pane, 1);
    m_view = &pane->view();
    m_workbench = std::make_unique<Workbench>(m_document, *m_view); // First to hear of each edit.
    setFocusProxy(m_view);

    m_files = new FileActions(m_document, m_watcher, *this, *ui.fileMenu, *ui.toolBar);
    ui.fileMenu->addSeparator();
    m_project = new ProjectPanel(m_document, *ui.fileMenu);
    ui.projectDock->setWidget(m_project);
    connect(m_project, &ProjectPanel::levelChosen, m_files, &FileActions::open);
    QMenu &exports = (new ExportActions(m_document, *this, *ui.fileMenu))->menu();
    exports.addSeparator();
    exports.addAction(tr("Export Arrays…"), this, [this] { exportAsArrays(*this, m_document); });
    ui.fileMenu->addAction(missing->locateAction());
    ui.fileMenu->addAction(tr("Recover &Unsaved Work…"), this, [this] {
        if (!offerRecovery(*this, m_document, m_recovery))
            notify(tr("No crash has left any unsaved work."));
    });
    ui.toolBar->addSeparator();
    addHistoryCommands(m_document, *ui.editMenu, *ui.toolBar);
    addLayers(ui);
    addTools(ui);
    addPlay(ui);
    addViewCommands(ui, *pane);
    addDepthAndCheck(ui);
    addWindowCommands(ui);
    titleDocksOnce(*this);

    connect(&m_document, &Document::statusChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::opened, m_view, &SceneView::showStart);
    connect(&m_document, &Document::opened, m_view, qOverload<>(&QWidget::setFocus));
    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { notify(tr("Not done: %1.").arg(reason)); });
    connect(&m_document, &Document::saved, this,
            [this](const QString &path) { notify(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
    connect(&m_watcher, &FileWatcher::reloaded, this, [this](const OpenLevel &level) {
        notify(
            tr("%1 was changed by another program and has been reloaded. Undo goes back.").arg(level.name()));
    });
    connect(&m_recovery, &Recovery::failed, this, [this](const QString &reason) {
        statusBar()->showMessage(tr("Save soon: no recovery copy could be written. %1").arg(reason));
    });
    ui.viewMenu->addSeparator();
    m_tabs = new LevelTabs(*m_workbench, *m_files, *ui.viewMenu);
    ui.centre->insertWidget(0, m_tabs);
    m_files->openBlank();

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.
    restoreState(settings.value("window/state").toByteArray(), layoutVersion);
    addSettingsCommands(*this, *ui.editMenu, *ui.helpMenu);
}

// The parts hold on to the document, so they go first.
MainWindow::~MainWindow()
{
    m_document.disconnect();
    m_layers->tree().disconnect();
    qDeleteAll(findChildren<QDockWidget *>());
    m_workbench.reset();
    delete centralWidget();
    workers()->waitForDone(); // A thumbnail may still be using Qt.
}

bool MainWindow::open(const QString &path)
{
    if (!ProjectPanel::isProjectFile(path))
        return m_files->open(path);
    m_project->reveal();
    return m_project->open(path);
}

// A level that is asked for by name opens without the last session's tabs.
void MainWindow::begin(const QString &path)
{
    const QString project = QSettings().value("session/project").toString();
    if (!ProjectPanel::isProjectFile(path) && QFileInfo::exists(project))
        m_project->open(project);
    const bool resumes =
        path.isEmpty() || (ProjectPanel::isProjectFile(path) && absolutePath(path) == project);
    if (!path.isEmpty())
        open(path);
    if (resumes && !m_tabs->reopen() && m_document.project().path.isEmpty())
        open(firstSample());
    // Also as things change, so that a crash does not forget them.
    connect(&m_document, &Document::statusChanged, this, &MainWindow::remember);
    connect(&m_document, &Document::projectChanged, this, &MainWindow::remember);
    QTimer::singleShot(0, this, [this] { offerRecovery(*this, m_document, m_recovery); });
}

bool MainWindow::isBusy() const
{
    return isTaskRunning() || QApplication::activeModalWidget() || QApplication::activePopupWidget()
           || m_workbench->isBusy();
}

void MainWindow::remember()
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState(layoutVersion));
    settings.setValue("session/project", m_document.project().path);
    m_tabs->remember();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(!isTaskRunning() && m_files->mayQuit());
    remember();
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
    tabifyDockWidget(ui.layersDock, ui.objectsDock);
    tabifyDockWidget(ui.layersDock, ui.projectDock);

    ui.layersDock->raise();
    resizeDocks({ui.layersDock}, {m_inspector->sizeHint().width()}, Qt::Horizontal);
    resizeDocks({ui.layersDock, ui.inspectorDock}, {340, 480}, Qt::Vertical);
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

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    resizeDocks({ui.tilesetsDock}, {190}, Qt::Vertical);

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
    connect(play, &PlayActions::hintChanged, new ToolStatus(*m_workbench, *ui.statusBar),
            &ToolStatus::setOverridingHint);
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
    auto *minimap = new Minimap(m_document, pane);
    ui.centre->addWidget(minimap);
    addSwitch(tr("&Minimap"), {}, minimap, &QWidget::setVisible)->setChecked(true);
}

void MainWindow::addDepthAndCheck(const Ui::MainWindow &ui)
{
    ui.depthDock->setWidget(new DepthPanel(*m_workbench, *ui.layerMenu, *ui.viewMenu));
    ui.problemsDock->setWidget(new ProblemsPanel(*m_workbench, *ui.levelMenu));
    tabifyDockWidget(ui.tilesetsDock, ui.depthDock);
    tabifyDockWidget(ui.tilesetsDock, ui.problemsDock);
    ui.tilesetsDock->raise();
    resizeDocks({ui.tilesetsDock, ui.terrainsDock}, {780, 200}, Qt::Horizontal);
}

void MainWindow::addWindowCommands(const Ui::MainWindow &ui)
{
    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    ui.viewMenu->addSeparator();
    ui.viewMenu->addActions({ui.layersDock->toggleViewAction(), ui.objectsDock->toggleViewAction(),
                             ui.projectDock->toggleViewAction(), ui.inspectorDock->toggleViewAction(),
                             ui.tilesetsDock->toggleViewAction(), ui.terrainsDock->toggleViewAction(),
                             ui.depthDock->toggleViewAction(), ui.problemsDock->toggleViewAction(),
                             ui.paintBar->toggleViewAction(), ui.toolBar->toggleViewAction()});
    ui.helpMenu->addAction(tr("&About Diorama"), this, [this] {
        ask(this, tr("Diorama %1").arg(QCoreApplication::applicationVersion()),
            tr("An editor for side-scrolling levels that shows what the player will see.\nFree under the MIT "
               "licence."));
    });
    ui.helpMenu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::chooseBackdrops()
{

    addBackdropsFrom(
        QFileDialog::getOpenFileNames(this, tr("Add Backdrops"), RecentFiles::lastFolder(), pictureFilter()));
}

void MainWindow::addBackdropsFrom(const QStringList &paths)
{
    const QList<Picture> pictures = loadPicturesInOrder(*this, paths);
    if (pictures.isEmpty())
        return;
    QList<LayerId> added;
    m_document.edit(tr("Add Backdrops"), [&](Level &level) { added = addBackdrops(level, pictures); });
    if (added.isEmpty() || !findLayer(m_document.level(), added.last()))
        return;
    m_layers->tree().select({added.last()});
    if (added.size() > 1)
        m_viewActions->showOffScroll(*m_workbench);
}

void MainWindow::notify(const QString &message)
{
    statusBar()->showMessage(message, 6000);
}

void MainWindow::updateTitle()
{
    // Qt reads [*] as the place for its "modified" mark, and a doubled one as itself.
    setWindowTitle(m_document.name().replace("[*]", "[*][*]") + "[*] — Diorama");
    setWindowModified(m_document.isModified());
}
