#include "editor/fileactions.h"

#include "document/samples.h"
#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "editor/widgets.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "level/capacity.h"
#include "ui_newlevel.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

FileActions::FileActions(Document &document, FileWatcher &watcher, QWidget &window, QMenu &menu,
                         QToolBar &bar)
    : QObject(&window), m_document(document), m_window(window), m_saver(document, watcher, window),
      m_recent(new RecentFiles(&window))
{
    addNewCommands(menu, bar);
    bar.addAction(
        menu.addAction(icon("open"), tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseAndOpen));
    menu.addMenu(m_recent);
    connect(m_recent, &RecentFiles::chosen, this, &FileActions::open);
    QMenu *sampleMenu = menu.addMenu(tr("Open Sa&mple"));
    for (const Sample &sample : samples())
        sampleMenu->addAction(sample.title, this, [this, path = sample.path] { open(path); });
    menu.addSeparator();
    bar.addAction(
        menu.addAction(icon("save"), tr("&Save"), QKeySequence::Save, this, [this] { m_saver.save(); }));
    QAction *as = menu.addAction(tr("Save &As…"), QKeySequence::SaveAs, this, [this] { m_saver.saveAs(); });
    if (as->shortcut().isEmpty()) // Some platforms have none.
        as->setShortcut(tr("Ctrl+Shift+S"));
    menu.addAction(tr("Sa&ve All"), tr("Ctrl+Alt+S"), this, &FileActions::saveAll);
    menu.addAction(tr("&Close"), this, [this] { close(m_document.current()); })
        ->setShortcuts(QKeySequence::Close);
    connect(&document, &Document::saved, m_recent, &RecentFiles::remember);
}

void FileActions::addNewCommands(QMenu &menu, QToolBar &bar)
{
    QMenu *kinds = menu.addMenu(icon("new"), tr("&New"));
    for (const Preset preset : presets)
        kinds->addAction(presetTitle(preset), this, [this, preset] { createFrom(preset); });
    kinds->addSeparator();
    kinds->addAction(tr("&Empty Level…"), QKeySequence::New, this, &FileActions::createEmpty);
    bar.addAction(kinds->menuAction());
    buttonOf(bar, kinds->menuAction()).setPopupMode(QToolButton::InstantPopup);
}

bool FileActions::canOpen(const QString &path)
{
    return isTiledMap(path) || isImportable(path);
}

bool FileActions::openWith(const LevelLoader &load, const QString &given)
{
    finishTyping();
    const QString path = absolutePath(given);
    if (OpenLevel *known = isTiledMap(path) ? m_document.levelFrom(path) : nullptr) {
        m_document.setCurrent(*known);
        emit turnedTo();
        return true;
    }
    const QString name = QFileInfo(path).fileName();
    std::optional<Level> level;
    if (isImportable(path))
        level = importLevel(m_window, path);
    else
        runTask(&m_window, tr("Opening %1…").arg(name), tr("%1 could not be opened.").arg(name),
                [&](Progress &progress) { level = load(path, progress); });
    if (!level)
        return false;
    m_document.open(std::move(*level), path, !isSample(path) && isTiledMap(path));
    if (!isSample(path))
        m_recent->remember(path);
    return true;
}

void FileActions::openBlank()
{
    m_document.open(blankLevel({120, 15}, {32, 32}, tr("Ground")), {}, false);
}

bool FileActions::close(OpenLevel &level)
{
    const QPointer<OpenLevel> closing(&level);
    if (!mayDiscard(level))
        return false;
    const bool isLast = m_document.levels().size() == 1;
    if (isLast)
        openBlank();
    if (closing)
        m_document.close(level);
    if (isLast)
        emit lastClosed();
    return true;
}

bool FileActions::mayQuit()
{
    return std::ranges::all_of(m_document.levels(), [&](OpenLevel *level) { return mayDiscard(*level); });
}

void FileActions::createFrom(Preset preset)
{
    finishTyping();
    Level level;
    if (runTask(&m_window, tr("Opening %1…").arg(presetTitle(preset)), tr("The level could not be made."),
                [&](Progress &) { level = presetLevel(preset); }))
        m_document.open(std::move(level), {}, false);
}

void FileActions::createEmpty()
{
    QDialog dialog(&m_window);
    Ui::NewLevel ui{};
    ui.setupUi(&dialog);
    const auto check = [&] {
        ui.buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(qint64(ui.columns->value()) * ui.rows->value() <= capacity::cells);
    };
    connect(ui.columns, &QSpinBox::valueChanged, &dialog, check);
    connect(ui.rows, &QSpinBox::valueChanged, &dialog, check);
    if (dialog.exec() != QDialog::Accepted)
        return;
    Level level = blankLevel({ui.columns->value(), ui.rows->value()},
                             {ui.tileWidth->value(), ui.tileHeight->value()}, tr("Ground"));
    level.view = {ui.viewWidth->value(), ui.viewHeight->value()};
    level.orientation = Orientation(ui.orientation->currentIndex());
    level.hexSide = level.orientation == Orientation::Hexagonal ? level.tileSize.height() / 2 : 0;
    level.infinite = ui.infinite->isChecked();
    m_document.open(std::move(level), {}, false);
}

void FileActions::chooseAndOpen()
{
    for (const QString &path :
         QFileDialog::getOpenFileNames(&m_window, tr("Open Levels"), RecentFiles::lastFolder(),
                                       tr("Levels (*.tmx *.tmj *.json *.ldtk *.js *.csv);;All files (*)")))
        open(path);
}

// A level that is not saved stays in view.
void FileActions::saveAll()
{
    finishTyping();
    OpenLevel &first = m_document.current();
    for (OpenLevel *level : m_document.levels()) {
        if (!level->isModified())
            continue;
        m_document.setCurrent(*level);
        if (!m_saver.save())
            return;
    }
    m_document.setCurrent(first);
}

bool FileActions::mayDiscard(OpenLevel &level)
{
    finishTyping();
    if (!level.isModified())
        return true;
    m_document.setCurrent(level);
    const auto answer = ask(&m_window, tr("Save the changes to %1?").arg(level.name()), {},
                            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel},
                            {{QMessageBox::Discard, tr("Don't Save")}});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && m_saver.save());
}
