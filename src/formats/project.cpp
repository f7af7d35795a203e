#include "formats/project.h"

#include "formats/json.h"
#include "formats/output.h"
#include "formats/paths.h"
#include "formats/readnode.h"
#include "formats/scalars.h"
#include "level/properties.h"

#include <QDir>

namespace {

class ProjectFile
{
public:
    explicit ProjectFile(const QString &path)
        : m_file(path), m_text(m_file.bytes()), m_root(Json::parse(m_file))
    {
        if (m_root.kind != Json::Kind::Object)
            m_file.fail(m_root.offset, Error::tr("this is not a Tiled project"));
    }

    Project read()
    {
        Project project{m_file.path(), {}, {}};
        for (const QString &stored : texts(m_root, "folders"))
            project.folders << resolved(stored);
        project.folders.removeDuplicates();
        PropertyTypes types;
        for (const Json &json : list(m_root, "propertyTypes", Json::Kind::Object)) {
            const QString kind = text(json, "type");
            if ((kind == u"class" || kind == u"enum" || kind.isEmpty()) && !text(json, "name").isEmpty())
                types.all << readType(json, kind == u"class");
        }
        project.types = types;
        for (PropertyType &type : project.types.all) {
            for (Property &member : type.members)
                typeMembers(member, types, project.path);
        }
        return project;
    }

    void setListed(const QString &folder, bool isListed)
    {
        QStringList folders = texts(m_root, "folders");
        const auto isIt = [&](const QString &stored) { return resolved(stored) == folder; };
        if (std::ranges::any_of(folders, isIt) == isListed)
            return;
        folders.removeIf(isIt);
        if (const QString stored = storedPath(folderOf(m_file.path()), folder); isListed)
            folders << (stored.isEmpty() ? "." : QDir::cleanPath(stored));
        writeFiles({{m_file.path(), {textWithFolders(folders)}}});
    }

private:
    static QString textOf(const Json &json)
    {
        return QString::fromUtf8(json.text.data(), qsizetype(json.text.size()));
    }

    static QString text(const Json &owner, const char *key)
    {
        const Json *value = owner.find(key);
        return value ? textOf(*value) : QString();
    }

    QString resolved(const QString &stored) const
    {
        return resolvedPath(folderOf(m_file.path()), stored.isEmpty() ? "." : stored);
    }

    std::span<const Json> list(const Json &owner, const char *key, Json::Kind kind) const
    {
        const auto found = std::ranges::find(owner.items.rbegin(), owner.items.rend(), key, &Json::key);
        if (found == owner.items.rend())
            return {};
        const auto suits = [kind](const Json &item) {
            return kind == Json::Kind::String ? item.isScalar() : item.kind == kind;
        };
        if (found->kind != Json::Kind::Array || !std::ranges::all_of(found->items, suits)) {
            m_file.fail(found->offset, kind == Json::Kind::String
                                           ? Error::tr("“%1” is not a list of names").arg(key)
                                           : Error::tr("“%1” is not a list of objects").arg(key));
        }
        return found->items;
    }

    QStringList texts(const Json &owner, const char *key) const
    {
        QStringList all;
        std::ranges::transform(list(owner, key, Json::Kind::String), std::back_inserter(all), textOf);
        return all;
    }

    PropertyType readType(const Json &json, bool isClass)
    {
        PropertyType type;
        type.name = text(json, "name");
        type.isClass = isClass;
        type.values = texts(json, "values");
        type.isNumber = text(json, "storageType") == u"int";
        type.isFlags = text(json, "valuesAsFlags") == u"true";
        type.uses = json.find("useAs") ? texts(json, "useAs") : QStringList("property"); // As in Tiled 1.8.
        for (const Json &member : list(json, "members", Json::Kind::Object))
            type.members << readMember(member);
        return type;
    }

    Property readMember(const Json &json)
    {
        const QString type = text(json, "type");
        Property member = newProperty(text(json, "name"), type.isEmpty() ? "string" : type);
        member.customType = text(json, "propertyType");
        for (const Property &entry : readOldProperties(Element(m_file, json), json, nullptr)) {
            if (entry.name != u"value" || !json.find("value"))
                continue;
            if (holdsMembers(member))
                member.members = entry.members;
            else
                member.value =
                    type == u"file" ? resolvedPath(folderOf(m_file.path()), entry.value) : entry.value;
        }
        return member;
    }

    // The bracket that closes a list of scalars.
    qsizetype endOfList(qsizetype at) const
    {
        for (bool isQuoted = false; isQuoted || m_text[at] != ']'; ++at) {
            if (m_text[at] == '\\')
                ++at;
            else if (m_text[at] == '"')
                isQuoted = !isQuoted;
        }
        return at;
    }

    QByteArray textWithFolders(const QStringList &folders) const
    {
        const QByteArray line = m_text.contains("\r\n") ? "\r\n    " : "\n    ";
        QByteArrayList entries;
        for (const QString &folder : folders)
            entries << line + "    " + jsonString(viewOf(folder.toUtf8()));
        const QByteArray inside = entries.join(',') + line;
        QByteArray changed = m_text;
        if (const Json *old = m_root.find("folders"))
            return changed.replace(old->offset, endOfList(old->offset) - old->offset, inside);
        return changed.insert(m_root.offset,
                              line + "\"folders\": [" + inside + (m_root.items.empty() ? "]" : "],"));
    }

    SourceFile m_file;
    const QByteArray m_text; // As it was before parsing.
    Json m_root;
};

} // namespace

Project readProject(const QString &path)
{
    return ProjectFile(absolutePath(path)).read();
}

void createProject(const QString &path)
{
    writeFiles(
        {{path, {"{\n    \"folders\": [\n        \".\"\n    ],\n    \"propertyTypes\": [\n    ]\n}\n"}}});
}

void addProjectFolder(const QString &path, const QString &folder)
{
    ProjectFile(path).setListed(folder, true);
}

void removeProjectFolder(const QString &path, const QString &folder)
{
    ProjectFile(path).setListed(folder, false);
}

QString projectAbove(const QString &file)
{
    QDir folder(folderOf(file));
    do {
        const QStringList names = folder.entryList({QString("*.") + projectSuffix}, QDir::Files, QDir::Name);
        if (!names.isEmpty())
            return folder.filePath(names.first());
    } while (folder.cdUp());
    return {};
}
