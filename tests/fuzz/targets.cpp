#include "formats/arrays.h"
#include "formats/aseprite.h"
#include "formats/ldtk.h"
#include "formats/levelfile.h"
#include "formats/sourcefile.h"
#include "formats/writetileset.h"
#include "level/error.h"
#include "level/layertree.h"
#include "level/references.h"
#include "motion/camera.h"
#include "render/stills.h"
#include "support/randomlevel.h"
#include "support/spritebytes.h"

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

void exerciseArrays(const QString &path)
{
    Progress progress;
    const Level level = levelFromArrays(readArrays(path), {}, {16, 16}, Numbering::FromZero, progress);
    exportArrays(level, QFileInfo(path).path(), "exported", Numbering::FromOne);
    exercise(level, path);
}

void exerciseSprite(const QString &path)
{
    if (const QByteArray bytes = readBytes(path); isAseprite(bytes))
        decodeAseprite(bytes, path);
}

QByteArray spriteWithEveryChunk()
{
    using namespace sprite;
    return file(8, {chunk(0x0004, words({1, 0x100, 0, 0})), redGreenPalette(), twoTiles("00 00 01 01"),
                    layer(Visible, Group), layer(Visible, Tilemap, 1), layer(Visible), layer(Visible),
                    secondTileAndItsMirror(1), row(2, 0, 2, "01 00"), cel(3, 0, 0, words({2, 1, 1}))});
}

using Target = void (*)(const QString &path);

// A target is named after the extension of the files that it reads.
// clang-format off
const std::map<QString, Target> targets{
    {"tmx", [](const QString &path) { exercise(load(path), path); }},
    {"tmj", [](const QString &path) { exercise(load(path), path); }},
    {"tsx", [](const QString &path) { exerciseNamedFile(path, R"(<tileset source="%1"/>)"); }},
    {"tx", [](const QString &path) { exerciseNamedFile(path, R"(<objectgroup><object template="%1"/></objectgroup>)"); }},
    {"aseprite", exerciseSprite},
    {"ldtk", [](const QString &path) { Progress progress; exercise(importLdtk(path, {}, progress).level, path); }},
    {"js", exerciseArrays},
    {"csv", exerciseArrays},
};
// clang-format on

QString chosen;

const Scratch &scratch()
{
    static const Scratch folder;
    return folder;
}

QByteArray withExtremeNumber(QByteArray text, unsigned seed)
{
    constexpr std::array extremes{"0",         "1",          "-1",         "0.001", "65536",  "-536870912",
                                  "536870912", "2147483647", "4294967295", "1e308", "-1e308", "1e-308"};
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const char *first =
        std::find_if(text.cbegin() + seed / extremes.size() % (text.size() + 1), text.cend(), isDigit);
    return text.replace(first - text.cbegin(), std::find_if_not(first, text.cend(), isDigit) - first,
                        extremes[seed % extremes.size()]);
}

} // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
extern "C" int LLVMFuzzerInitialize(int *count, char ***words)
{
    static const QGuiApplication application(*count, *words);
    chosen = qEnvironmentVariable("DIORAMA_FUZZ_TARGET");
    if (!targets.contains(chosen))
        qFatal("DIORAMA_FUZZ_TARGET names no target");
    return 0;
}

extern "C" size_t LLVMFuzzerMutate(char *bytes, size_t size, size_t room);

// Changing single bytes seldom makes an extreme number, or a feature that the corpus lacks.
extern "C" size_t LLVMFuzzerCustomMutator(char *bytes, size_t size, size_t room, unsigned seed)
{
    QByteArray input(bytes, qsizetype(size));
    if (seed % 512 == 0 && isTiledMap("input." + chosen))
        input = encoded(randomLevel(seed, scratch()), scratch().path("input." + chosen));
    else if (seed % 512 == 0 && chosen == u"aseprite")
        input = spriteWithEveryChunk();
    else if (seed % 2 == 0)
        input = withExtremeNumber(input, seed / 2);
    if (input.size() > qsizetype(room) || input == QByteArrayView(bytes, qsizetype(size)))
        return LLVMFuzzerMutate(bytes, size, room);
    std::ranges::copy(input, bytes);
    return input.size();
}

extern "C" int LLVMFuzzerTestOneInput(const char *bytes, size_t size)
{
    const QString path = scratch().path("input." + chosen);
    put(path, QByteArray(bytes, qsizetype(size)));
    try {
        targets.at(chosen)(path);
    } catch (const Error &) {
        // Refusing is right.
    }
    return 0;
}
