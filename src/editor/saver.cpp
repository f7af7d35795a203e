#include "editor/saver.h"

#include "document/samples.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "formats/sourcefile.h"
#include "level/references.h"
#include "level/repoint.h"

#include <QApplication>
#include <QFileDialog>

namespace {

QStringList filesGoneFromDisk(Level level)
{
    QStringList paths;
    forEachNeededFile(level, [&](const QString &path, bool isKnownMissing) {
        if (!isKnownMissing && !QFileInfo::exists(path))
            paths << QDir::toNativeSeparators(path);
    });
    paths.removeDuplicates();
    return paths;
}

// The pictures that a level has from the samples, on their way to folders of its own beside its file.
struct BorrowedArt
{
    QMap<QString, QString> folders; // From, to.
    QMap<QString, QString> files;

    BorrowedArt(Level level, const QFileInfo &levelFile)
    {
        const QString stem = levelFile.dir().filePath(levelFile.completeBaseName()) + "-art";
        int number = 1;
        forEachPicture(level, [&](const Picture &picture) {
            if (!isSample(picture.path))
                return;
            QString &target = folders[folderOf(picture.path)];
            for (; target.isEmpty() || QFileInfo::exists(target); ++number)
                target = number == 1 ? stem : stem + '-' + QString::number(number);
            files[picture.path] = target + '/' + QFileInfo(picture.path).fileName();
        });
    }

    Level repointed(Level level) const
    {
        for (const auto &[from, to] : folders.asKeyValueRange())
            repointPictures(level, from, to);
        return level;
    }

    QList<OutputFile> copies() const // Makes their folders.
    {
        QList<OutputFile> all;
        for (const auto &[from, to] : files.asKeyValueRange()) {
            QDir().mkpath(folderOf(to));
            all.append({to, {readBytes(from)}});
        }
        return all;
    }
};

} // namespace

void finishTyping()
{
    if (QWidget *focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->window()->setFocus();
    }
}

bool Saver::save()
{
    finishTyping();
    if (m_document.current().hasChangedOnDisk()) {
        const auto answer = ask(
            &m_window, tr("%1 has been changed by another program.").arg(m_document.name()),
            tr("Save replaces those changes. Save As keeps both."),
            {QMessageBox::Ok, QMessageBox::Save, QMessageBox::Cancel}, {{QMessageBox::Ok, tr("Save &As…")}});
        if (answer != QMessageBox::Save)
            return answer == QMessageBox::Ok && saveAs();
    }
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool Saver::saveAs()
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
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, chooseFormat);
    dialog.selectNameFilter(filters[isTiledMap(origin) && suffixOf(origin).contains('j')]);
    chooseFormat(dialog.selectedNameFilter());
    dialog.selectFile(isTiledMap(origin) ? m_document.name()
                                         : QFileInfo(m_document.name()).completeBaseName() + ".tmx");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = absolutePath(dialog.selectedFiles().first());
    const OpenLevel *holder = m_document.levelFrom(path);
    if (holder && holder != &m_document.current())
        ask(&m_window,
            tr("%1 is open in another tab. Close that first, or choose another name.").arg(holder->name()),
            {});
    else if (!isTiledMap(path))
        ask(&m_window, tr("The name of a level must end in .tmx, .tmj or .json."), {});
    else
        return saveTo(path);
    return saveAs();
}

bool Saver::saveTo(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    const QString label = tr("Saving %1…").arg(name);
    const auto goesOnDespite = [&](const QString &headline, const QStringList &points) {
        return points.isEmpty()
               || ask(&m_window, headline, bulleted(points), {QMessageBox::Cancel, QMessageBox::Save})
                      == QMessageBox::Save;
    };
    OpenLevel &open = m_document.current();
    const BorrowedArt art(open.level(), QFileInfo(path));
    const Level level = art.repointed(open.level());
    EncodedLevel encoded;
    TaskOutcome outcome = tryTask(&m_window, label,
                                  [&, stored = open.storedLevel(), types = m_document.project().types,
                                   origin = open.origin()](Progress &progress) {
                                      const Level onDisk = withMembersForSaving(stored, types, origin, path);
                                      encoded = encodeLevel(withMembersForSaving(level, types, origin, path),
                                                            path, progress, &onDisk);
                                  });
    if (outcome.isDone) {
        QStringList changed;
        for (const OutputFile &file : encoded.files.mid(1)) {
            if (m_watcher.hasChanged(file.path))
                changed << QDir::toNativeSeparators(file.path);
        }
        if (!goesOnDespite(tr("The format of %1 cannot hold:").arg(name), encoded.losses)
            || !goesOnDespite(tr("Saving replaces what another program has changed in:"), changed))
            return false;
        outcome = tryTask(&m_window, label, [&](Progress &) { writeFiles(encoded.files << art.copies()); });
    }
    if (!outcome.isDone)
        return offerAnotherPlace(name, outcome.cause);
    for (const OutputFile &file : std::as_const(encoded.files))
        m_watcher.noteWritten(file.path);
    for (const auto &[from, to] : art.folders.asKeyValueRange())
        open.movePictures(from, to);
    m_document.markSaved(open, path, level);
    if (const QStringList gone = filesGoneFromDisk(level); !gone.isEmpty())
        ask(&m_window, tr("%1 is saved, but these files that it shows are no longer on disk:").arg(name),
            bulleted(gone));
    return true;
}

bool Saver::saveSample()
{
    const QString folder = QFileDialog::getExistingDirectory(
        &m_window, tr("Choose a Folder for the Level and Its Art"), RecentFiles::lastFolder());
    if (folder.isEmpty())
        return false;
    OpenLevel &open = m_document.current();
    const Level level = open.level();
    const QString sample = open.origin();
    QList<OutputFile> files;
    const TaskOutcome outcome = tryTask(&m_window, tr("Copying the sample…"), [&](Progress &) {
        writeFiles(files = sampleCopy(level, sample, absolutePath(folder)));
    });
    if (!outcome.isDone)
        return offerAnotherPlace(open.name(), outcome.cause);
    open.movePictures(folderOf(sample), folderOf(files.first().path));
    m_document.markSaved(open, files.first().path, level);
    return true;
}

// Without a cause it was cancelled.
bool Saver::offerAnotherPlace(const QString &name, const QString &cause)
{
    return !cause.isEmpty()
           && ask(&m_window, tr("%1 was not saved. Your changes are still here.").arg(name), cause,
                  {QMessageBox::Save, QMessageBox::Cancel}, {{QMessageBox::Save, tr("Save &As…")}})
                  == QMessageBox::Save
           && saveAs();
}
