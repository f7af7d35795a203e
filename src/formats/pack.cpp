#include "formats/pack.h"

#include "formats/levelfile.h"
#include "formats/link.h"
#include "formats/mapsniff.h"
#include "formats/paths.h"
#include "level/error.h"
#include "level/objects.h"
#include "level/walk.h"

#include <QDir>

namespace {

class Packer
{
public:
    Packer(const PropertyTypes &types, const QString &folder, Progress &progress)
        : m_types(types), m_progress(progress), m_pack{PackFolder(folder), {}, {}}, m_folder(folder)
    {}

    Pack pack(const Level &level, const QString &origin)
    {
        const QFileInfo file(origin);
        const QString name = origin.isEmpty()     ? "level.tmx"
                             : isTiledMap(origin) ? file.fileName()
                                                  : file.completeBaseName() + ".tmx";
        if (isSameFile(origin, QDir(m_folder).filePath(name)))
            throw Error(QDir::toNativeSeparators(m_folder),
                        Error::tr("the level itself is in this folder; choose another"));
        m_pack.level = m_pack.folder.reserve(name, true);
        m_places.insert(identity(origin), m_pack.level);
        packLevel(level, origin, m_pack.level);
        while (!m_linked.isEmpty())
            packLinked(m_linked.takeFirst());
        return m_pack;
    }

private:
    static QString identity(const QString &path)
    {
        const QString canonical = QFileInfo(path).canonicalFilePath();
        return canonical.isEmpty() ? path : canonical;
    }

    static bool isSameFile(const QString &a, const QString &b)
    {
        return !a.isEmpty() && identity(a) == identity(b);
    }

    static QString nameOf(QString path)
    {
        const QString name = path.replace('\\', '/').section('/', -1);
        return name.isEmpty() ? "file" : name;
    }

    void packLevel(Level level, const QString &origin, const QString &path)
    {
        repoint(level, origin);
        level.exportTarget = {};
        const QList<OutputFile> files = encodeLevel(level, path, m_progress).files;
        m_pack.folder.fill(path, files.first().pieces.join());
        for (const OutputFile &picture : files.sliced(1)) // These are named after their content.
            m_pack.folder.add(nameOf(picture.path), picture.pieces.join());
    }

    void repoint(Level &level, const QString &origin)
    {
        level = withTypedMembers(level, m_types, origin);
        walk(level, origin,
             {.propertyType = "file",
              .property = [this](Property &property,
                                 const QString &) { property.value = packNamed(property.value); },
              .picture = [this](Picture &picture) { picture.path = packCopy(picture.path); },
              .tileset =
                  [this](Tileset &tileset) {
                      tileset.exportTarget = {};
                      // One level must not list one file twice, so tilesets that are alike stay apart.
                      tileset.path = tileset.loaded && !tileset.path.isEmpty()
                                         ? packEncoded(tileset, encodeTileset, false)
                                         : packCopy(tileset.path);
                  },
              .prototype =
                  [this](Template &prototype) {
                      prototype.path = prototype.loaded ? packEncoded(prototype, encodeTemplate, true)
                                                        : packCopy(prototype.path);
                  }});
    }

    // Its content does not depend on its name, since all that it names lies beside it.
    template<typename Part>
    QString packEncoded(Part part, OutputFile (*encode)(const Part &), bool mayShare)
    {
        m_progress.advance(0);
        const QString source = identity(part.path);
        const QString name = nameOf(part.path);
        part.path = absolutePath(QDir(m_folder).filePath(name));
        if (!m_places.contains(source))
            m_places.insert(source, m_pack.folder.add(name, encode(part).pieces.join(), mayShare));
        else if (m_awaited.remove(source))
            m_pack.folder.fill(m_places[source], encode(part).pieces.join());
        return m_places[source];
    }

    QString packCopy(const QString &path)
    {
        m_progress.advance(0);
        const QFileInfo file(path);
        const bool isAddress = path.contains(u"://") || path.startsWith(':') || path.startsWith(u"ext:");
        if (path.isEmpty() || (isAddress && !file.exists()))
            return path;
        const QString source = identity(path);
        if (m_places.contains(source))
            return m_places[source];
        if (file.isFile() && file.isReadable())
            return m_places[source] = m_pack.folder.copy(path);
        const QString cause = file.isDir()    ? Error::tr("this is a folder")
                              : file.exists() ? Error::tr("the file cannot be read")
                                              : Error::tr("the file is missing");
        m_pack.missing << QDir::toNativeSeparators(path) + ": " + cause;
        return m_places[source] = m_pack.folder.reserve(nameOf(path), false); // Where it can be put later.
    }

    // A level, tileset or template that a property names has references of its own, which may lead back here.
    // So it gets its name now and its content later.
    QString packNamed(const QString &path)
    {
        const QString source = identity(path);
        const bool isPart = QStringList{"tsx", "tsj", "tx", "tj"}.contains(suffixOf(path));
        if (m_places.contains(source) || !QFileInfo(path).isFile() || !(isPart || looksLikeMap(path)))
            return packCopy(path);
        const bool liesThere = isSameFile(path, QDir(m_folder).filePath(nameOf(path)));
        m_linked << path;
        m_awaited << source;
        return m_places[source] = m_pack.folder.reserve(nameOf(path), !liesThere);
    }

    void packLinked(const QString &path)
    {
        if (!m_awaited.contains(identity(path)))
            return;
        Level level;
        try {
            level = isTiledMap(path) ? loadLevel(path, m_progress) : levelUsing(path);
        } catch (const Error &error) {
            m_pack.missing << error.message();
            return;
        }
        if (isTiledMap(path))
            packLevel(level, path, m_places.value(identity(path)));
        else
            repoint(level, {});
    }

    Level levelUsing(const QString &path) const
    {
        Level level;
        if (suffixOf(path).startsWith(u"ts"))
            level.tilesets << loadTileset(path, m_progress);
        else
            level.layers.emplace_back().objects << instanceOf(loadTemplate(path, m_progress), {});
        return level;
    }

    const PropertyTypes &m_types;
    Progress &m_progress;
    Pack m_pack;
    QString m_folder;
    QHash<QString, QString> m_places; // In the folder, by the original's identity.
    QStringList m_linked;
    QSet<QString> m_awaited; // Those that have a name and no content.
};

} // namespace

Pack planPack(const Level &level, const QString &origin, const PropertyTypes &types, const QString &folder,
              Progress &progress)
{
    return Packer(types, folder, progress).pack(level, origin);
}
