#include "cli/arguments.h"
#include "cli/commands.h"
#include "formats/levelfile.h"
#include "formats/paths.h"
#include "formats/png.h"
#include "level/error.h"
#include "motion/camera.h"
#include "render/stills.h"

#include <QBuffer>
#include <QImageWriter>

namespace {

QByteArrayList encodedPicture(const QImage &picture, const QString &path)
{
    if (suffixOf(path) == u"png")
        return encodePng(picture);
    QBuffer buffer;
    QImageWriter writer(&buffer, suffixOf(path).toLatin1());
    if (!writer.write(picture))
        throw Error(path, writer.errorString());
    return {buffer.data()};
}

} // namespace

void renderCommand(const QStringList &words)
{
    const Arguments arguments(words, {Arguments::tr("render LEVEL OUT.png [options]"),
                                      Arguments::tr("Draws what a player sees."),
                                      {Arguments::atOption(),
                                       {"view", Arguments::tr("The game's screen, in level pixels."), "WxH"},
                                       Arguments::zoomOption(),
                                       {"time", Arguments::tr("Seconds of drift and animation."), "S"},
                                       {"whole", Arguments::tr("Draw the whole map, without parallax.")}},
                                      2,
                                      2});
    const QString output = arguments.operand(1);
    const std::optional<QPointF> at = arguments.point("at");
    const std::optional<QSize> view = arguments.size("view");
    const double zoom = arguments.zoom().value_or(1);
    const double seconds = arguments.number("time").value_or(0);
    if (arguments.has("whole") && (at || view))
        throw UsageError{Arguments::tr("--whole goes with neither --at nor --view.")};
    if (!QImageWriter::supportedImageFormats().contains(suffixOf(output).toLatin1()))
        throw UsageError{Arguments::tr("%1: name the picture with an extension such as .png.").arg(output)};

    Progress progress;
    Level level = loadLevel(arguments.operand(0), progress);
    if (const QStringList missing = describeMissingFiles(level); !missing.isEmpty())
        throw Error(missing.join("\ndiorama: "));
    level.view = view.value_or(level.view);
    const QImage picture = arguments.has("whole") ? renderWhole(level, zoom, seconds, progress)
                                                  : renderGameView(level, at ? *at : firstCamera(level),
                                                                   gameView(level), zoom, seconds, progress);
    writeFiles({{output, encodedPicture(picture, output)}});
}
