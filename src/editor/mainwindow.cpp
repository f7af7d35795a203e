#include "editor/mainwindow.h"

#include "editor/backdropremark.h"
#include "editor/clipboardactions.h"
#include "editor/conflictbar.h"
#include "editor/fileactions.h"
#include "editor/importing.h"
#include "editor/layerpanel.h"
#include "editor/leveltabs.h"
#include "editor/missingbar.h"
#include "editor/panels.h"
#include "editor/projectpanel.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/recoverydialog.h"
#include "editor/settingscommands.h"
#include "editor/startpage.h"
#include "editor/toolstatus.h"
#include "editor/viewactions.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/parallel.h"
#include "motion/backdrops.h"
#include "scene/scenepane.h"
#include "ui_mainwindow.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileDialog>
#include <QLabel>
#include <QScreen>
#include <QSettings>

namespace {

QSize roomOnScreen(const QWidget &window)
{
    constexpr QSize frame(16, 48);
    return window.screen()->availableSize() - frame;
}

} // namespace

MainWindow::MainWindow() : m_watcher(m_document, [this] { return isBusy(); }), m_recovery(m_document)
{
    Ui::MainWindow ui{};
    ui.setupUi(this);
    auto *missing = new MissingBar(m_document);
    auto *pane = new ScenePane;
    m_editing = new QWidget;
    ui.centre->addWidget(m_editing);
    auto *column = new QVBoxLayout(m_editing);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new ConflictBar(m_document, m_watcher));
    column->addWidget(missing);
    column->addWidget(pane, 1);
    m_view = &pane->view();
    m_workbench = std::make_unique<Workbench>(m_document, *m_view); // First to hear of each edit.
    setFocusProxy(m_view);

    addFiles(ui, *missing);
    addHistoryCommands(m_document, *ui.editMenu, *ui.toolBar);
    addLayers(ui);
    addTools(ui);
    addPlay(ui);
    addViewCommands(ui, *pane);
    addPanels(ui);
    addWindowCommands(ui);
    reportEvents();

    connect(&m_document, &Document::opened, m_view, &SceneView::showStart);
    connect(&m_document, &Document::opened, m_view, qOverload<>(&QWidget::setFocus));
    ui.viewMenu->addSeparator();
    m_tabs = new LevelTabs(*m_workbench, *m_files, *ui.viewMenu);
    column->insertWidget(0, m_tabs);
    m_files->openBlank();
    connect(&m_document, &Document::statusChanged, this, &MainWindow::updateTitle); // The blank is not named.

    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()) && isScreenSmall()) {
        resize(size().boundedTo(roomOnScreen(*this)));
        setWindowState(Qt::WindowMaximized);
    }
    m_panels->restore();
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
    workers()->waitForDone();
    backgroundWorkers()->waitForDone(); // A thumbnail may still be using Qt.
}

bool MainWindow::open(const QString &path)
{
    if (!ProjectPanel::isProjectFile(path))
        return m_files->open(path);
    setOnStartPage(false);
    m_project->reveal();
    return m_project->open(path);
}

// A level that is asked for by name opens without the last session's tabs.
void MainWindow::begin(const QString &path, const LevelLoader &load)
{
    const QString project = QSettings().value("session/project").toString();
    if (!ProjectPanel::isProjectFile(path) && QFileInfo::exists(project))
        m_project->open(project);
    const bool resumes =
        path.isEmpty() || (ProjectPanel::isProjectFile(path) && absolutePath(path) == project);
    bool hasWork = !path.isEmpty() && (isTiledMap(path) ? m_files->openWith(load, path) : open(path));
    if (resumes)
        hasWork |= m_tabs->reopen() || !m_document.project().path.isEmpty();
    setOnStartPage(!hasWork);
    updateTitle();
    // Also as things change, so that a crash does not forget them.
    connect(&m_document, &Document::statusChanged, this, &MainWindow::remember);
    connect(&m_document, &Document::projectChanged, this, &MainWindow::remember);
    QTimer::singleShot(0, this, [this] { offerRecovery(*this, m_document, m_recovery); });
}

bool MainWindow::isScreenSmall() const
{
    return size().boundedTo(roomOnScreen(*this)) != size();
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
    settings.setValue("session/project", m_document.project().path);
    m_panels->remember();
    m_tabs->remember();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(!isTaskRunning() && m_files->mayQuit());
    remember();
}

// Esc that a panel has no use for leads back to the scene.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    setOnStartPage(false);
    m_view->setFocus();
}

void MainWindow::setOnStartPage(bool isOn)
{
    if (std::exchange(m_isOnStartPage, isOn) == isOn)
        return;
    if (!m_startPage) {
        m_startPage = new StartPage(m_document, *m_files);
        centralWidget()->layout()->addWidget(m_startPage);
    }
    m_editing->setHidden(isOn);
    m_startPage->setVisible(isOn);
    m_panels->setAway(isOn);
    m_viewActions->readout().setHidden(isOn);
    m_toolStatus->setOverridingHint(isOn ? tr("Every new level and sample can be played at once with F5. You "
                                              "can also drop levels and pictures here.")
                                         : QString());
    setFocusProxy(isOn ? static_cast<QWidget *>(m_startPage) : m_view);
    setFocus();
    updateTitle();
}

void MainWindow::reportEvents()
{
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
    statusBar()->showMessage(remarkOnBackdrops(m_document.level(), added, m_view->camera().centre()), 12000);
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
    setWindowTitle(m_isOnStartPage ? "Diorama[*]"
                                   : m_document.name().replace("[*]", "[*][*]") + "[*] — Diorama");
    setWindowModified(m_document.isModified());
}
