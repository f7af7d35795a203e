#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/arrays.h"
#include "formats/levelfile.h"
#include "level/error.h"

#include <QDir>

void exportCommand(const QStringList &words)
{
    const Arguments arguments(words, {Arguments::tr("export arrays LEVEL DIR [options]"),
                                      Arguments::tr("Writes a level's tile layers as JavaScript arrays."),
                                      {{"zero-empty", Arguments::tr("0 means empty, tiles count from 1.")}},
                                      3,
                                      3});
    if (arguments.operand(0) != u"arrays")
        throw UsageError{Arguments::tr("“%1” cannot be exported; choose arrays.").arg(arguments.operand(0))};
    const QString input = arguments.operand(1);
    const QString folder = arguments.operand(2);

    Progress progress;
    const Level level = loadLevel(input, progress);
    const ExportedArrays exported =
        exportArrays(level, folder, QFileInfo(input).completeBaseName(),
                     arguments.has("zero-empty") ? Numbering::FromOne : Numbering::FromZero);
    std::ranges::for_each(describeMissingFiles(level) + exported.notes, warn);
    if (!QDir().mkpath(folder))
        throw Error(QDir::toNativeSeparators(folder), Arguments::tr("the folder cannot be made"));
    writeFiles(exported.files);
}
