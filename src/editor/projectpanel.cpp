#include "editor/projectpanel.h"

#include "editor/fieldtext.h"
#include "editor/projectlist.h"
#include "editor/projectpack.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "formats/paths.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

ProjectPanel::ProjectPanel(Document &document, QMenu &fileMenu)
    : m_document(document), m_watcher(document), m_menu(fileMenu.addMenu(tr("Pro&ject"))), m_bar(new QWidget),
      m_filter(new QLineEdit), m_warning(new QLabel), m_list(new ProjectList(document)),
      m_empty(newScrollArea(new QWidget)), m_hint(new QLabel), m_new(new QPushButton(tr("New Project…"))),
      m_open(new QPushButton(tr("Open Project…"))), m_add(new QPushButton(tr("Add Folder…")))
{
    addCommands(fileMenu);
    layOut();
    connect(m_new, &QPushButton::clicked, this, &ProjectPanel::create);
    connect(m_open, &QPushButton::clicked, this, &ProjectPanel::chooseAndOpen);
    connect(m_add, &QPushButton::clicked, this, &ProjectPanel::addFolder);
    connect(&m_watcher, &ProjectWatcher::changed, this, &ProjectPanel::present);
    connect(m_filter, &QLineEdit::textChanged, this, &ProjectPanel::present);
    connect(m_filter, &QLineEdit::returnPressed, m_list, &ProjectList::chooseCurrent);
    connect(m_list, &ProjectList::chosen, this, &ProjectPanel::levelChosen);
    connect(m_list, &ProjectList::typed, this, [this](const QString &text) {
        m_filter->setFocus();
        m_filter->end(false);
        text == u"\b" ? m_filter->backspace() : m_filter->insert(text);
    });
    present();
}

void ProjectPanel::addCommands(QMenu &fileMenu)
{
    m_menu->addAction(tr("&New Project…"), this, &ProjectPanel::create);
    m_menu->addAction(tr("&Open Project…"), this, &ProjectPanel::chooseAndOpen);
    m_needProject << m_menu->addAction(tr("&Close Project"), this, [this] { m_document.setProject({}); });
    m_menu->addSeparator();
    m_needProject << m_menu->addAction(tr("&Add Folder…"), this, &ProjectPanel::addFolder);
    m_removal = m_menu->addMenu(tr("&Remove Folder"));
    connect(m_removal, &QMenu::aboutToShow, this, &ProjectPanel::listFolders);
    m_needProject << m_menu->addAction(tr("Re&fresh Levels"), this, [this] {
        m_list->previews().clear();
        m_watcher.refresh();
    });
    fileMenu.addAction(tr("Pac&k…"), this, [this] { packCurrentLevel(*window(), m_document); });
}

void ProjectPanel::layOut()
{
    m_filter->setObjectName("projectFilter");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    auto *more = new QToolButton;
    more->setIcon(icon("more"));
    more->setAutoRaise(true);
    more->setToolTip(tr("Project commands"));
    more->setAccessibleName(more->toolTip());
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    auto *bar = new QHBoxLayout(m_bar);
    bar->setContentsMargins(4, 4, 2, 4);
    bar->setSpacing(2);
    bar->addWidget(m_filter);
    bar->addWidget(more);

    for (QLabel *label : {m_warning, m_hint}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // A path must not widen the dock.
    }
    m_warning->setObjectName("projectWarning");
    m_warning->setForegroundRole(QPalette::Link);
    m_warning->setContentsMargins(6, 0, 6, 4);
    m_hint->setObjectName("projectHint");
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    m_hint->setAlignment(Qt::AlignCenter);
    auto *buttons = new QVBoxLayout;
    buttons->setAlignment(Qt::AlignHCenter);
    buttons->setSpacing(4);
    for (QPushButton *button : {m_new, m_open, m_add})
        buttons->addWidget(button);
    auto *empty = new QVBoxLayout(m_empty->widget());
    empty->setSpacing(10);
    empty->addStretch();
    empty->addWidget(m_hint);
    empty->addLayout(buttons);
    empty->addStretch();

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_warning);
    column->addWidget(m_list, 1);
    column->addWidget(m_empty, 1);
}

bool ProjectPanel::isProjectFile(const QString &path)
{
    return suffixOf(path) == QLatin1String(projectSuffix);
}

bool ProjectPanel::open(const QString &path)
{
    return load(path, tr("%1 could not be opened."), [] {});
}

void ProjectPanel::reveal()
{
    raiseDockOf(*this);
}

// `failure` has a place for the file's name.
bool ProjectPanel::load(const QString &path, const QString &failure, const std::function<void()> &prepare)
{
    const QString name = QFileInfo(path).fileName();
    Project project;
    if (!runTask(window(), tr("Opening %1…").arg(name), failure.arg(name), [&, path](Progress &) {
            prepare();
            project = readProject(path);
        }))
        return false;
    if (project.path != m_document.project().path)
        m_filter->clear();
    m_document.setProject(project);
    return true;
}

QString ProjectPanel::askForFolder(const QString &title)
{
    const QString &path = m_document.project().path;
    const QString folder = QFileDialog::getExistingDirectory(
        window(), title, path.isEmpty() ? RecentFiles::lastFolder() : folderOf(path));
    return folder.isEmpty() ? folder : absolutePath(folder);
}

void ProjectPanel::create()
{
    const QString folder = askForFolder(tr("Make a Project of a Folder"));
    if (folder.isEmpty())
        return;
    const QString name = QDir(folder).isRoot() ? "project" : QDir(folder).dirName();
    const QString path = QDir(folder).filePath(name + '.' + projectSuffix);
    if (QFileInfo::exists(path) ? open(path)
                                : load(path, tr("%1 could not be made."), [&] { createProject(path); }))
        reveal();
}

void ProjectPanel::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(window(), tr("Open Project"), RecentFiles::lastFolder(),
                                                      tr("Tiled projects (*.%1)").arg(projectSuffix));
    if (!path.isEmpty() && open(path))
        reveal();
}

void ProjectPanel::addFolder()
{
    const QString path = m_document.project().path;
    const QString folder = askForFolder(tr("Add a Folder to the Project"));
    if (!folder.isEmpty()
        && load(path, tr("%1 could not be changed."), [&] { addProjectFolder(path, folder); }))
        reveal();
}

void ProjectPanel::listFolders()
{
    m_removal->clear();
    const QString path = m_document.project().path;
    for (const QString &folder : m_document.project().folders) {
        m_removal->addAction(menuText(QDir::toNativeSeparators(folder)), this, [=, this] {
            load(path, tr("%1 could not be changed."), [&] { removeProjectFolder(path, folder); });
        });
    }
}

// What the filter leaves unused.
void ProjectPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Down && m_filter->hasFocus()) {
        m_list->setCurrentRow(std::max(0, m_list->currentRow()));
        m_list->setFocus();
    } else if (event->key() == Qt::Key_Escape) {
        m_filter->clear();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ProjectPanel::present()
{
    const Project &project = m_document.project();
    const bool isOpen = !project.path.isEmpty();
    const ProjectScan scan = m_watcher.scan().value_or(ProjectScan());
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    QList<ProjectLevel> levels = scan.levels;
    levels.removeIf([&](const ProjectLevel &level) {
        const QString text = level.place + level.path.sliced(level.path.lastIndexOf('/'));
        return !std::ranges::all_of(
            words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    m_list->setLevels(levels);

    QStringList warnings;
    if (!m_watcher.fault().isEmpty())
        warnings << m_watcher.fault().remove(QDir::toNativeSeparators(folderOf(project.path) + '/'));
    QStringList missing;
    for (const QString &folder : scan.missing.mid(0, 5))
        missing << QDir::toNativeSeparators(storedPath(folderOf(project.path), folder));
    if (!missing.isEmpty())
        warnings << tr("Not found: %1").arg(missing.join(", "));
    if (scan.isCutShort)
        warnings << tr("The folders hold too many files to look at them all.");
    m_warning->setText(warnings.join('\n'));
    m_warning->setVisible(!warnings.isEmpty());

    m_filter->setPlaceholderText(tr("Find a level in %1").arg(QFileInfo(project.path).completeBaseName()));
    m_hint->setText(hint());
    m_bar->setVisible(isOpen);
    m_list->setVisible(!levels.isEmpty());
    m_empty->setVisible(levels.isEmpty());
    m_new->setVisible(!isOpen);
    m_open->setVisible(!isOpen);
    m_add->setVisible(m_watcher.scan() && scan.levels.isEmpty());
    for (QAction *action : std::as_const(m_needProject))
        action->setEnabled(isOpen);
    m_removal->setEnabled(!project.folders.isEmpty());
}

QString ProjectPanel::hint() const
{
    const std::optional<ProjectScan> &scan = m_watcher.scan();
    if (m_document.project().path.isEmpty())
        return tr(
            "A project lists your game's levels here, and brings its enums and classes to the inspector.");
    if (!scan)
        return tr("Looking for levels…");
    return scan->levels.isEmpty()
               ? tr("No levels yet. Save one in the project's folders, or add a folder that has some.")
               : tr("No level matches.");
}
