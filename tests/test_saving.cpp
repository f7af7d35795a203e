#include "formats/levelfile.h"
#include "formats/link.h"
#include "level/error.h"
#include "level/references.h"
#include "support/files.h"
#include "support/maptext.h"

#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace {

QImage anyPicture()
{
    QImage image(32, 32, QImage::Format_RGB32);
    image.fill(Qt::blue);
    return image;
}

QByteArray sheetOf(const QByteArray &picture)
{
    return "<tileset tilewidth='16' tileheight='16'><image source='" + picture + "'/></tileset>";
}

void find(Level &level, const QString &missing, const QString &found)
{
    Progress progress;
    locate(level, missing, found, progress);
}

// Returns the names of the files written.
QStringList saveOver(const Level &onDisk, const Level &level, const QString &path)
{
    Progress progress;
    const EncodedLevel encoded = encodeLevel(level, path, progress, &onDisk);
    writeFiles(encoded.files);
    QStringList names;
    for (const OutputFile &file : encoded.files)
        names << QFileInfo(file.path).fileName();
    return names;
}

// Root may write anywhere, so root does this as nobody.
QString failureAsUser(const QList<OutputFile> &files)
{
    constexpr uid_t nobody = 65534;
    const uid_t user = getuid();
    if (user == 0 && setresuid(nobody, nobody, user) != 0)
        qFatal("cannot become another user");
    QString failure = failureOf([&] { writeFiles(files); });
    if (setresuid(user, user, user) != 0)
        qFatal("cannot become the same user again");
    return failure;
}

QStringList filesIn(const Scratch &scratch)
{
    return QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden);
}

constexpr auto readOnly = QFile::Permissions::fromInt(0x5555);
constexpr auto writable = QFile::Permissions::fromInt(0x7777);

} // namespace

class TestSaving : public QObject
{
    Q_OBJECT

private slots:
    void anInstanceKeepsTiledsOrderOfAttributes()
    {
        const Scratch scratch;
        scratch.write("coin.tx", "<template><object width='8' height='8'/></template>");
        const QByteArray instance = R"(<object id="7" template="coin.tx" name="big" x="3" y="4"/>)";
        const Level level =
            load(scratch.write("level.tmx", tmxWith("<objectgroup>" + instance + "</objectgroup>")));
        saveOver(level, level, scratch.path("copy.tmx"));
        QVERIFY2(scratch.read("copy.tmx").contains(instance), scratch.read("copy.tmx"));
    }

    void missingFilesCostNothing()
    {
        const Scratch scratch;
        scratch.write("noise.png", "no picture");
        const Level level = load(scratch.write(
            "level.tmx",
            tmxWith(sheetOf("noise.png")
                    + "<tileset firstgid='50' source='gone.tsx'/>"
                      "<layer><data encoding='csv'>1,50,2147483748,0</data></layer>"
                      "<objectgroup><object template='gone.tx' x='3' rotation='0'/></objectgroup>")));
        QCOMPARE(missingFiles(level).size(), 3);
        QCOMPARE(level.layers[0].cells.at({0, 1}), 100 | gid::flipX);
        for (const QString name : {"copy.tmx", "copy.tmj"}) {
            QCOMPARE(saveOver(level, level, scratch.path(name)), QStringList{name});
            const Level copy = load(scratch.path(name));
            QVERIFY(copy.tilesets == level.tilesets);
            QVERIFY(copy.layers[0] == level.layers[0]);
            QCOMPARE(missingFiles(copy), missingFiles(level));
            QVERIFY(scratch.read(name).contains("rotation"));
        }
    }

    void locatingOneFileMendsItsSiblings()
    {
        const Scratch scratch;
        for (const char *name : {"new/a.png", "new/sub/b.png", "new/C.PNG"})
            scratch.write(name, anyPicture());
        scratch.write("new/set.tsx", sheetOf("a.png"));
        for (const QByteArray old : {"old/", "D:\\art\\"}) {
            Level level =
                load(scratch.write("level.tmx", tmxWith(sheetOf(old + "a.png") + sheetOf(old + "sub/b.png")
                                                        + sheetOf(old + "c.png") + sheetOf("lost.png")
                                                        + "<tileset source='" + old + "set.tsx'/>")));
            find(level, level.tilesets[0].sheet.path, scratch.path("new/a.png"));
            QCOMPARE(missingFiles(level), QStringList{scratch.path("lost.png")});
        }
    }

    void mendedTilesetsAndTemplatesAreWritten()
    {
        const Scratch scratch;
        scratch.write("art/a.png", anyPicture());
        scratch.write("art/moved.tsx", sheetOf("a.png"));
        scratch.write("mended.tsx", sheetOf("a.png"));
        scratch.write("sound.tsx", sheetOf("art/a.png"));
        scratch.write("mended.tx", "<template><tileset source='moved.tsx'/><object gid='1'/></template>");
        const QString path =
            scratch.write("level.tmx", tmxWith("<tileset source='mended.tsx'/><tileset source='sound.tsx'/>"
                                               "<objectgroup><object template='mended.tx'/></objectgroup>"));
        const Level onDisk = load(path);
        Level level = onDisk;
        find(level, scratch.path("a.png"), scratch.path("art/a.png"));
        QCOMPARE(saveOver(onDisk, level, path), QStringList({"level.tmx", "mended.tsx", "mended.tx"}));
        QCOMPARE(missingFiles(load(path)), QStringList());
        QCOMPARE(saveOver(level, level, path), QStringList{"level.tmx"});
    }

    void aTilesetThatIsLocatedAndThenMendedIsWritten()
    {
        const Scratch scratch;
        scratch.write("art/a.png", anyPicture());
        scratch.write("sets/set.tsx", sheetOf("a.png"));
        const QString path = scratch.write("level.tmx", tmxWith("<tileset source='set.tsx'/>"));
        const Level onDisk = load(path);
        Level level = onDisk;
        find(level, scratch.path("set.tsx"), scratch.path("sets/set.tsx"));
        QCOMPARE(saveOver(onDisk, level, path), QStringList{"level.tmx"});
        find(level, scratch.path("sets/a.png"), scratch.path("art/a.png"));
        QCOMPARE(saveOver(onDisk, level, path), QStringList({"level.tmx", "set.tsx"}));
        QCOMPARE(missingFiles(load(path)), QStringList());
    }

    void whatHasLostItsPlaceIsNamed()
    {
        const Scratch scratch;
        const Level level =
            load(scratch.write("level.tmx", tmxWith("<layer><data encoding='csv'><chunk width='1' height='1' "
                                                    "biome='ice'>0</chunk></data></layer>",
                                                    "infinite='1'")));
        QVERIFY(save(level, scratch.path("level.tmx")).join("").contains("biome"));
    }

    void aLevelThatCouldNotBeOpenedAgainIsNotSaved()
    {
        const Scratch scratch;
        Level level = blankLevel({1, 1}, {16, 16}, "Ground");
        level.infinite = true;
        level.layers[0].cells.set({-40'000, 0}, 1);
        level.layers[0].cells.set({40'000, 0}, 1);
        QVERIFY(failureOf([&] { save(level, scratch.path("level.tmx")); }).contains("along one side"));
        QCOMPARE(filesIn(scratch), QStringList());
    }

    void readOnlyFilesAndFoldersStayWhole()
    {
        const Scratch scratch;
        const QString path = scratch.write("level.tmx", "old");
        for (const QString &closed : {path, scratch.path()}) {
            QFile::setPermissions(path, writable);
            QFile::setPermissions(scratch.path(), writable);
            QCOMPARE(failureAsUser({{path, {"old"}}}), "");
            QFile::setPermissions(closed, readOnly);
            const QString failure = failureAsUser({{path, {"new"}}});
            QFile::setPermissions(closed, writable);
            QVERIFY2(failure.contains("level.tmx: cannot be written"), qPrintable(failure));
            QCOMPARE(scratch.read("level.tmx"), "old");
            QCOMPARE(filesIn(scratch), QStringList{"level.tmx"});
        }
    }

    void aFullDiskLeavesEveryFileWhole()
    {
        const Scratch scratch;
        const QString level = scratch.write("level.tmx", "old");
        const QString tileset = scratch.write("set.tsx", "old");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        for (const int size : {1000, 1 << 20}) { // Within Qt's buffer, and past it.
            setrlimit(RLIMIT_FSIZE, &small);
            const QString failure = failureOf([&] {
                writeFiles({{level, {"new"}}, {tileset, {QByteArray(size, 'x')}}});
            });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY2(failure.contains("set.tsx: cannot be written"), qPrintable(failure));
            QCOMPARE(scratch.read("level.tmx") + scratch.read("set.tsx"), "oldold");
            QCOMPARE(filesIn(scratch).size(), 2);
        }
    }
};

QTEST_GUILESS_MAIN(TestSaving)
#include "test_saving.moc"
