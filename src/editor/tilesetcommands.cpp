#include "editor/tilesetcommands.h"

#include "editor/importing.h"
#include "editor/prompts.h"
#include "editor/recentfiles.h"
#include "editor/sheetdialog.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "formats/pictures.h"
#include "level/tilesetedits.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace {

struct TilesetCommands
{
    Q_DECLARE_TR_FUNCTIONS(TilesetCommands)
};

QString folderNear(const Picture &picture)
{
    return picture.path.isEmpty() ? RecentFiles::lastFolder() : folderOf(picture.path);
}

SheetFit applyCut(Document &document, const QString &label, int index, const Tileset &cut)
{
    SheetFit fit;
    document.edit(label, [&](Level &level) { fit = changeSheet(level, index, cut); });
    return fit;
}

} // namespace

SheetFit recutSheet(QWidget &parent, Document &document, int index)
{
    const std::optional<Tileset> cut = askAboutCut(&parent, document.level().tilesets[index]);
    return cut ? applyCut(document, TilesetCommands::tr("Cut Sheet"), index, *cut) : SheetFit();
}

SheetFit replaceSheetPicture(QWidget &parent, Document &document, int index)
{
    Tileset cut = document.level().tilesets[index];
    const QString path = QFileDialog::getOpenFileName(&parent, TilesetCommands::tr("Replace Picture"),
                                                      folderNear(cut.sheet), pictureFilter());
    const QList<Picture> pictures = path.isEmpty() ? QList<Picture>() : loadPicturesInOrder(parent, {path});
    if (pictures.isEmpty())
        return {};
    const QColor key = std::exchange(cut.sheet, pictures.first()).colorKey;
    cut.sheet.colorKey = key;
    cut.sheet.pixels = withColorKey(cut.sheet.pixels, key);
    if (!cut.sheetCells().isEmpty())
        return applyCut(document, TilesetCommands::tr("Replace Picture"), index, cut);
    ask(&parent, TilesetCommands::tr("The picture was not replaced."),
        TilesetCommands::tr("It is smaller than one tile."));
    return {};
}

void extendCollection(QWidget &parent, Document &document, int index)
{
    const QMap<int, Tile> tiles = document.level().tilesets[index].tiles;
    const QStringList paths = QFileDialog::getOpenFileNames(
        &parent, TilesetCommands::tr("Add Pictures"),
        folderNear(tiles.isEmpty() ? Picture() : tiles.last().picture), pictureFilter());
    const QList<Picture> pictures = loadPicturesInOrder(parent, paths);
    if (!pictures.isEmpty())
        document.edit(TilesetCommands::tr("Add Pictures"),
                      [&](Level &level) { addPicturesToCollection(level, index, pictures); });
}

void removeTilesetIfConfirmed(QWidget &parent, Document &document, int index)
{
    const int uses = int(countPlacedTiles(document.level(), index));
    if (uses == 0
        || ask(&parent, TilesetCommands::tr("Remove this tileset from the level?"),
               TilesetCommands::tr("%n placed tile(s) will go with it.", nullptr, uses),
               {QMessageBox::Cancel, QMessageBox::Ok}, {{QMessageBox::Ok, TilesetCommands::tr("Remove")}})
               == QMessageBox::Ok)
        document.edit(TilesetCommands::tr("Remove Tileset"),
                      [&](Level &level) { removeTileset(level, index); });
}

void moveTilesetToFile(QWidget &parent, Document &document, int index)
{
    Tileset tileset = document.level().tilesets[index];
    tileset.path = askWhereToSave(&parent, TilesetCommands::tr("Move Tileset to a File"),
                                  TilesetCommands::tr("Tiled tilesets (*.tsx *.tsj)"), tileset.name + ".tsx");
    if (!tileset.path.isEmpty()
        && runTask(&parent, TilesetCommands::tr("Saving the tileset…"),
                   TilesetCommands::tr("The tileset was not saved."),
                   [&](Progress &) { writeFiles({encodeTileset(tileset)}); }))
        document.edit(TilesetCommands::tr("Move Tileset to a File"),
                      [&](Level &level) { level.tilesets[index] = tileset; });
}
