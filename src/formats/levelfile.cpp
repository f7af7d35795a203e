#include "formats/levelfile.h"

#include "formats/link.h"
#include "formats/paths.h"
#include "formats/readmap.h"
#include "formats/writemap.h"
#include "formats/writetileset.h"
#include "level/error.h"
#include "level/grid.h"
#include "level/layertree.h"
#include "level/objects.h"
#include "level/references.h"

#include <QCryptographicHash>
#include <QDir>
#include <QImageReader>

namespace {

Syntax syntaxOf(const QString &path)
{
    return QStringList{"tmj", "tsj", "tj", "json"}.contains(suffixOf(path)) ? Syntax::Json : Syntax::Xml;
}

// JSON has no place for a picture's bytes. They get a file named after them, which can replace nothing else.
void moveEmbeddedPicturesOut(Level &level, const QString &path, EncodedLevel &encoded)
{
    forEachOwnPicture(level, [&](Picture &picture) {
        if (picture.embedded.isEmpty())
            return;
        const QByteArray hash = QCryptographicHash::hash(picture.embedded, QCryptographicHash::Sha256);
        const bool plainFormat =
            !picture.embeddedFormat.isEmpty()
            && std::ranges::all_of(picture.embeddedFormat, [](QChar c) { return c.isLetterOrNumber(); });
        const QString name = QString("%1-%2.%3")
                                 .arg(QFileInfo(path).completeBaseName(), hash.first(6).toHex(),
                                      plainFormat ? picture.embeddedFormat : "png");
        picture.path = resolvedPath(folderOf(path), name);
        if (std::ranges::count(encoded.files, picture.path, &OutputFile::path) == 0) {
            encoded.files.append({picture.path, {picture.embedded}});
            encoded.losses << Error::tr("an embedded picture (it is saved beside the level as %1)").arg(name);
        }
        picture.embedded = {};
    });
}

// Tiled does not show a tile object that JSON gives no size.
void stateTileObjectSizes(Level &level)
{
    const auto lacksSize = [](const Object &object) {
        return object.gid != 0 && !object.prototype
               && (object.size.width() == 0 || object.size.height() == 0);
    };
    const auto grid = Grid::of(level);
    forEachLayer(level.layers, [&](Layer &layer) {
        if (std::ranges::none_of(std::as_const(layer.objects), lacksSize))
            return; // Its objects stay shared.
        for (Object &object : layer.objects) {
            const TileRef tile = lacksSize(object) ? findTile(level.tilesets, object.gid) : TileRef();
            const auto pixels = tile.tileset ? tile.tileset->pixels(tile.id) : std::nullopt;
            if (pixels && !pixels->area.isEmpty())
                object.size = frameOf(level, *grid, object).box.size();
        }
    });
}

// The tilesets and templates with files of their own, as those files would be written.
QMap<QString, QByteArray> sharedFiles(const Level &level)
{
    QMap<QString, QByteArray> files;
    QList<Tileset> tilesets = level.tilesets;
    for (const Shared<Template> &prototype : templatesIn(level)) {
        if (prototype->loaded)
            files.insert(prototype->path, encodeTemplate(*prototype).pieces.join());
        tilesets << prototype->tilesets;
    }
    for (const Tileset &tileset : tilesets) {
        if (tileset.loaded && !tileset.path.isEmpty() && !files.contains(tileset.path)) {
            files.insert(tileset.path, encodeTileset(tileset).pieces.join());
        }
    }
    return files;
}

// Those that the level has taken up since it was read or saved, as they are on disk.
QMap<QString, QByteArray> newcomersOnDisk(const Level &level, const QMap<QString, QByteArray> &known,
                                          Progress &progress)
{
    Level fresh;
    QList<Tileset> tilesets = level.tilesets;
    ObjectList &instances = fresh.layers.emplace_back().objects;
    for (const Shared<Template> &prototype : templatesIn(level)) {
        tilesets << prototype->tilesets;
        Template unread;
        unread.path = prototype->path;
        if (prototype->loaded && !known.contains(unread.path))
            instances << instanceOf(Shared(unread), {});
    }
    for (const Tileset &tileset : tilesets) {
        Tileset unread;
        unread.path = tileset.path;
        unread.loaded = false;
        if (tileset.loaded && !unread.path.isEmpty() && !known.contains(unread.path))
            fresh.tilesets << unread;
    }
    loadReferences(fresh, progress);
    return sharedFiles(fresh);
}

} // namespace

Level loadLevel(const QString &path, Progress &progress)
{
    Level level = readMap(path, progress);
    loadReferences(level, progress);
    return level;
}

Level loadLevelToConvert(const QString &path, Progress &progress)
{
    Level level = readMap(path, progress);
    forEachLayer(level.layers, [](Layer &layer) {
        if (QFileInfo(layer.picture.path).isFile() && QImageReader(layer.picture.path).canRead())
            layer.picture.pixels = QImage(1, 1, QImage::Format_ARGB32_Premultiplied);
    });
    loadReferences(level, progress);
    return level;
}

bool isTiledMap(const QString &path)
{
    return QStringList{"tmx", "tmj", "json", "xml"}.contains(suffixOf(path));
}

EncodedLevel encodeLevel(const Level &level, const QString &path, Progress &progress, const Level *onDisk)
{
    EncodedLevel encoded;
    Sink sink(syntaxOf(path), path);
    Level written = level;
    if (!sink.isXml()) {
        moveEmbeddedPicturesOut(written, path, encoded);
        stateTileObjectSizes(written);
    }
    encoded.files.prepend({path, writeMap(sink, written, progress)});
    encoded.losses << sink.losses();

    if (onDisk) {
        const QMap<QString, QByteArray> known = sharedFiles(*onDisk);
        QMap<QString, QByteArray> before = newcomersOnDisk(level, known, progress);
        before.insert(known);
        const QMap<QString, QByteArray> now = sharedFiles(level);
        for (const auto &[file, content] : now.asKeyValueRange()) {
            if (before.value(file, content) != content)
                encoded.files.append({file, {content}});
        }
    }
    return encoded;
}

OutputFile encodeTileset(const Tileset &tileset)
{
    Sink sink(syntaxOf(tileset.path), tileset.path);
    return {tileset.path, writeTilesetFile(sink, tileset)};
}

OutputFile encodeTemplate(const Template &prototype)
{
    Sink sink(syntaxOf(prototype.path), prototype.path);
    return {prototype.path, writeTemplateFile(sink, prototype)};
}

QStringList describeMissingFiles(const Level &level)
{
    QStringList sentences;
    for (const QString &path : missingFiles(level)) {
        const QString cause = QFileInfo::exists(path) ? Error::tr("the file cannot be read as a picture")
                                                      : Error::tr("the file is missing");
        sentences << QDir::toNativeSeparators(path) + ": " + cause;
    }
    Level visited = level;
    forEachPicture(visited, [&](const Picture &picture) {
        if (picture.isMissing() && picture.path.isEmpty())
            sentences << Error::tr("an embedded picture cannot be decoded");
    });
    return sentences;
}
