#include "web/webexport.h"

#include "formats/levelfile.h"
#include "formats/sourcefile.h"
#include "web/exportfolder.h"
#include "web/leveldata.h"
#include "web/phasermap.h"
#include "web/playdata.h"

#include <QFile>

namespace {

QByteArray shippedFile(const QString &name)
{
    return readBytes(":/web/" + name);
}

// The parts go into one block, so that their names stay clear of the user's own.
QByteArray libraryOf(const QStringList &parts)
{
    QByteArray script =
        "// Shows a level that was exported from Diorama. Load level.js first.\n\"use strict\";\n{\n";
    for (const QString &part : parts)
        script += shippedFile(part) + '\n';
    return script + "}\n";
}

} // namespace

QString nameOf(WebTarget target)
{
    return target == WebTarget::Canvas ? "canvas" : "phaser";
}

QStringList exportForWeb(const Level &level, const QString &title, WebTarget target, const QString &folder,
                         Progress &progress)
{
    const ExportFolder destination(folder, nameOf(target));
    if (target == WebTarget::Phaser)
        refuseWhatPhaserCannotLoad(level);
    WebLevel web(level, target, progress);
    const js::Members play = target == WebTarget::Phaser ? playData(web) : js::Members();

    ExportFolder::Files files = web.atlas.pictureFiles(progress);
    files["level.js"] = levelScript(web, title, play);
    QStringList parts{"shared/placement.js", "shared/terrain.js", "shared/walls.js"};
    QStringList copied{"index.html"};
    if (target == WebTarget::Canvas) {
        parts << "canvas/draw.js";
        copied << "main.js";
    } else {
        parts << "phaser/scenery.js"
              << "phaser/surroundings.js";
        copied << "package.json"
               << "game.js"
               << "hero.js"
               << "camera.js";
        files["map.json"] = phaserMap(web);
    }
    files["diorama.js"] = libraryOf(parts);
    for (const QString &name : std::as_const(copied))
        files[name] = shippedFile(nameOf(target) + '/' + name);

    progress.advance(0);
    web.notes.removeDuplicates();
    return destination.update(title, files) + describeMissingFiles(level) + web.notes;
}
