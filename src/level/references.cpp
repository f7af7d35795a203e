#include "level/references.h"

#include "level/layertree.h"
#include "level/objects.h"

namespace {

void forEachTileset(Level &level, const std::function<void(Tileset &)> &visit)
{
    std::ranges::for_each(level.tilesets, visit);
    editTemplates(level, [&](Template &prototype) { std::ranges::for_each(prototype.tilesets, visit); });
}

void visitIfSet(Picture &picture, const std::function<void(Picture &)> &visit)
{
    if (picture.isSet())
        visit(picture);
}

void visitPictures(Tileset &tileset, const std::function<void(Picture &)> &visit)
{
    visitIfSet(tileset.sheet, visit);
    for (Tile &tile : tileset.tiles)
        visitIfSet(tile.picture, visit);
}

} // namespace

void forEachPicture(Level &level, const std::function<void(Picture &)> &visit)
{
    forEachLayer(level.layers, [&](Layer &layer) { visitIfSet(layer.picture, visit); });
    forEachTileset(level, [&](Tileset &tileset) { visitPictures(tileset, visit); });
}

void forEachOwnPicture(Level &level, const std::function<void(Picture &)> &visit)
{
    forEachLayer(level.layers, [&](Layer &layer) { visitIfSet(layer.picture, visit); });
    for (Tileset &tileset : level.tilesets) {
        if (tileset.path.isEmpty())
            visitPictures(tileset, visit);
    }
}

void forEachNeededFile(Level &level, const PathVisitor &visit)
{
    forEachPicture(level, [&](Picture &picture) {
        if (!picture.path.isEmpty())
            visit(picture.path, picture.isMissing());
    });
    forEachTileset(level, [&](Tileset &tileset) {
        if (!tileset.path.isEmpty())
            visit(tileset.path, !tileset.loaded);
    });
    editTemplates(level, [&](Template &prototype) { visit(prototype.path, !prototype.loaded); });
}

QStringList missingFiles(Level level)
{
    QStringList paths;
    forEachNeededFile(level, [&](const QString &path, bool missing) {
        if (missing)
            paths << path;
    });
    paths.removeDuplicates();
    return paths;
}

QList<Shared<Template>> templatesIn(const Level &level)
{
    QMap<QString, Shared<Template>> byPath;
    forEachLayer(level.layers, [&](const Layer &layer) {
        for (const Object &object : layer.objects) {
            if (object.prototype)
                byPath.insert(object.prototype->path, object.prototype);
        }
    });
    return byPath.values();
}

void editTemplates(Level &level, const std::function<void(Template &)> &edit)
{
    QHash<QString, Shared<Template>> edited;
    for (const Shared<Template> &original : templatesIn(level)) {
        Template copy = *original;
        edit(copy);
        if (copy != *original)
            edited.insert(original->path, Shared(std::move(copy)));
    }
    if (edited.isEmpty())
        return;
    forEachLayer(level.layers, [&](Layer &layer) {
        for (Object &object : layer.objects) {
            if (!object.prototype || !edited.contains(object.prototype->path))
                continue;
            const Shared<Template> old = std::exchange(object.prototype, edited[object.prototype->path]);
            if (old->object != object.prototype->object)
                inheritFromTemplate(object);
        }
    });
}
