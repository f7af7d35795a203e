#include "editor/fileactions.h"

#include "document/samples.h"
#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/theme.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "level/capacity.h"
#include "ui_newlevel.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QToolBar>

namespace {

// A number still being typed counts as entered.
void finishTyping()
{
    if (QWidget *focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->window()->setFocus();
    }
}

} // namespace

FileActions::FileActions(Document &document, QWidget &window, QMenu &menu, QToolBar &bar)
    : QObject(&window), m_document(document), m_window(window), m_recent(new RecentFiles(&window))
{
    bar.addAction(
        menu.addAction(icon("new"), tr("&New…"), QKeySequence::New, this, &FileActions::createLevel));
    bar.addAction(
        menu.addAction(icon("open"), tr("&Open…"), QKeySequence::Open, this, &FileActions::chooseAndOpen));
    menu.addMenu(m_recent);
    connect(m_recent, &RecentFiles::chosen, this, &FileActions::open);
    QMenu *sampleMenu = menu.addMenu(tr("Open Sa&mple"));
    for (const Sample &sample : samples())
        sampleMenu->addAction(sample.title, this, [this, path = sample.path] { open(path); });
    menu.addSeparator();
    bar.addAction(menu.addAction(icon("save"), tr("&Save"), QKeySequence::Save, this, &FileActions::save));
    QAction *as = menu.addAction(tr("Save &As…"), QKeySequence::SaveAs, this, &FileActions::saveAs);
    if (as->shortcut().isEmpty()) // Some platforms have none.
        as->setShortcut(tr("Ctrl+Shift+S"));
}

bool FileActions::canOpen(const QString &path)
{
    return isTiledMap(path) || isImportable(path);
}

bool FileActions::open(const QString &path)
{
    return mayDiscard() && load(absolutePath(path));
}

bool FileActions::mayDiscard()
{
    finishTyping();
    if (!m_document.isModified())
        return true;
    const auto answer = ask(&m_window, tr("Save the changes to %1?").arg(m_document.name()), {},
                            {QMessageBox::Save, QMessageBox::Discard, QMessageBox::Cancel});
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::createLevel()
{
    if (!mayDiscard())
        return;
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
    m_document.open(std::move(level), {}, false);
}

void FileActions::chooseAndOpen()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open Level"), RecentFiles::lastFolder(),
                                     tr("Levels (*.tmx *.tmj *.json *.ldtk *.js *.csv);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::load(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    std::optional<Level> level;
    if (isImportable(path))
        level = importLevel(m_window, path);
    else
        runTask(&m_window, tr("Opening %1…").arg(name), tr("%1 could not be opened.").arg(name),
                [&](Progress &progress) { level = loadLevel(path, progress); });
    if (!level)
        return false;
    m_document.open(std::move(*level), path, !isSample(path) && isTiledMap(path));
    if (!isSample(path))
        m_recent->remember(path);
    return true;
}

bool FileActions::save()
{
    finishTyping();
    if (m_document.hasChangedOnDisk()
        && ask(&m_window, tr("%1 has been changed by another program.").arg(m_document.name()),
               tr("Saving replaces those changes. Use Save As to keep both."),
               {QMessageBox::Cancel, QMessageBox::Save})
               != QMessageBox::Save)
        return false;
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileActions::saveAs()
{
    finishTyping();
    if (isSample(m_document.origin()))
        return saveSample();
    const QString &origin = m_document.origin();
    const QDir folder(origin.isEmpty() ? RecentFiles::lastFolder() : folderOf(origin));
    const QStringList filters{tr("Tiled map (*.tmx)"), tr("Tiled JSON map (*.tmj *.json)")};
    QFileDialog dialog(&m_window, tr("Save Level"), folder.path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto chooseFormat = [&](const QString &filter) {
        dialog.setDefaultSuffix(filter == filters[0] ? "tmx" : "tmj");
    };
    connect(&dialog, &QFileDialog::filterSelected, &dialog, chooseFormat);
    dialog.selectNameFilter(filters[isTiledMap(origin) && suffixOf(origin).contains('j')]);
    chooseFormat(dialog.selectedNameFilter());
    dialog.selectFile(isTiledMap(origin) ? m_document.name()
                                         : QFileInfo(m_document.name()).completeBaseName() + ".tmx");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = absolutePath(dialog.selectedFiles().first());
    if (isTiledMap(path))
        return saveTo(path);
    ask(&m_window, tr("The name of a level must end in .tmx, .tmj or .json."), {});
    return saveAs();
}

bool FileActions::saveTo(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const auto attempt = [&](const std::function<void(Progress &)> &work) {
        return runTask(&m_window, tr("Saving %1…").arg(name),
                       tr("%1 was not saved. Your changes are still here.").arg(name), work);
    };
    EncodedLevel encoded;
    if (!attempt([&, level = m_document.level(), stored = m_document.storedLevel()](Progress &progress) {
            encoded = encodeLevel(level, path, progress, &stored);
        }))
        return false;
    if (!encoded.losses.isEmpty()
        && ask(&m_window, tr("The format of %1 cannot hold:").arg(name), bulleted(encoded.losses),
               {QMessageBox::Cancel, QMessageBox::Save})
               != QMessageBox::Save)
        return false;
    if (!attempt([&](Progress &) { writeFiles(encoded.files); }))
        return false;
    finishSaving(path);
    return true;
}

bool FileActions::saveSample()
{
    const QString folder = QFileDialog::getExistingDirectory(
        &m_window, tr("Choose a Folder for the Level and Its Art"), RecentFiles::lastFolder());
    const QString sample = m_document.origin();
    QList<OutputFile> files;
    const auto copy = [&, level = m_document.level()](Progress &) {
        writeFiles(files = sampleCopy(level, sample, absolutePath(folder)));
    };
    if (folder.isEmpty()
        || !runTask(&m_window, tr("Copying the sample…"), tr("The sample was not saved."), copy))
        return false;
    m_document.movePictures(folderOf(sample), folderOf(files.first().path));
    finishSaving(files.first().path);
    return true;
}

void FileActions::finishSaving(const QString &path)
{
    m_document.markSaved(path);
    m_recent->remember(path);
    emit saved();
}
