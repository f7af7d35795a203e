#include "formats/pictures.h"
#include "level/objects.h"
#include "support/files.h"
#include "support/maptext.h"
#include "support/spritebytes.h"

#include <QBuffer>
#include <QImageWriter>
#include <QStringEncoder>
#include <QTest>
#include <QtEndian>

namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;

QImage redSquare()
{
    QImage image(16, 16, QImage::Format_ARGB32_Premultiplied);
    image.fill(red);
    return image;
}

QList<QRgb> topRow(const QImage &image)
{
    QList<QRgb> row;
    for (int x = 0; x < image.width(); ++x)
        row << image.pixel(x, 0);
    return row;
}

QImage decoded(int depth, const QByteArrayList &chunks)
{
    return decodePicture(sprite::file(depth, chunks), "sprite.aseprite");
}

} // namespace

class TestReading : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    Level read(const QByteArray &text) const { return load(m_scratch.write("level.tmx", text)); }

    QByteArray saved(const Level &level, const QString &name) const
    {
        save(level, m_scratch.path(name));
        return m_scratch.read(name);
    }

private slots:
    void oddFilesReadLikeCleanOnes()
    {
        m_scratch.write("мой арт/Трава 1.PNG", redSquare());
        const QByteArray tmx =
            tmxWith("<imagelayer name='Небо'><image source='мой арт/Трава 1.PNG'/></imagelayer>\n"
                    "<layer><data encoding='csv'>\n1,2,\n3,4\n</data></layer>");
        const QByteArray tmj =
            tmjWith(R"("layers":[{"type":"imagelayer", "name":"Небо",)"
                    R"("image":"мой арт/Трава 1.PNG"}, {"type":"tilelayer", "data":[1,2,3,4]}])");
        for (const QByteArray &text : {tmx, tmj}) {
            const Level clean = read(text);
            QCOMPARE(clean.layers[0].picture.pixels, redSquare());
            QVERIFY(read(QByteArray(text).replace("\n", "\r\n")) == clean);
            QVERIFY(read(QByteArray(text).replace("арт/", text == tmx ? "арт\\" : "арт\\\\")) == clean);
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
                QVERIFY(read(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(text)))
                        == clean);
            QVERIFY(saved(clean, "Уровень 1.TMJ").startsWith('{'));
            QVERIFY(load(m_scratch.path("Уровень 1.TMJ")) == clean);
        }
    }

    void oldJsonSpellings()
    {
        const Level level = read(tmjWith(R"("version":1, "layers":[],
            "properties":{"speed":2, "door":"a.txt"}, "propertytypes":{"speed":"float", "door":"file"},
            "tilesets":[{"firstgid":1, "tiles":{"3":{"terrain":[0,0,-1,0]}},
                         "tileproperties":{"5":{"hard":true}}, "tilepropertytypes":{"5":{"hard":"bool"}}}])"));
        QCOMPARE(level.properties[0].type, "float");
        QCOMPARE(level.properties[1].value, m_scratch.path("a.txt"));
        QCOMPARE(level.tilesets[0].tiles[3].terrainCorners, QList({0, 0, -1, 0}));
        QCOMPARE(level.tilesets[0].tiles[5].properties[0].value, "true");
        QCOMPARE(save(level, m_scratch.path("new.tmx")), QStringList());
        QVERIFY(load(m_scratch.path("new.tmx")).tilesets == level.tilesets);
    }

    void jsonAsScriptsWriteIt()
    {
        const Level level = read(tmjWith(R"("infinite":true, "properties":[{"name":"lives", "value":3}],
            "layers":[{"type":"tilelayer", "startx":-2, "starty":5, "width":2, "height":1, "data":[7.0, 8]}])"));
        QCOMPARE(level.properties[0].type, "int");
        QCOMPARE(level.layers[0].cells.at({-2, 5}), 7U);
    }

    void onlyTmxTakesAnImageLayersOffsetFromXAndY()
    {
        QCOMPARE(read(tmxWith("<imagelayer x='3' y='4'/>")).layers[0].offset, QPointF(3, 4));
        QCOMPARE(read(tmjWith(R"("layers":[{"type":"imagelayer", "x":3}])")).layers[0].offset, QPointF());
    }

    void whiteSpaceInAPropertyIsLayout()
    {
        QCOMPARE(read(tmxWith("<properties><property name='a' value=''>\n </property></properties>"))
                     .properties[0]
                     .value,
                 "");
    }

    void aColorKeyMasksSheetsButNotCollectionTiles()
    {
        m_scratch.write("red.png", redSquare());
        const QByteArray image = "<image source='red.png' trans='ff0000'/>";
        const Level level = read(tmxWith("<tileset tilewidth='16' tileheight='16'>" + image + "</tileset>"
                                         + "<tileset><tile id='0'>" + image + "</tile></tileset>"));
        QCOMPARE(level.tilesets[0].sheet.pixels.pixel(0, 0), 0U);
        QCOMPARE(level.tilesets[1].tiles[0].picture.pixels.pixel(0, 0), red);
        QCOMPARE(saved(level, "keys.tmx").count(R"(trans="ff0000")"), 2);
    }

    void wordsOfALaterTiledAreKept()
    {
        const Level level = read(tmxWith("<group mode='glow'/>", "renderorder='spiral'"));
        QCOMPARE(level.layers[0].blend, Blend::Normal);
        QVERIFY(saved(level, "later.tmx").contains(R"(renderorder="spiral")"));
        QVERIFY(saved(level, "later.tmx").contains(R"(mode="glow")"));
    }

    void instancesOverrideWhatTheyState()
    {
        m_scratch.write(
            "things/coin.tx",
            "<template><tileset firstgid='1' name='its own'/>"
            "<object name='coin' gid='2' width='8' height='9' rotation='30' visible='0'/></template>");
        Level level = read(
            tmxWith("<objectgroup><object template='things/coin.tx' name='' width='5'/>"
                    "<object template='things/coin.tx' gid='7' rotation='0' visible='1'/></objectgroup>"));
        level.layers[0].objects[1].size.setWidth(20);
        for (const char *name : {"instances.tmx", "instances.tmj"}) {
            QCOMPARE(saved(level, name).count("rotation"), 1);
            const Level again = load(m_scratch.path(name));
            const Object &plain = again.layers[0].objects[0];
            const Object &own = again.layers[0].objects[1];
            QCOMPARE(std::tuple(plain.name, plain.size, plain.rotation, plain.visible),
                     std::tuple(QString("coin"), QSizeF(8, 9), 30.0, false));
            QCOMPARE(std::tuple(own.gid, own.size, own.rotation, own.visible),
                     std::tuple(7U, QSizeF(20, 9), 0.0, true));
            QCOMPARE(tilesetsOf(again, plain).size(), 1);
            QCOMPARE(tilesetsOf(again, own).size(), 0);
        }
    }

    void dioramasPropertiesAreFields()
    {
        Level level =
            read(tmxWith("<objectgroup><properties>"
                         "<property name='diorama.drift.x' type='float' value='-2.5'/>"
                         "<property name='diorama.loop.x' type='bool' value='true'/>"
                         "<property name='diorama.scale' value='huge'/></properties></objectgroup>"));
        Layer &layer = level.layers[0];
        QCOMPARE(layer.drift, QPointF(-2.5, 0));
        QVERIFY(layer.loop.x);
        QCOMPARE(layer.scale, 1);
        QCOMPARE(layer.properties.size(), 1);

        layer.loop.x = false;
        const QByteArray text = saved(level, "fields.tmx");
        QVERIFY(text.contains(R"(<property name="diorama.drift.x" type="float" value="-2.5"/>)"));
        QVERIFY(text.contains("huge"));
        QCOMPARE(text.count("diorama."), 2);
    }

    void classMembersLoseOnlyTheirTypesInJson()
    {
        const Level level = read(tmxWith("<properties><property name='a' type='class'><properties>"
                                         "<property name='value' type='float' value='2'/>"
                                         "<property name='glow' type='color' value='#ff102030'/>"
                                         "</properties></property></properties>"));
        QCOMPARE(save(level, m_scratch.path("class.tmx")), QStringList());
        const QStringList losses = save(level, m_scratch.path("class.tmj"));
        QCOMPARE(losses.size(), 1);
        QVERIFY(losses[0].contains("glow"));
        const Properties members = load(m_scratch.path("class.tmj")).properties[0].members;
        QCOMPARE(members[0].type, "float");
        QCOMPARE(members[1].value, "#ff102030");
    }

    void strayCharactersInBase64ShiftNoCell()
    {
        QList<quint32_le> gids;
        while (gids.size() < qsizetype{128} * 128)
            gids << quint32_le(gids.size() % 251);
        const QByteArray clean =
            QByteArray(reinterpret_cast<const char *>(gids.constData()), gids.size() * 4).toBase64();
        for (const char *stray : {"", "*", "\r\n ", "\xc2\xa0"}) {
            const Level level = read(
                "<map width='128' height='128' tilewidth='8' tileheight='8'><layer><data encoding='base64'>"
                + QByteArray(clean).insert(101, stray) + "</data></layer></map>");
            for (int i = 0; i < gids.size(); ++i)
                QCOMPARE(level.layers[0].cells.at({i % 128, i / 128}), Gid(i % 251));
        }
    }

    void embeddedPicturesStayInTmxAndMoveOutOfTmj()
    {
        m_scratch.write("red.png", redSquare());
        const QByteArray image = "<image format='png'><data encoding='base64'>"
                                 + m_scratch.read("red.png").toBase64() + "</data></image>";
        const Level level = read(tmxWith("<imagelayer>" + image + "</imagelayer>"));
        for (const QString name : {"embedded.tmx", "embedded.tmj"}) {
            QCOMPARE(save(level, m_scratch.path(name)).size(), name.endsWith("tmj") ? 1 : 0);
            const Picture picture = load(m_scratch.path(name)).layers[0].picture;
            QCOMPARE(picture.pixels, redSquare());
            QCOMPARE(picture.path.isEmpty(), name.endsWith("tmx"));
        }

        m_scratch.write("pictured.tx",
                        "<template><tileset><tile>" + image + "</tile></tileset><object/></template>");
        const Level instance = read(tmxWith("<objectgroup><object template='pictured.tx'/></objectgroup>"));
        QCOMPARE(save(instance, m_scratch.path("instance.tmj")), QStringList());
    }

    void webp()
    {
        QBuffer buffer;
        QImageWriter writer(&buffer, "webp");
        writer.setQuality(100); // Lossless.
        QVERIFY2(writer.write(redSquare()), "Qt's image format plugins are not installed");
        m_scratch.write("red.webp", buffer.data());
        QCOMPARE(
            read(tmxWith("<imagelayer><image source='red.webp'/></imagelayer>")).layers[0].picture.pixels,
            redSquare());
    }

    void asepriteColorModes()
    {
        using namespace sprite;
        QCOMPARE(topRow(decoded(32, {layer(Visible), row(0, 1, 2, "ff0000ff 00ff00ff")})),
                 QList({0U, red, green, 0U}));
        QCOMPARE(topRow(decoded(16, {layer(Visible),
                                     cel(0, -1, 0, words({3, 1}) + QByteArray::fromHex("10ff 80ff 4000"))})),
                 QList({0xff808080, 0U, 0U, 0U}));
        QCOMPARE(topRow(decoded(8, {redGreenPalette(), layer(Visible), row(0, 0, 3, "01 00 01")})),
                 QList({green, 0U, green, 0U}));
    }

    void asepriteShowsOnlyVisibleLayers()
    {
        using namespace sprite;
        const QImage image =
            decoded(32, {layer(Hidden), layer(Hidden, Group), layer(Visible, Pixels, 1),
                         layer(Visible, Group), layer(Visible, Pixels, 1), layer(Reference),
                         layer(Visible, Pixels, 0, 0), row(0, 0, 1, "ff0000ff"), row(2, 1, 1, "ff0000ff"),
                         row(4, 2, 1, "00ff00ff"), row(5, 3, 1, "ff0000ff"), row(6, 2, 1, "ff0000ff")});
        QCOMPARE(topRow(image), QList({0U, 0U, green, 0U}));
    }

    void asepriteTilemaps()
    {
        using namespace sprite;
        const QByteArray tiles = twoTiles("00000000 00000000 ff0000ff 00ff00ff");
        const QByteArray map = secondTileAndItsMirror(0);
        QCOMPARE(topRow(decoded(32, {tiles, layer(Visible, Tilemap), map})), QList({red, green, green, red}));
        QVERIFY(decoded(32, {tiles, layer(Visible, Tilemap), map.chopped(3)}).isNull());
    }
};

QTEST_GUILESS_MAIN(TestReading)
#include "test_reading.moc"
