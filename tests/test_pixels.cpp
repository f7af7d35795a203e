#include "level/region.h"
#include "render/stills.h"
#include "support/art.h"

#include <QRandomGenerator>
#include <QTest>

namespace {

QImage noise(QSize size, QRandomGenerator &random)
{
    QImage image = filled(size, Qt::transparent);
    for (QRgb &pixel : std::span(targetIn(image).first, size_t(size.width()) * size.height())) {
        const auto extreme = [&] { return std::clamp(random.bounded(-60, 316), 0, 255); };
        pixel = qPremultiply(qRgba(extreme(), extreme(), extreme(), extreme()));
    }
    return image;
}

} // namespace

// The quick ways of drawing, each against a plain one.
class TestPixels : public QObject
{
    Q_OBJECT

private slots:
    void blendModesAreQPainters()
    {
        using enum QPainter::CompositionMode;
        QRandomGenerator random(1);
        int blend = 0;
        for (const auto mode :
             {CompositionMode_SourceOver, CompositionMode_Plus, CompositionMode_Multiply,
              CompositionMode_Screen, CompositionMode_Overlay, CompositionMode_Darken,
              CompositionMode_Lighten, CompositionMode_ColorDodge, CompositionMode_ColorBurn,
              CompositionMode_HardLight, CompositionMode_SoftLight, CompositionMode_Difference,
              CompositionMode_Exclusion}) {
            const QImage top = noise({203, 100}, random);
            QImage ours = noise(top.size(), random);
            // With 8 bits a channel, Qt rounds the divisor of Color Dodge too coarsely to judge by.
            QImage theirs = ours.convertToFormat(QImage::Format_RGBA64_Premultiplied);
            blendPixels(sourceIn(top), targetIn(ours), top.size(), Blend(blend++));
            QPainter painter(&theirs);
            painter.setCompositionMode(mode);
            painter.drawImage(0, 0, top);
            painter.end();
            const int difference = largestDifference(ours, theirs.convertToFormat(ours.format()));
            QVERIFY2(difference <= 1, qPrintable(QString("mode %1 is off by %2").arg(mode).arg(difference)));
        }
    }

    // Tile objects are placed one by one at any zoom.
    void smallTilesLookAsIfPlacedOneByOne()
    {
        for (int seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            Level tiles = levelWithTiles({70, 50}, {1000, 700});
            if (seed % 4 == 0) { // A few that stand out of their cells.
                Tileset large = tiles.tilesets[0];
                large.firstGid = 100;
                large.tileSize = {32, 16};
                large.statedColumns = large.statedCount = 0;
                tiles.tilesets << large;
            }
            Level objects = tiles;
            Layer &cells = addTileLayer(tiles);
            Layer &placed = addObjectLayer(objects);
            placed.drawOrder = DrawOrder::Index;
            for (int i = 0; i < 70 * 50; ++i) {
                const QPoint cell(i % 70, i / 70);
                const bool isLarge = seed % 4 == 0 && random.bounded(900) == 0;
                const Gid gid =
                    isLarge ? 100 : random.bounded(1, 7) | (random.generate() & (gid::flipX | gid::flipY));
                if (random.bounded(1 + seed % 5) != 0)
                    continue;
                cells.cells.set(cell, gid);
                appended(placed.objects, tileObject(gid, (cell + QPoint(0, 1)) * 16)).size = {
                    isLarge ? 32.0 : 16.0, 16};
            }
            const double zoom = 1.0 / 16 + random.bounded(0.93) * random.bounded(1.0);
            const QPointF corner(random.bounded(200.0) - 50, random.bounded(200.0) - 50);
            QCOMPARE(seenFrom(tiles, corner, zoom), seenFrom(objects, corner, zoom));
        }
    }

    void aTallTileShowsFromAnyRow()
    {
        for (int row = 14; row < 36; ++row) {
            Level level = levelWithTiles({8, 40}, {128, 640});
            Tileset tall = level.tilesets[0];
            tall.firstGid = 100;
            tall.tileSize = {16, 64};
            tall.sheet.pixels = filled(tall.tileSize, Qt::red);
            level.tilesets << tall;
            addTileLayer(level).cells.set({2, row}, 100);
            for (const double zoom : {1.0, 0.5, 1.0 / 8})
                QCOMPARE(seenFrom(level, {}, zoom).pixelColor(QPoint(40, row * 16 - 40) * zoom), Qt::red);
            const QImage far = seenFrom(level, {}, 1.0 / 128);
            QVERIFY(far != filled(far.size(), Qt::transparent));
        }
    }

    void aRepeatLeavesItsNeighbourWhole()
    {
        Level level = levelWithTiles({10, 1}, {480, 16});
        Layer &layer = addTileLayer(level);
        layer.loop.x = true;
        layer.firstCell = {-3, 0};
        for (const int x : {1, 10, 12})
            layer.cells.set({x, 0}, 1);
        QCOMPARE(seenFrom(level, {}).scaled(960, 32), seenFrom(level, {}, 2));
    }

    void aBoundlessObjectIsNotDrawn()
    {
        Level level = levelWithTiles({20, 20}, {320, 320});
        Layer &layer = addObjectLayer(level);
        layer.scale = 10;
        appended(layer.objects, tileObject(1 | gid::flipX, {0, 50})).size = {1e308, 50};
        QCOMPARE(seenFrom(level, {}, 0.5), filled({160, 160}, Qt::transparent));
    }

    void aThinPlatformShowsAtAnyDistance()
    {
        Level level = levelWithTiles({600, 600}, {9600, 9600});
        Layer &layer = addTileLayer(level);
        for (const int row : {203, 204, 205, 206}) {
            layer.cells = {};
            rewrite(layer.cells, rectangleRegion({0, row, 600, 1}), [](QPoint, Gid) { return 1; });
            for (const int cellsPerPixel : {2, 3, 5, 12}) {
                const QImage seen = seenFrom(level, {}, 1.0 / 16 / cellsPerPixel);
                for (int y = 0; y < seen.height(); ++y)
                    QCOMPARE(qAlpha(seen.pixel(20, y)),
                             y == row / cellsPerPixel ? qRound(255.0 / cellsPerPixel) : 0);
            }
        }
    }

    void aShrunkPictureKeepsItsColoursInPlace()
    {
        for (const double zoom : {0.99, 0.75, 0.5, 0.4}) {
            Level level = levelWithTiles({200, 100}, {2048, 1024});
            Layer &layer = addImageLayer(level, gradient({256, 256}).scaled(1024, 1024));
            layer.loop.x = layer.mirror = true;
            const QImage seen = seenFrom(level, {}, zoom);
            for (int i = 0; i < seen.width(); ++i) {
                const QPoint at(i, i / 2 % seen.height());
                const double x = (at.x() + 0.5) / zoom / 4;
                QVERIFY(std::abs(qRed(seen.pixel(at)) + 0.5 - std::min(x, 512 - x)) < 1.6);
                QVERIFY(std::abs(qGreen(seen.pixel(at)) + 0.5 - (at.y() + 0.5) / zoom / 4) < 1.6);
            }
        }
    }

    void aLargePictureSeenFromAfarIsItsMean()
    {
        for (const QSize size : {QSize(257, 257), QSize(1025, 515), QSize(2049, 1030)}) {
            QImage picture = filled(size, Qt::transparent);
            QPainter(&picture).drawImage(picture.rect().adjusted(4, 4, -4, -4), gradient({256, 256}));
            Level level = levelWithTiles({200, 100}, size);
            addImageLayer(level, picture);
            for (const int width : {2, 8, 40}) {
                const QImage seen = seenFrom(level, {}, double(width) / size.width());
                const QImage mean =
                    picture.scaled(seen.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                for (int i = 0; i < width; ++i) {
                    const QPoint at(i, i * seen.height() / width);
                    const int allowed = 4 + 2 * width; // A 128th of the picture, in 255ths of a pixel.
                    QVERIFY(std::abs(qAlpha(seen.pixel(at)) - qAlpha(mean.pixel(at))) < allowed);
                    QVERIFY(std::abs(qRed(seen.pixel(at)) - qRed(mean.pixel(at))) < allowed);
                }
            }
        }
    }

    void aSpeckInAClearPictureIsNotSkipped()
    {
        QRandomGenerator random(2);
        for (int i = 0; i < 30; ++i) {
            QImage picture = filled({512, 512}, Qt::transparent);
            const QPoint speck(64 * random.bounded(1, 8) - i % 2, 64 * random.bounded(1, 8) - i % 2);
            picture.setPixel(speck, qRgb(255, 0, 0));
            Level level = levelWithTiles({32, 32}, picture.size());
            addImageLayer(level, picture);
            QCOMPARE(seenFrom(level, {}, 2), picture.scaled(1024, 1024));
            QCOMPARE(qAlpha(seenFrom(level, {}, 0.5).pixel(speck.x() / 2, speck.y() / 2)), 64);
        }
    }

    void sparseLayersTakeMemoryOnlyForTheirTiles()
    {
        Level level = levelWithTiles({64, 64}, {1024, 1024});
        Layer &layer = addTileLayer(level);
        for (int i = 0; i < 64 * 64; i += 50)
            layer.cells.set({i % 64, i / 64}, 6);
        Compositor compositor;
        compositor.setLevel(level, {});
        compositor.compose(gameShot({512, 512}, level.view, 1, 0), level.view);
        QVERIFY(compositor.cachedBytes() < 1024 * 1024 * 4 / 30);
    }
};

QTEST_GUILESS_MAIN(TestPixels)
#include "test_pixels.moc"
