#include "editor/mainwindow.h"

#include "editor/fileactions.h"
#include "editor/importing.h"
#include "editor/layerform.h"
#include "editor/layerpanel.h"
#include "editor/levelform.h"
#include "editor/missingbar.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "editor/viewactions.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "motion/backdrops.h"
#include "ui_mainwindow.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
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
    setFocusProxy(m_view);

    m_files = new FileActions(m_document, *this, *ui.fileMenu, *ui.toolBar);
    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("&Export Arrays…"), this, [this] { exportAsArrays(*this, m_document); });
    ui.fileMenu->addAction(missing->locateAction());
    addEditCommands(ui);
    m_viewActions = new ViewActions(*pane, *ui.viewMenu, *ui.toolBar, *ui.statusBar);
    addDocks(ui);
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
        resize(size().boundedTo(screen()->availableSize()));
    restoreState(settings.value("window/state").toByteArray());
}

// The parts hold on to the document, so they go first.
MainWindow::~MainWindow()
{
    m_document.disconnect();
    qDeleteAll(findChildren<QDockWidget *>());
    delete centralWidget();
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
    const auto isUseful = [](const QString &path) { return FileActions::canOpen(path) || isPicture(path); };
    if (std::ranges::any_of(droppedFiles(*event), isUseful)) {
        event->setDropAction(Qt::CopyAction); // Never a move, which would have the source delete the files.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Afterwards, so that a dialog does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event)]() mutable {
        if (const auto level = std::ranges::find_if(paths, &FileActions::canOpen); level != paths.end()) {
            open(*level);
        } else {
            paths.removeIf(std::not_fn(isPicture));
            addBackdropsFrom(paths);
        }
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
    ui.editMenu->addAction(tr("&Paste Arrays as Layers…"), QKeySequence::Paste, this,
                           [this] { pasteArrays(*this, m_document); });
    ui.toolBar->addSeparator();
    ui.toolBar->addActions({undo, redo});
    ui.toolBar->addSeparator();
}

void MainWindow::addDocks(const Ui::MainWindow &ui)
{
    m_layers = new LayerPanel(m_document, *ui.layerMenu);
    ui.layersDock->setWidget(m_layers);
    connect(m_layers, &LayerPanel::backdropsWanted, this, &MainWindow::chooseBackdrops);
    connect(&m_layers->model(), &LayerModel::shownLevelChanged, m_view,
            [this] { m_view->setLevel(m_layers->model().shownLevel()); });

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

    const int width = std::max(300, layerForm->sizeHint().width() + 20);
    resizeDocks({ui.layersDock}, {width}, Qt::Horizontal);
    resizeDocks({ui.layersDock, ui.inspectorDock}, {360, layerForm->sizeHint().height() + 60}, Qt::Vertical);
}

void MainWindow::addWindowCommands(const Ui::MainWindow &ui)
{
    ui.fileMenu->addSeparator();
    ui.fileMenu->addAction(tr("&Quit"), QKeySequence::Quit, this, &QWidget::close);
    ui.viewMenu->addSeparator();
    ui.viewMenu->addActions({ui.layersDock->toggleViewAction(), ui.inspectorDock->toggleViewAction(),
                             ui.toolBar->toggleViewAction()});
    ui.helpMenu->addAction(tr("&About Diorama"), this, [this] {
        ask(this, QMessageBox::Information, tr("Diorama %1").arg(QCoreApplication::applicationVersion()),
            tr("An editor for side-scrolling levels that shows what the player will see.\nFree under the MIT "
               "licence."));
    });
    ui.helpMenu->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);

    auto *hint = new QLabel(
        tr("Scroll with the middle button, Space+drag or the arrow keys. Drop pictures to add backdrops."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    ui.statusBar->addWidget(hint, 1);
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
