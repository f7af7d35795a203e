#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/arrays.h"
#include "formats/levelfile.h"
#include "level/error.h"
#include "web/webexport.h"

#include <QDir>

void exportCommand(const QStringList &words)
{
    const Arguments arguments(
        words, {Arguments::tr("export canvas|phaser|arrays LEVEL DIR [options]"),
                Arguments::tr("Writes a level as a web page, a Phaser project or JavaScript arrays."),
                {{"zero-empty", Arguments::tr("In arrays, 0 means empty and tiles count from 1.")}},
                3,
                3});
    const QString target = arguments.operand(0);
    if (!QStringList{"canvas", "phaser", "arrays"}.contains(target))
        throw UsageError{
            Arguments::tr("“%1” cannot be exported; choose canvas, phaser or arrays.").arg(target)};
    if (target != u"arrays" && arguments.has("zero-empty"))
        throw UsageError{Arguments::tr("--zero-empty goes only with arrays.")};

    const QString input = arguments.operand(1);
    const QString folder = arguments.operand(2);
    const QString name = QFileInfo(input).completeBaseName();
    Progress progress;
    const Level level = loadLevel(input, progress);
    if (target != u"arrays") {
        const WebTarget web = target == nameOf(WebTarget::Canvas) ? WebTarget::Canvas : WebTarget::Phaser;
        std::ranges::for_each(exportForWeb(level, name, web, folder, progress), warn);
        return;
    }

    const ExportedArrays exported = exportArrays(
        level, folder, name, arguments.has("zero-empty") ? Numbering::FromOne : Numbering::FromZero);
    std::ranges::for_each(describeMissingFiles(level) + exported.notes, warn);
    if (!QDir().mkpath(folder))
        throw Error(QDir::toNativeSeparators(folder), Arguments::tr("the folder cannot be made"));
    writeFiles(exported.files);
}
