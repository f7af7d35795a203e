#include "formats/compression.h"
#include "level/capacity.h"
#include "level/error.h"
#include "support/files.h"
#include "support/maptext.h"

#include <QRegularExpression>
#include <QTest>

namespace {

QString refusalOf(const QString &path)
{
    try {
        load(path);
    } catch (const Error &error) {
        return error.message();
    }
    return {};
}

QByteArray csvLayer(const QByteArray &cells)
{
    return "<layer><data encoding='csv'>" + cells + "</data></layer>";
}

QByteArray packedLayer(const QByteArray &method, const QByteArray &packed)
{
    return "<layer><data encoding='base64' compression='" + method + "'>" + packed.toBase64()
           + "</data></layer>";
}

QByteArray nestedXml(const QByteArray &open, const QByteArray &close, int depth)
{
    return tmxWith(open.repeated(depth) + close.repeated(depth));
}

QByteArray nestedJsonGroups(int depth)
{
    return tmjWith(QByteArray(R"("layers":[{"type":"group",)").repeated(depth) + R"("layers":[])"
                   + QByteArray("}]").repeated(depth));
}

QByteArray jsonList(const QByteArray &key, const QByteArray &item, int count)
{
    return '"' + key + "\":[" + (item + ',').repeated(count).chopped(1) + ']';
}

void addRefusal(const char *what, const QByteArray &text, int line, const char *cause)
{
    QTest::newRow(what) << text << line << cause;
}

void addMalformedFiles()
{
    addRefusal("empty", "", 1, "empty");
    addRefusal("prose", "\nhello", 2, "neither XML nor");
    addRefusal("a tileset", "<tileset/>", 1, "not a Tiled map");
    addRefusal("other JSON", R"({"name":"x"})", 1, "not a Tiled map");
    addRefusal("unclosed tag", tmxWith("\n<group></layer>"), 3, "malformed XML");
    addRefusal("two maps", tmxWith("") + tmxWith(""), 4, "after the end");
    addRefusal("stray comma", tmjWith("\n\"layers\":[,]"), 3, "malformed JSON");
    addRefusal("not a number", tmxWith("<group opacity='half'/>"), 2, "opacity: “half” is not a number");
    addRefusal("not a list", tmjWith("\n\"layers\":5"), 3, "layers: a list");
    addRefusal("layer kind", tmjWith(R"("layers":[{"type":"fog"}])"), 2, "“fog” is not a kind of layer");
    addRefusal("not UTF-8", tmxWith("<group name='\xcd\xe5'/>"), 2, "not UTF-8");
    addRefusal("bad cell", tmxWith(csvLayer("\r\n1,2,\r\n3,x\r\n")), 4, "“x” is not a tile number");
    addRefusal("large cell", tmxWith(csvLayer("1,2,3,4294967296")), 2, "not a tile number");
    addRefusal("few cells", tmxWith(csvLayer("1,2,3")), 2, "fewer than 2 x 2");
    addRefusal("many cells", tmjWith(R"("layers":[{"type":"tilelayer", "data":[1,2,3,4,5]}])"), 2,
               "more than 2 x 2");
    addRefusal("compression", tmxWith(packedLayer("rar", "x")), 2, "“rar”");
    for (const auto &[name, method] :
         {std::pair("gzip", Encoding::Gzip), {"zlib", Encoding::Zlib}, {"zstd", Encoding::Zstd}}) {
        const QByteArray whole = compress(QByteArray(16, 1), method, -1);
        QTest::addRow("%s bomb", name)
            << tmxWith(packedLayer(name, compress(QByteArray(1 << 20, 0), method, -1))) << 2 << "holds more";
        QTest::addRow("%s short", name)
            << tmxWith(packedLayer(name, whole), "width='16000' height='16000'") << 2 << "holds less";
        QTest::addRow("%s cut", name) << tmxWith(packedLayer(name, whole.chopped(5))) << 2 << "damaged";
    }
}

void addFilesPastLimits()
{
    const QByteArray largest = "width='16384' height='16384'";
    addRefusal("side", tmxWith("", "width='65537' height='1'"), 1, "limit of 65536");
    addRefusal("side of chunks",
               tmxWith("<layer><data><chunk width='1' height='1'/><chunk x='65536' width='1' "
                       "height='1'/></data></layer>",
                       "infinite='1'"),
               2, "limit of 65536");
    addRefusal("cells", tmxWith(csvLayer("1").repeated(2), largest), 2, "limit of 268435456");
    addRefusal("blank cells",
               tmxWith(QByteArray("<layer width='0' height='0'><data/></layer>").repeated(2), largest), 2,
               "limit of 268435456");
    for (const int times : {1, 100}) { // A large file is counted before it is parsed.
        const int count = times * capacity::layers + 1;
        QTest::addRow("layers in XML %d", times)
            << tmxWith(QByteArray("<group/>\n").repeated(count)) << 4098 << "limit of 4096";
        QTest::addRow("layers in JSON %d", times)
            << tmjWith(jsonList("layers", R"({"type":"group"})", count)) << 2 << "limit of 4096";
    }
    for (const int depth : {65, 200'000}) {
        QTest::addRow("groups in XML %d", depth)
            << nestedXml("<group>", "</group>", depth) << 2 << "limit of 64";
        QTest::addRow("groups in JSON %d", depth) << nestedJsonGroups(depth) << 2 << "limit of 64";
    }
    addRefusal("classes", nestedXml("<properties><property type='class'>", "</property></properties>", 66), 2,
               "limit of 64");
    addRefusal(
        "objects in XML",
        tmxWith("<objectgroup>" + QByteArray("<object/>").repeated(capacity::objects + 1) + "</objectgroup>"),
        2, "limit of 2000000");
    addRefusal("objects in JSON",
               tmjWith(R"("layers":[{"type":"objectgroup",)"
                       + jsonList("objects", "{}", capacity::objects + 1) + "}]"),
               2, "limit of 2000000");
}

} // namespace

class TestBadFiles : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::c()); }

    void refusalsNameFileLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        addMalformedFiles();
        addFilesPastLimits();
    }

    void refusalsNameFileLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(m_scratch.write("bad.tmx", text));
        QVERIFY2(refusal.contains(QString("bad.tmx:%1: ").arg(line)), qPrintable(refusal));
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void levelsAtTheLimitsOpen()
    {
        const QByteArray shapes =
            "<tile id='1'><objectgroup>" + QByteArray(500, ' ') + "</objectgroup></tile>";
        for (const QByteArray &text : {nestedXml("<group>", "</group>", 64), nestedJsonGroups(64),
                                       tmxWith("<layer/>", "width='65536' height='4096'"),
                                       tmxWith("<tileset>" + shapes.repeated(5000) + "</tileset>"
                                               + QByteArray("<group/>").repeated(4096))})
            QCOMPARE(refusalOf(m_scratch.write("full.tmx", text)), "");
    }

    void hugeFilesAndPicturesAreRefused()
    {
        QVERIFY(QFile::resize(m_scratch.write("huge.tmx", tmxWith("")), capacity::fileBytes + 1));
        QVERIFY(refusalOf(m_scratch.path("huge.tmx")).contains("limit of 1 GiB"));

        m_scratch.write("huge.pbm", "P4 16385 16384 ");
        const QString refusal = refusalOf(
            m_scratch.write("huge.tmx", tmxWith("<imagelayer><image source='huge.pbm'/></imagelayer>")));
        QVERIFY2(refusal.contains(QRegularExpression("huge.pbm: .*limit of 268435456")), qPrintable(refusal));
    }

    void aFileCutAnywhereIsRefused()
    {
        Level level = blankLevel({2, 2}, {16, 16}, "Земля");
        level.layers[0].loop.x = true;
        for (const QString name : {"cut.tmx", "cut.tmj"}) {
            save(level, m_scratch.path(name));
            for (qsizetype size = m_scratch.read(name).trimmed().size() - 1; size >= 0; --size) {
                QVERIFY(QFile::resize(m_scratch.path(name), size));
                const QString refusal = refusalOf(m_scratch.path(name));
                QVERIFY2(refusal.contains(QRegularExpression(name + R"(:\d+: \w)")), qPrintable(refusal));
            }
        }
    }

    void aMalformedTilesetIsNamed()
    {
        m_scratch.write("broken.tsx", "<tileset>\n<tile id='-1'/></tileset>");
        QVERIFY(refusalOf(m_scratch.write("user.tmx", tmxWith("<tileset source='broken.tsx'/>")))
                    .contains("broken.tsx:2: id"));
    }

    void cyclesEndInAnError()
    {
        m_scratch.write("self.tsx", "<tileset source='self.tsx'/>");
        m_scratch.write("a.tx", "<template><object template='b.tj'/></template>");
        m_scratch.write("b.tj", R"({"type":"template", "object":{"template":"a.tx"}})");
        m_scratch.write(
            "shapes.tsx",
            "<tileset><tile><objectgroup><object template='c.tx'/></objectgroup></tile></tileset>");
        m_scratch.write("c.tx", "<template><tileset source='shapes.tsx'/><object/></template>");
        for (const char *entry : {"<tileset source='self.tsx'/>", "<tileset source='shapes.tsx'/>",
                                  "<objectgroup><object template='a.tx'/></objectgroup>"})
            QVERIFY2(refusalOf(m_scratch.write("cycle.tmx", tmxWith(entry))).contains("cycle"), entry);
    }

    void aRefusedCommandLeavesItsOutputAlone()
    {
        const QString bad = m_scratch.write("bad.tmx", tmxWith(csvLayer("1")));
        for (const auto &[command, name] : {std::pair("convert", "out.tmj"), {"render", "out.png"}}) {
            const Outcome outcome = runDiorama({command, bad, m_scratch.write(name, "old")});
            QCOMPARE(outcome.status, 1);
            QVERIFY(outcome.errors.contains("bad.tmx:2: "));
            QCOMPARE(m_scratch.read(name), "old");
        }
    }

    void missingFilesWarnInConvertAndStopRender()
    {
        m_scratch.write("noise.png", "no picture");
        const QString level = m_scratch.write(
            "needy.tmx",
            tmxWith("<tileset source='gone.tsx'/><imagelayer><image source='noise.png'/></imagelayer>"));
        const Outcome converted = runDiorama({"convert", level, m_scratch.path("needy.tmj")});
        const Outcome rendered = runDiorama({"render", level, m_scratch.path("needy.png")});
        QCOMPARE(converted.status, 0);
        QCOMPARE(rendered.status, 1);
        for (const QString &errors : {converted.errors, rendered.errors}) {
            QVERIFY(errors.contains("gone.tsx: the file is missing"));
            QVERIFY(errors.contains("noise.png: the file cannot be read as a picture"));
        }
    }
};

QTEST_GUILESS_MAIN(TestBadFiles)
#include "test_badfiles.moc"
