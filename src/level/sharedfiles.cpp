#include "level/sharedfiles.h"

#include "level/references.h"

namespace {

void takeUpTilesets(QList<Tileset> &tilesets, const QMap<QString, Tileset> &files)
{
    QList<Tileset> taken = tilesets; // So that a list which does not change stays shared.
    for (Tileset &old : taken) {
        if (files.contains(old.path))
            old.takeContent(files[old.path]);
    }
    if (taken != tilesets)
        tilesets = taken;
}

void takeUpTemplates(Level &level, const SharedFiles &files)
{
    editTemplates(level, [&](Template &prototype) {
        if (const Shared<Template> fresh = files.templates.value(prototype.path))
            prototype = *fresh;
        takeUpTilesets(prototype.tilesets, files.tilesets);
    });
}

} // namespace

SharedFiles::PictureKey SharedFiles::keyOf(const Picture &picture)
{
    return {picture.path, picture.colorKey.isValid() ? picture.colorKey.rgb() : 0};
}

QMap<QString, Tileset> tilesetFilesOf(const Level &level)
{
    QMap<QString, Tileset> files;
    for (Tileset tileset : level.tilesets) {
        tileset.firstGid = 1;
        tileset.referenceUnknowns = {};
        if (tileset.loaded && !tileset.path.isEmpty())
            files.insert(tileset.path, tileset);
    }
    return files;
}

QMap<QString, Tileset> tilesetFilesDiffering(const Level &level, const Level &earlier)
{
    if (level.tilesets.isSharedWith(earlier.tilesets))
        return {};
    QMap<QString, Tileset> files = tilesetFilesOf(level);
    for (const Tileset &old : tilesetFilesOf(earlier)) {
        if (files.value(old.path) == old)
            files.remove(old.path);
    }
    return files;
}

void takeUp(Level &level, const SharedFiles &files)
{
    if (files.isEmpty())
        return;
    takeUpTilesets(level.tilesets, files.tilesets);
    takeUpTemplates(level, files);
    if (files.pictures.empty())
        return;
    // A file that states no size for its sheet is numbered for the one that has been on show.
    for (Tileset &tileset : level.tilesets) {
        Picture &sheet = tileset.sheet;
        const auto fresh = files.pictures.find(SharedFiles::keyOf(sheet));
        if (fresh != files.pictures.end() && sheet.statedSize.isEmpty()
            && fresh->second.size() != sheet.size())
            sheet.statedSize = sheet.size();
    }
    forEachPicture(level, [&](Picture &picture) {
        if (const auto fresh = files.pictures.find(SharedFiles::keyOf(picture));
            fresh != files.pictures.end())
            picture.pixels = fresh->second;
    });
}

Tileset withChange(const Tileset &present, const Tileset &from, const Tileset &to)
{
    if (present == from || from == to)
        return present == from ? to : present;
    const auto frame = [](Tileset tileset) {
        tileset.tiles = {};
        tileset.tileOrder = {};
        tileset.wangSets = {};
        return tileset;
    };
    Tileset result = frame(from) == frame(to) ? frame(present) : frame(to);
    result.wangSets = from.wangSets == to.wangSets ? present.wangSets : to.wangSets;
    for (const int id : present.tileOrder + to.tileOrder) {
        const Tile *before = from.tile(id);
        const Tile *after = to.tile(id);
        const bool isUnchanged = before && after ? *before == *after : before == after;
        if (const Tile *tile = isUnchanged ? present.tile(id) : after)
            result.describe(id) = *tile;
    }
    return result;
}
