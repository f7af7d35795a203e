#include "editor/importing.h"

#include "document/document.h"
#include "editor/arraydialog.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "formats/ldtk.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/error.h"
#include "level/parallel.h"

#include <QClipboard>
#include <QCollator>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>

namespace {

struct Importing
{
    Q_DECLARE_TR_FUNCTIONS(Importing)
};

bool attemptImport(QWidget &window, const QString &name, const std::function<void(Progress &)> &work)
{
    return runTask(&window, Importing::tr("Importing %1…").arg(name),
                   Importing::tr("%1 could not be imported.").arg(name), work);
}

std::optional<Level> askAboutArrays(QWidget &window, const QString &name,
                                    const std::function<QList<NumberArray>()> &read,
                                    const std::optional<Level> &into, const QString &folder)
{
    QList<NumberArray> arrays;
    if (!attemptImport(window, name, [&](Progress &) { arrays = read(); }))
        return {};
    ArrayDialog dialog(arrays, into, folder, &window);
    std::optional<Level> level;
    if (dialog.exec() == QDialog::Accepted)
        attemptImport(window, name,
                      [&, make = dialog.recipe()](Progress &progress) { level = make(progress); });
    return level;
}

std::optional<Level> askAboutLdtk(QWidget &window, const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    QStringList levels;
    bool goOn = attemptImport(window, name, [&](Progress &) { levels = ldtkLevelNames(path); });
    QString chosen;
    if (goOn && levels.size() > 1)
        chosen = QInputDialog::getItem(&window, Importing::tr("Import from LDtk"), Importing::tr("Level:"),
                                       levels, 0, false, &goOn);
    Imported imported;
    if (!goOn || !attemptImport(window, name, [&](Progress &progress) {
            imported = importLdtk(path, chosen, progress);
        }))
        return {};
    if (!imported.notes.isEmpty())
        ask(&window, Importing::tr("Not everything could be carried over:"), bulleted(imported.notes));
    return imported.level;
}

} // namespace

bool isImportable(const QString &path)
{
    return QStringList{"ldtk", "js", "csv"}.contains(suffixOf(path));
}

std::optional<Level> importLevel(QWidget &window, const QString &path)
{
    if (suffixOf(path) == u"ldtk")
        return askAboutLdtk(window, path);
    return askAboutArrays(
        window, QFileInfo(path).fileName(), [&] { return readArrays(path); }, {}, folderOf(path));
}

bool pasteArrays(QWidget &window, Document &document)
{
    const QString name = Importing::tr("Clipboard");
    const auto read = [name, text = QGuiApplication::clipboard()->text()] { return parseArrays(text, name); };
    const auto pasted = askAboutArrays(window, name, read, document.level(), RecentFiles::lastFolder());
    if (pasted)
        document.edit(Importing::tr("Paste Arrays"), [&](Level &level) { level = *pasted; });
    return pasted.has_value();
}

void exportAsArrays(QWidget &window, const Document &document)
{
    const QStringList filters{Importing::tr("Arrays, tiles counted from 0 (*.js)"),
                              Importing::tr("Arrays, 0 empty and tiles counted from 1 (*.js)")};
    QFileDialog dialog(&window, Importing::tr("Export Arrays"), RecentFiles::lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix("js");
    dialog.selectFile(QFileInfo(document.name()).completeBaseName() + ".js");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = absolutePath(dialog.selectedFiles().first());
    const Numbering numbering =
        dialog.selectedNameFilter() == filters[1] ? Numbering::FromOne : Numbering::FromZero;
    ExportedArrays exported;
    const auto write = [&, level = document.level()](Progress &progress) {
        exported = exportArrays(level, folderOf(path), QFileInfo(path).completeBaseName(), numbering);
        exported.files.first().path = path; // The very name that was checked for being taken.
        progress.advance(0);
        writeFiles(exported.files);
    };
    if (runTask(&window, Importing::tr("Exporting…"), Importing::tr("The arrays were not exported."), write)
        && !exported.notes.isEmpty())
        ask(&window, Importing::tr("Exported. Arrays cannot hold everything:"), bulleted(exported.notes));
}

QList<Picture> loadPicturesInOrder(QWidget &window, QStringList paths)
{
    QCollator byName(QLocale::English); // The C locale's collator ignores the two settings below.
    byName.setNumericMode(true);
    byName.setCaseSensitivity(Qt::CaseInsensitive);
    std::sort(paths.begin(), paths.end(), byName);
    QList<Picture> pictures(paths.size());
    for (qsizetype i = 0; i < paths.size(); ++i)
        pictures[i].path = absolutePath(paths[i]);

    const auto loadAll = [&](Progress &progress) {
        progress.expect(pictures.size());
        inParallel(pictures, [&](Picture &picture) {
            picture.pixels = loadPicture(picture.path);
            picture.statedSize = picture.pixels.size();
            if (picture.isMissing())
                throw Error(QDir::toNativeSeparators(picture.path),
                            Importing::tr("the file cannot be read as a picture"));
            progress.advance();
        });
    };
    const bool loaded =
        runTask(&window, Importing::tr("Loading pictures…"), Importing::tr("No picture was added."), loadAll);
    return loaded ? pictures : QList<Picture>();
}
