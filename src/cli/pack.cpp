#include "formats/pack.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "formats/project.h"
#include "level/error.h"

#include <QDir>

void packCommand(const QStringList &words)
{
    const Arguments arguments(
        words,
        {Arguments::tr("pack LEVEL DIR [options]"),
         Arguments::tr("Copies a level and all that it refers to into one folder."),
         {{"replace", Arguments::tr("Overwrite a different level of that name in the folder.")},
          {"project",
           Arguments::tr("Tells which members of classes are files; by default the nearest above the level."),
           "FILE"}},
         2,
         2});
    if (arguments.operand(1).isEmpty())
        throw UsageError{Arguments::tr("The folder needs a name.")};

    Progress progress;
    const Level level = loadLevel(arguments.operand(0), progress);
    const QString origin = absolutePath(arguments.operand(0));
    const QString project = arguments.has("project") ? arguments.text("project") : projectAbove(origin);
    const PropertyTypes types = project.isEmpty() ? PropertyTypes() : readProject(project).types;
    const Pack pack = planPack(level, origin, types, arguments.operand(1), progress);
    if (!pack.folder.replaced().isEmpty() && !arguments.has("replace")) {
        throw Error(QDir::toNativeSeparators(pack.folder.replaced().join(", ")),
                    Arguments::tr("a different file is there already; --replace overwrites it"));
    }
    pack.folder.write(progress);
    printLine(stdout, QDir::toNativeSeparators(pack.level));
    if (!pack.missing.isEmpty())
        throw Error(pack.missing.join("\ndiorama: "));
}
