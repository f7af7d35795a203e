#include "formats/link.h"

#include "formats/paths.h"
#include "formats/pictures.h"
#include "formats/readobjects.h"
#include "formats/readtileset.h"
#include "level/capacity.h"
#include "level/layertree.h"
#include "level/objects.h"
#include "level/parallel.h"
#include "level/references.h"
#include "level/sharedfiles.h"

#include <QDir>
#include <QScopeGuard>

namespace {

class Linker
{
public:
    explicit Linker(Progress &progress) : m_progress(progress) {}

    void link(QList<Tileset> &tilesets)
    {
        for (Tileset &tileset : tilesets)
            link(tileset);
    }

    void link(ObjectList &objects)
    {
        if (std::ranges::none_of(std::as_const(objects),
                                 [](const Object &each) { return bool(each.prototype); }))
            return;
        for (Object &object : objects)
            link(object);
    }

private:
    void link(Object &object)
    {
        if (!object.prototype)
            return;
        const QString path = object.prototype->path;
        if (!m_templates.contains(path))
            m_templates.insert(path, Shared(linked(*object.prototype)));
        object.prototype = m_templates[path];
        if (object.prototype->loaded)
            inheritFromTemplate(object);
    }

    Template linked(Template prototype)
    {
        const auto leave = enter(prototype.path);
        if (!prototype.loaded && QFileInfo(prototype.path).isFile()) {
            ParsedFile file(prototype.path);
            Element root = file.root("template");
            file.keepProlog(prototype.unknowns);
            if (std::optional<Element> tileset = root.child("tileset"))
                prototype.tilesets << readTilesetEntry(*tileset);
            std::optional<Element> object = root.child("object");
            if (!object)
                root.fail(Error::tr("the template holds no object"));
            prototype.object = readObject(*object);
            root.keepRest(prototype.unknowns);
            prototype.loaded = true;
        }
        link(prototype.tilesets);
        link(prototype.object);
        return prototype;
    }

    void link(Tileset &tileset)
    {
        if (tileset.loaded)
            linkShapes(tileset);
        else if (QFileInfo(tileset.path).isFile())
            tileset.takeContent(tilesetIn(tileset.path));
    }

    Tileset tilesetIn(const QString &path)
    {
        if (!m_tilesets.contains(path)) {
            const auto leave = enter(path);
            ParsedFile file(path);
            Element root = file.root("tileset");
            Tileset tileset = readTileset(root);
            file.keepProlog(tileset.unknowns);
            link(tileset);
            m_tilesets.insert(path, tileset);
        }
        return m_tilesets[path];
    }

    void linkShapes(Tileset &tileset)
    {
        for (Tile &tile : tileset.tiles) {
            if (!tile.collision)
                continue;
            Layer shapes = *tile.collision;
            link(shapes.objects);
            tile.collision = Shared(std::move(shapes));
        }
    }

    [[nodiscard]] QScopeGuard<std::function<void()>> enter(const QString &path)
    {
        m_progress.advance(0);
        if (m_open.contains(path) || m_open.size() > capacity::nesting) {
            throw Error(
                QDir::toNativeSeparators(path),
                Error::tr("files refer to each other in a cycle: %1").arg((m_open << path).join(" → ")));
        }
        m_open << path;
        return QScopeGuard<std::function<void()>>([this] { m_open.removeLast(); });
    }

    Progress &m_progress;
    QStringList m_open; // The files being loaded, outermost first.
    QHash<QString, Tileset> m_tilesets;
    QHash<QString, Shared<Template>> m_templates;
};

void loadPictures(Level &level, Progress &progress)
{
    // A file is decoded once, however many tiles are cut from it.
    const auto keyOf = [](const Picture &picture) {
        return std::pair(SharedFiles::keyOf(picture), picture.embedded);
    };
    std::map<decltype(keyOf({})), Picture> wanted;
    forEachPicture(level, [&](const Picture &picture) {
        if (picture.isMissing())
            wanted.emplace(keyOf(picture), picture);
    });

    constexpr qint64 cellsPerPicture = 1 << 20; // About as much work.
    progress.expect(cellsPerPicture * std::ssize(wanted));
    inParallel(wanted, [&](auto &entry) {
        Picture &picture = entry.second;
        QImage pixels = picture.path.isEmpty()
                            ? decodePicture(picture.embedded, Error::tr("an embedded picture"))
                            : loadPicture(picture.path);
        picture.pixels = withColorKey(std::move(pixels), picture.colorKey);
        progress.advance(cellsPerPicture);
    });
    forEachPicture(level, [&](Picture &picture) {
        if (picture.isMissing())
            picture.pixels = wanted.at(keyOf(picture)).pixels;
    });
}

// Where `other` is if it lies from `found` as it lay from `missing`, or else right beside `found`.
QString movedAlong(const QString &other, const QString &missing, const QString &found)
{
    // A path from another system is given a root here, so that it can be related to its siblings.
    const auto local = [](QString path) {
        return QDir::cleanPath('/' + path.replace('\\', '/').remove(':'));
    };
    const QString way = QDir(folderOf(local(missing))).relativeFilePath(local(other));
    for (const QString &relative : {way, QFileInfo(way).fileName()}) {
        const QFileInfo guess(resolvedPath(folderOf(found), relative));
        if (guess.isFile())
            return guess.filePath();
        for (const QFileInfo &entry : guess.dir().entryInfoList(QDir::Files)) {
            if (entry.fileName().compare(guess.fileName(), Qt::CaseInsensitive) == 0)
                return entry.filePath();
        }
    }
    return other;
}

} // namespace

void loadReferences(Level &level, Progress &progress)
{
    Linker linker(progress);
    linker.link(level.tilesets);
    forEachLayer(level.layers, [&](Layer &layer) { linker.link(layer.objects); });
    loadPictures(level, progress);
}

Tileset loadTileset(const QString &path, Progress &progress)
{
    Level holder;
    Tileset &tileset = holder.tilesets.emplace_back();
    tileset.path = absolutePath(path);
    tileset.loaded = false;
    loadReferences(holder, progress);
    if (!holder.tilesets.constFirst().loaded)
        throw Error(QDir::toNativeSeparators(path), Error::tr("the file is missing"));
    return holder.tilesets.constFirst();
}

Shared<Template> loadTemplate(const QString &path, Progress &progress)
{
    Template unread;
    unread.path = absolutePath(path);
    Level holder;
    holder.layers.emplace_back().objects << instanceOf(Shared(unread), {});
    loadReferences(holder, progress);
    Shared<Template> loaded = holder.layers.at(0).objects[0].prototype;
    if (!loaded->loaded)
        throw Error(QDir::toNativeSeparators(path), Error::tr("the file is missing"));
    return loaded;
}

void locate(Level &level, const QString &missing, const QString &found, Progress &progress)
{
    // Copied, since `missing` may be the very string in the level that is about to change.
    forEachNeededFile(level, [from = missing, to = absolutePath(found)](QString &path, bool isMissing) {
        if (isMissing)
            path = path == from ? to : movedAlong(path, from, to);
    });
    loadReferences(level, progress);
}
