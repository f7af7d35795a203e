#include "editor/mainwindow.h"

#include "editor/clipboardactions.h"
#include "editor/fileactions.h"
#include "editor/importing.h"
#include "editor/layerform.h"
#include "editor/layerpanel.h"
#include "editor/levelform.h"
#include "editor/missingbar.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "editor/tilesetpanel.h"
#include "editor/toolactions.h"
#include "editor/viewactions.h"
#include "editor/wangpanel.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/parallel.h"
#include "motion/backdrops.h"
#include "ui_mainwindow.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace {

QStringList droppedFiles(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

bool isPicture(const QString &path)
{
    return pictureSuffixes().contains(suffixOf(path));
}

} // namespace

MainWindow::MainWindow()
{
    Ui::MainWindow ui{};
    ui.setupUi(this);
    auto *missing = new MissingBar(m_document);
    auto *pane = new ScenePane;
    ui.centre->addWidget(missing);
    ui.centre->addWidget(pane, 1);
    m_view = &pane->view();
    m_workbench = std::make_unique<Workbench>(m_document, *m_view); // First to hear of each edit.
    setFocusProxy(m_view);

    m_files = new FileActions(m_document, *this, *ui.fileMenu, *ui.toolBar);
    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("&Export Arrays…"), this, [this] { exportAsArrays(*this, m_document); });
    ui.fileMenu->addAction(missing->locateAction());
    addEditCommands(ui);
    m_viewActions = new ViewActions(*pane, *ui.viewMenu, *ui.toolBar, *ui.statusBar);
    addDocks(ui);
    addPainting(ui);
    addWindowCommands(ui);

    connect(&m_document, &Document::statusChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::opened, m_view, &SceneView::showStart);
    connect(&m_document, &Document::opened, m_view, qOverload<>(&QWidget::setFocus));
    connect(&m_document, &Document::refused, this,
            [this](const QString &reason) { notify(tr("Not done: %1.").arg(reason)); });
    connect(m_files, &FileActions::saved, this,
            [this] { notify(tr("Saved %1").arg(QDir::toNativeSeparators(m_document.path()))); });
    m_document.open(blankLevel({120, 15}, {32, 32}, tr("Ground")), {}, false);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(size().boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.
    restoreState(settings.value("window/state").toByteArray());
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
    return m_files->open(path);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(!isTaskRunning() && m_files->mayDiscard());
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const auto isUseful = [](const QString &path) {
        return FileActions::canOpen(path) || isPicture(path) || TilesetPanel::isTilesetFile(path);
    };
    if (std::ranges::any_of(droppedFiles(*event), isUseful)) {
        event->setDropAction(Qt::CopyAction); // Never a move, which would have the source delete the files.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QWidget *target = childAt(event->position().toPoint());
    const bool onTilesets = target && m_tilesets->parentWidget()->isAncestorOf(target);
    // Afterwards, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, onTilesets, paths = droppedFiles(*event)]() mutable {
        if (const auto level = std::ranges::find_if(paths, &FileActions::canOpen); level != paths.end()) {
            open(*level);
            return;
        }
        const bool hasTileset = std::ranges::any_of(paths, &TilesetPanel::isTilesetFile);
        paths.removeIf([&](const QString &path) {
            return hasTileset ? !TilesetPanel::isTilesetFile(path) : !isPicture(path);
        });
        if (onTilesets || hasTileset)
            m_tilesets->add(paths);
        else
            addBackdropsFrom(paths);
    });
}

void MainWindow::addEditCommands(const Ui::MainWindow &ui)
{
    QAction *undo = m_document.history().createUndoAction(this);
    undo->setIcon(icon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction *redo = m_document.history().createRedoAction(this);
    redo->setIcon(icon("redo"));
    redo->setShortcuts(QKeySequence::Redo);
    ui.editMenu->addActions({undo, redo});
    ui.editMenu->addSeparator();
    auto *clipboard = new ClipboardActions(m_document, *m_workbench, *this, *ui.editMenu);
    connect(clipboard, &ClipboardActions::layersPasted, this,
            [this] { m_layers->tree().select({m_document.level().layers.last().id}); });
    ui.toolBar->addSeparator();
    ui.toolBar->addActions({undo, redo});
    ui.toolBar->addSeparator();
}

void MainWindow::addPainting(const Ui::MainWindow &ui)
{
    Workbench *workbench = m_workbench.get();
    connect(&m_layers->model(), &LayerModel::soloChanged, workbench, [this] {
        m_workbench->setViewFilter(
            [solo = m_layers->model().solo()](Level &level) { showOnly(level, solo); });
    });
    connect(&m_layers->tree(), &LayerTreeView::selectedLayersChanged, workbench,
            [this] { m_workbench->setLayers(m_layers->tree().selectedIds(), m_layers->tree().currentId()); });
    connect(&m_layers->tree(), &LayerTreeView::selectedLayersChanged, ui.statusBar,
            &QStatusBar::clearMessage);
    connect(workbench, &Workbench::refused, this, &MainWindow::notify);
    new ToolActions(m_document, *workbench, *this, *ui.toolsMenu, *ui.paintBar);

    const auto addSwitch = [&](const QString &text, const QKeySequence &keys, void (Workbench::*set)(bool)) {
        QAction *action = ui.viewMenu->addAction(text, keys);
        action->setCheckable(true);
        connect(action, &QAction::toggled, workbench, set);
    };
    addSwitch(tr("Gri&d"), tr("G"), &Workbench::setShowsGrid);
    addSwitch(tr("High&light Selected Layers"), tr("H"), &Workbench::setHighlights);

    ui.toolsMenu->addSeparator();
    m_tilesets = new TilesetPanel(m_document, *workbench, *ui.toolsMenu);
    ui.tilesetsDock->setWidget(m_tilesets);
    ui.terrainsDock->setWidget(new WangPanel(m_document, *workbench, *ui.toolsMenu));
    resizeDocks({ui.tilesetsDock, ui.terrainsDock}, {4, 1}, Qt::Horizontal);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    resizeDocks({ui.tilesetsDock}, {190}, Qt::Vertical);
}

void MainWindow::addDocks(const Ui::MainWindow &ui)
{
    m_layers = new LayerPanel(m_document, *ui.layerMenu);
    ui.layersDock->setWidget(m_layers);
    connect(m_layers, &LayerPanel::backdropsWanted, this, &MainWindow::chooseBackdrops);
    connect(m_layers, &LayerPanel::refused, this, &MainWindow::notify);

    auto *layerForm = new LayerForm(m_document, m_view->camera());
    ui.layerPage->setWidget(layerForm);
    connect(&m_layers->tree(), &LayerTreeView::selectedLayersChanged, layerForm,
            [this, layerForm] { layerForm->setLayers(m_layers->tree().selectedIds()); });
    connect(&m_layers->tree(), &QAbstractItemView::pressed, ui.pages,
            [pages = ui.pages] { pages->setCurrentIndex(0); });
    ui.layerMenu->addSeparator();
    ui.layerMenu->addAction(icon("align-top"), tr("To &Top of Screen"), layerForm,
                            [=] { layerForm->align(ScreenEdge::Top); });
    ui.layerMenu->addAction(icon("align-bottom"), tr("To &Bottom of Screen"), layerForm,
                            [=] { layerForm->align(ScreenEdge::Bottom); });

    auto *levelForm = new LevelForm(m_document);
    ui.levelPage->setWidget(levelForm);
    connect(levelForm, &LevelForm::tilesCut, this,
            [this] { notify(tr("Tiles outside the new size were removed. Undo brings them back.")); });

    const int width = std::max(320, layerForm->sizeHint().width() + 20);
    resizeDocks({ui.layersDock}, {width}, Qt::Horizontal);
    resizeDocks({ui.layersDock, ui.inspectorDock}, {300, layerForm->sizeHint().height() + 60}, Qt::Vertical);
}

void MainWindow::addWindowCommands(const Ui::MainWindow &ui)
{
    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    ui.viewMenu->addSeparator();
    ui.viewMenu->addActions({ui.layersDock->toggleViewAction(), ui.inspectorDock->toggleViewAction(),
                             ui.tilesetsDock->toggleViewAction(), ui.terrainsDock->toggleViewAction(),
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
    const QString filter = tr("Pictures (%1)").arg("*." + pictureSuffixes().join(" *."));
    addBackdropsFrom(
        QFileDialog::getOpenFileNames(this, tr("Add Backdrops"), RecentFiles::lastFolder(), filter));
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
        m_viewActions->setAutoScroll(true);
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
