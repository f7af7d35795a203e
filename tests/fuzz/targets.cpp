#include "formats/levelfile.h"
#include "formats/pictures.h"
#include "formats/writetileset.h"
#include "level/error.h"
#include "level/layertree.h"
#include "level/references.h"
#include "motion/camera.h"
#include "render/stills.h"
#include "support/files.h"

#include <QFile>
#include <QGuiApplication>

#include <map>

namespace {

void draw(Level level)
{
    QImage standIn(96, 64, QImage::Format_ARGB32_Premultiplied);
    standIn.fill(Qt::red);
    forEachPicture(level, [&](Picture &picture) { picture.pixels = standIn; });
    Progress progress;
    renderGameView(level, firstCamera(level), {64, 48}, 1, 0.5, progress);
}

// Unlike a save, this does not wait for the disk.
void put(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        qFatal("%s", qPrintable(file.errorString()));
}

QByteArray encoded(const Level &level, const QString &path)
{
    Progress progress;
    return encodeLevel(level, path, progress).files.first().pieces.join();
}

// Whatever was read must save, open again and save alike, in both formats, and be drawn.
void exercise(const Level &level, const QString &path)
{
    qint64 cells = 0;
    forEachLayer(level.layers,
                 [&](const Layer &layer) { cells += qint64(layer.size.width()) * layer.size.height(); });
    constexpr qint64 mostCellsWorthSaving = 1 << 14;
    try {
        for (const QString &copy : QStringList{path + ".tmx", path + ".tmj"}) {
            if (cells > mostCellsWorthSaving || level.chunkSize.width() * level.chunkSize.height() > 4096)
                break;
            put(copy, encoded(level, copy));
            const QByteArray once = encoded(load(copy), copy);
            put(copy, once);
            if (encoded(load(copy), copy) != once)
                qFatal("%s changes each time it is saved", qPrintable(copy));
        }
    } catch (const Error &error) {
        qFatal("a saved level does not open: %s", error.what());
    }
    draw(level);
}

// The file is read as a tileset or a template of a small level, which then takes it in.
void exerciseNamedFile(const QString &path, const QString &entry)
{
    const QString map = path + ".map";
    put(map, QString(R"(<map width="2" height="1" tilewidth="16" tileheight="16">%1)"
                     R"(<layer><data encoding="csv">1,2</data></layer></map>)")
                 .arg(entry.arg(path))
                 .toUtf8());
    Level level = load(map);
    for (Tileset &tileset : level.tilesets)
        tileset.path.clear();
    for (const Shared<Template> &prototype : templatesIn(level)) {
        for (const Syntax syntax : {Syntax::Xml, Syntax::Json}) {
            Sink sink(syntax, path);
            writeTemplateFile(sink, *prototype);
        }
    }
    exercise(level, map);
}

using Target = void (*)(const QString &path);

// A target is named after the extension of the files that it reads.
// clang-format off
const std::map<QString, Target> targets{
    {"tmx", [](const QString &path) { exercise(load(path), path); }},
    {"tmj", [](const QString &path) { exercise(load(path), path); }},
    {"tsx", [](const QString &path) { exerciseNamedFile(path, R"(<tileset source="%1"/>)"); }},
    {"tx", [](const QString &path) { exerciseNamedFile(path, R"(<objectgroup><object template="%1"/></objectgroup>)"); }},
    {"aseprite", [](const QString &path) { loadPicture(path); }},
};
// clang-format on

QString chosen;

} // namespace

extern "C" int LLVMFuzzerInitialize(int *count, char ***words)
{
    static const QGuiApplication application(*count, *words);
    chosen = qEnvironmentVariable("DIORAMA_FUZZ_TARGET");
    if (!targets.contains(chosen))
        qFatal("DIORAMA_FUZZ_TARGET names no target");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    static const Scratch scratch;
    const QString path = scratch.path("input." + chosen);
    put(path, QByteArray(bytes, qsizetype(size)));
    try {
        targets.at(chosen)(path);
    } catch (const Error &) {
        // Refusing is right.
    }
    return 0;
}
