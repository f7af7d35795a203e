#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/levelfile.h"

void convertCommand(const QStringList &words)
{
    const Arguments arguments(words, {Arguments::tr("convert IN OUT [options]"),
                                      Arguments::tr("Saves a level as a Tiled map: .tmx, .tmj or .json."),
                                      {},
                                      2,
                                      2});
    const QString output = arguments.operand(1);
    if (!isTiledMap(output))
        throw UsageError{Arguments::tr("%1: the result must end in .tmx, .tmj or .json.").arg(output)};

    Progress progress;
    const Level level = loadLevel(arguments.operand(0), progress);
    std::ranges::for_each(describeMissingFiles(level), warn);
    const EncodedLevel encoded = encodeLevel(level, output, progress);
    for (const QString &loss : encoded.losses)
        warn(Arguments::tr("%1 cannot hold %2").arg(output, loss));
    writeFiles(encoded.files);
}
