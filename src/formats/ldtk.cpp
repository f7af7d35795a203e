#include "formats/ldtk.h"

#include "formats/ldtklevel.h"
#include "formats/link.h"

#include <QDir>

namespace ldtk {
namespace {

struct NamedLevel
{
    QString name;
    Element element;
};

// Never empty.
std::vector<NamedLevel> levelsOf(Element &project)
{
    if (project.member("layerInstances"))
        project.fail(Error::tr("this is one level of an LDtk project; open the project's .ldtk file"));
    if (!project.member("defs"))
        project.fail(Error::tr("this is not an LDtk project"));
    std::vector<NamedLevel> levels;
    const auto addAll = [&](Element &owner, const QString &prefix) {
        forEachIn(owner, "levels", [&](Element &level) {
            levels.push_back({prefix + level.text("identifier"), level});
        });
    };
    addAll(project, {});
    std::vector<Element> worlds = listIn(project, "worlds");
    for (Element &world : worlds)
        addAll(world, worlds.size() > 1 ? world.text("identifier") + '/' : QString());
    if (levels.empty())
        project.fail(Error::tr("the project has no levels"));
    return levels;
}

QStringList namesOf(const std::vector<NamedLevel> &levels)
{
    QStringList names;
    for (const NamedLevel &level : levels)
        names << level.name;
    return names;
}

// The world may be left out of a name that only one world has.
qsizetype indexOfLevel(const QStringList &names, const QString &wanted, const QString &path)
{
    if (const qsizetype index = wanted.isEmpty() ? 0 : names.indexOf(wanted); index >= 0)
        return index;
    QStringList alike = names;
    alike.removeIf([&](const QString &name) { return !name.endsWith('/' + wanted); });
    if (alike.size() == 1)
        return names.indexOf(alike.first());
    throw Error(QDir::toNativeSeparators(path),
                alike.isEmpty()
                    ? Error::tr("there is no level “%1”; the levels are %2").arg(wanted, names.join(", "))
                    : Error::tr("several levels are called “%1”: %2").arg(wanted, alike.join(", ")));
}

Imported readLevelWhereItIs(Element &project, Element &entry, Progress &progress)
{
    if (entry.member("layerInstances"))
        return readLevel(project, entry, progress);
    const QString path = entry.path("externalRelPath");
    if (path.isEmpty())
        entry.fail(Error::tr("the level has neither layers nor a file of its own"));
    const ParsedFile file(path);
    Element level = file.root();
    return readLevel(project, level, progress);
}

} // namespace
} // namespace ldtk

QStringList ldtkLevelNames(const QString &path)
{
    const ParsedFile file(path);
    Element project = file.root();
    return ldtk::namesOf(ldtk::levelsOf(project));
}

Imported importLdtk(const QString &path, const QString &levelName, Progress &progress)
{
    const ParsedFile file(path);
    Element project = file.root();
    std::vector<ldtk::NamedLevel> levels = ldtk::levelsOf(project);
    ldtk::NamedLevel &chosen = levels[ldtk::indexOfLevel(ldtk::namesOf(levels), levelName, path)];

    Imported imported = ldtk::readLevelWhereItIs(project, chosen.element, progress);
    if (levelName.isEmpty() && levels.size() > 1)
        imported.notes.prepend(Error::tr("Only “%1”, the first of the project's %2 levels, is imported.")
                                   .arg(chosen.name, QString::number(levels.size())));
    loadReferences(imported.level, progress);
    return imported;
}
