#include "motion/parallax.h"
#include "render/batch.h"
#include "render/stills.h"
#include "support/art.h"

#include <QRandomGenerator>
#include <QTest>

namespace {

QSet<int> alphasIn(const QImage &image)
{
    QSet<int> alphas;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            alphas << qAlpha(image.pixel(x, y));
    }
    return alphas;
}

int firstDrawnColumn(const QImage &image)
{
    for (int x = 0; x < image.width(); ++x) {
        if (qAlpha(image.pixel(x, 0)))
            return x;
    }
    return -1;
}

void atPosition(Level &level, LayerId id, QPointF position)
{
    for (const Axis axis : bothAxes)
        setPosition(level, id, axis, along(position, axis));
}

QImage drawn(const Frame &frame, QSize size)
{
    QImage image = filled(size, Qt::magenta); // Shows wherever the frame draws nothing at all.
    Batch batch;
    for (const QRect &area : frame.bare)
        batch.fill(area, Qt::black);
    batch.add(frame);
    QPainter painter(&image);
    batch.drawAndClear(painter);
    return image;
}

// Each layer from a cold cache of its own, so that nothing is remembered and nothing is skipped as hidden.
QImage drawnPlainly(const Level &level, const Shot &shot, QSize size)
{
    Frame all{{QRect(QPoint(), size)}, {}};
    std::list<Compositor> compositors;
    for (const Layer &layer : level.layers) {
        Level alone = level;
        alone.layers = {layer};
        compositors.emplace_back().setLevel(alone, {});
        std::ranges::copy(compositors.back().compose(shot, size).layers, std::back_inserter(all.layers));
    }
    return drawn(all, size);
}

void editAtRandom(Level &level, QRandomGenerator &random)
{
    Layer &layer = level.layers[random.bounded(int(level.layers.size()))];
    const QPoint cell(random.bounded(level.size.width()), random.bounded(level.size.height()));
    switch (random.bounded(12)) {
    case 0:
        layer.loop = {random.bounded(2) == 0, random.bounded(3) == 0};
        break;
    case 1:
        layer.mirror = !layer.mirror;
        layer.period = QPointF(random.bounded(400.0) + 20, random.bounded(300) + 20) * random.bounded(2);
        break;
    case 2:
        layer.scale = std::array{1.0, 1.0, 0.6, 2.0}[random.bounded(4)];
        break;
    case 3:
        layer.opacity = random.bounded(3) ? 1 : 0.5;
        layer.tint = random.bounded(3) ? QColor() : QColor::fromRgb(random.generate());
        layer.blend = random.bounded(4) ? Blend::Normal : Blend::Multiply;
        break;
    case 4:
        level.layers.swapItemsAt(0, random.bounded(int(level.layers.size())));
        break;
    default:
        if (layer.kind == LayerKind::Objects)
            layer.objects << tileObject(random.bounded(1, 7), cell * 16.3);
        for (int i = 0; i < 40 && layer.kind == LayerKind::Tiles; ++i)
            layer.cells.set(cell + QPoint(i % 8, i / 8),
                            random.bounded(7) | (random.generate() & gid::flags));
    }
}

} // namespace

class TestRender : public QObject
{
    Q_OBJECT

private slots:
    void aLayerMovesAtItsSpeed()
    {
        for (const double speed : {0.0, 0.09, 0.5, 1.0, 2.0, 6.0, -1.0}) {
            Level level = levelWithTiles({100, 4}, {1000, 8});
            atPosition(level, addImageLayer(level, filled({4, 8}, Qt::red), speed).id, {700, 0});
            QCOMPARE(firstDrawnColumn(seenFrom(level, {100, 0})), qRound(700 - 100 * speed));
        }
    }

    void aSlowLayerNeverStepsBack()
    {
        Level level = levelWithTiles({100, 4}, {101, 8});
        Layer &layer = addImageLayer(level, filled({4, 8}, Qt::red), 0.09);
        layer.loop.x = true;
        layer.period.setX(900);
        atPosition(level, layer.id, {90, 0});
        for (const double start : {-100.0, 1e9}) {
            const int first = firstDrawnColumn(seenFrom(level, {start, 0}, 1.3));
            int last = first;
            for (int step = 0; step < 400; ++step) {
                const int now = firstDrawnColumn(seenFrom(level, {start + step * 0.7, 0}, 1.3));
                QVERIFY(now == last || now == last - 1);
                last = now;
            }
            QVERIFY(std::abs(first - last - 399 * 0.7 * 0.09 * 1.3) <= 1);
        }
    }

    void aPostComesRoundEveryPeriod()
    {
        Level level = levelWithTiles({100, 4}, {800, 8});
        Layer &post = addImageLayer(level, filled({20, 8}, Qt::red), 6);
        post.loop.x = true;
        post.period.setX(10000);
        atPosition(level, post.id, {900, 0});
        QCOMPARE(firstDrawnColumn(seenFrom(level, {0, 0})), -1);
        for (const double left : {100.0, 5100.0, -4900.0, 1e9 + 100})
            QCOMPARE(firstDrawnColumn(seenFrom(level, {left, 0})), 300);
    }

    void anAbsurdPeriodDrawsTheLayerOnce()
    {
        Level level = levelWithTiles({100, 4}, {800, 8});
        Layer &post = addImageLayer(level, filled({20, 8}, Qt::red));
        post.loop.x = true;
        post.period.setX(4e29);
        post.scale = 1000;
        QCOMPARE(firstDrawnColumn(seenFrom(level, {-301, 0})), 301);
    }

    // Half-clear content shows a gap as less alpha and an overlap as more.
    void loopsHaveNoGapAndNoOverlap()
    {
        QRandomGenerator random(4);
        for (int i = 0; i < 240; ++i) {
            Level level =
                levelWithTiles({random.bounded(1, 30), random.bounded(1, 5)}, {random.bounded(50, 500), 70});
            const QSize size(random.bounded(1, 700), random.bounded(1, 400));
            Layer &layer = i % 3 == 0   ? addImageLayer(level, filled(size, QColor(255, 255, 255, 128)))
                           : i % 3 == 1 ? addTileLayer(level)
                                        : addObjectLayer(level);
            for (int cell = 0; cell < level.size.width() * level.size.height(); ++cell) {
                const QPoint at(cell % level.size.width(), cell / level.size.width());
                if (layer.kind == LayerKind::Tiles)
                    layer.cells.set(at, 5);
                if (layer.kind == LayerKind::Objects)
                    layer.objects << tileObject(5, (at + QPoint(0, 1)) * 16);
            }
            layer.loop = {true, true};
            layer.mirror = random.bounded(2);
            layer.speed = {random.bounded(4.0) - 1, random.bounded(2.0)};
            layer.scale = random.bounded(2) ? 1 : 0.5 + random.bounded(2.0);
            if (layer.kind != LayerKind::Objects && random.bounded(2)) // Shorter than the content.
                layer.period = times(contentBounds(level, flatten(level).first()).bottomRight(),
                                     {0.3 + random.bounded(0.7), 0.3 + random.bounded(0.7)});
            const double zoom = random.bounded(4) ? 0.25 + random.bounded(3.0) : 1;
            const double left = std::array{0.0, -12345.6, 1e9}[random.bounded(3)];
            const QSet<int> alphas = alphasIn(seenFrom(level, {left, -77}, zoom));
            const auto isHalf = [](int alpha) { return std::abs(alpha - 128) <= 3; };
            QVERIFY2(std::ranges::all_of(alphas, isHalf), qPrintable(QString("case %1").arg(i)));
        }
    }

    void tilesMeetWithoutSeamsAtAnyZoom()
    {
        Level level = levelWithTiles({400, 400}, {});
        Layer &layer = addTileLayer(level);
        for (int y = 0; y < 400; ++y)
            layer.cells.writeRow({0, y}, std::vector<Gid>(400, 1 + y % 4));
        for (const double zoom : {0.03, 0.1, 0.33, 0.75, 0.99, 1.25, 1.7, 3.0, 13.37, 64.0}) {
            level.view = QSize(1, 1) * std::min(6000, int(400 / zoom));
            QCOMPARE(alphasIn(seenFrom(level, {100.3, 200.7}, zoom)), QSet{255});
        }
    }

    void mirrorDriftAndScale()
    {
        Level level = levelWithTiles({100, 4}, {400, 8});
        Layer &layer = addImageLayer(level, gradient({50, 8}));
        layer.loop.x = layer.mirror = true;
        layer.scale = 2;
        layer.drift = {10, 0};
        const QImage seen = seenFrom(level, {0, 0}, 1, 3);
        for (int x = 0; x < 400; ++x) {
            const int inCycle = (x - 30 + 200) % 200 / 2;
            QCOMPARE(qRed(seen.pixel(x, 0)), inCycle < 50 ? inCycle : 99 - inCycle);
        }
    }

    void pixelsAreCrispCloseUpAndAveragedFarOut()
    {
        QImage checks = filled({512, 512}, Qt::black);
        for (int i = 0; i < 512 * 512; ++i)
            checks.setPixel(i % 512, i / 512, (i % 512 + i / 512) % 2 ? 0xffffffff : 0xff000000);
        for (const bool asTiles : {false, true}) {
            Level level = levelWithTiles({32, 32}, {512, 512});
            level.tilesets[0].sheet.pixels = checks;
            Layer &layer = asTiles ? addTileLayer(level) : addImageLayer(level, checks);
            for (int y = 0; asTiles && y < 32; ++y)
                layer.cells.writeRow({0, y}, std::vector<Gid>(32, 1));
            QCOMPARE(seenFrom(level, {}, 3), checks.scaled(1536, 1536));
            for (const double zoom : {0.5, 0.25, 0.1, 1 / 32.0})
                QVERIFY(std::abs(qRed(seenFrom(level, {}, zoom).pixel(5, 6)) - 127) < 8);
        }
    }

    void flipsTurnATileAsTiledDoes()
    {
        for (Gid bits = 0; bits < 8; ++bits) {
            const Gid flips = bits << 29;
            for (const int zoom : {1, 16}) { // A small copy, and a sprite scaled as it is drawn.
                Level level = levelWithTiles({1, 1}, {16, 16});
                addTileLayer(level).cells.set({}, 1 | flips);
                QPoint source(flips & gid::flipX ? 13 : 2, flips & gid::flipY ? 10 : 5);
                if (flips & gid::flipDiagonal)
                    source = source.transposed();
                QCOMPARE(seenFrom(level, {}, zoom).pixel(QPoint(2, 5) * zoom),
                         qRgb(source.x(), source.y(), 50));
            }
        }
    }

    void renderOrderDecidesWhichBigTileIsOnTop()
    {
        Level level = levelWithTiles({2, 2}, {16, 16});
        level.tileSize = {8, 8};
        Layer &layer = addTileLayer(level);
        for (int i = 0; i < 4; ++i)
            layer.cells.set({i % 2, i / 2}, 1 + i);
        for (const auto &[order, tile] : {std::pair(RenderOrder::RightDown, 4),
                                          {RenderOrder::RightUp, 2},
                                          {RenderOrder::LeftDown, 3},
                                          {RenderOrder::LeftUp, 1}}) {
            level.renderOrder = order;
            QCOMPARE(qBlue(seenFrom(level, {}).pixel(12, 4)), 50 * tile);
        }
    }

    void tintAndOpacityMultiplyThroughGroups()
    {
        Level level = levelWithTiles({1, 1}, {4, 4});
        level.background = Qt::black;
        addImageLayer(level, filled({4, 4}, QColor(200, 200, 200))).tint = QColor(255, 128, 255);
        Layer &group = *findLayer(level, groupLayers(level, {1}, {}));
        group.tint = QColor(255, 255, 0);
        group.opacity = 0.5;
        QCOMPARE(seenFrom(level, {}).pixel(1, 1), qRgb(100, 50, 0));
    }

    void anAnimationRepaintsOnlyItsOwnBlock()
    {
        Level level = levelWithTiles({64, 32}, {1024, 512});
        level.tilesets[0].tiles[0].animation = {{1, 100, {}}, {2, 50, {}}};
        Layer &layer = addTileLayer(level);
        for (int y = 0; y < 32; ++y)
            layer.cells.writeRow({0, y}, std::vector<Gid>(64, 4));
        layer.cells.set({15, 15}, 1);
        Compositor compositor;
        compositor.setLevel(level, {});
        const auto blueAt = [&](double seconds) {
            const Frame frame = compositor.compose(gameShot({512, 256}, level.view, 1, seconds), level.view);
            return qBlue(drawn(frame, level.view).pixel(250, 250));
        };
        QCOMPARE(blueAt(0), 100);
        const quint64 painted = compositor.blocksPainted();
        QCOMPARE(blueAt(0.099), 100);
        QCOMPARE(compositor.blocksPainted(), painted);
        QCOMPARE(blueAt(0.1), 150);
        QCOMPARE(compositor.blocksPainted(), painted + 1);
        QCOMPARE(blueAt(0.15), 100);
    }

    void theCacheNeverChangesThePicture()
    {
        for (int seed = 0; seed < 10; ++seed) {
            QRandomGenerator random(seed);
            Level level = levelWithTiles({50, 25}, {400, 300});
            level.orientation = seed < 5 ? Orientation::Orthogonal : Orientation(seed - 5);
            level.tilesets[0].tiles[1].animation = {{1, 100, {}}, {5, 100, {}}};
            level.tilesets[0].tileOffset = QPoint(5, -9) * (seed % 2);
            addImageLayer(level, gradient({600, 420}), 0.3);
            addTileLayer(level, 0.7);
            addImageLayer(level, gradient({130, 90}, 99), 1.5);
            addObjectLayer(level);
            addTileLayer(level);
            Compositor compositor;
            Shot shot = gameShot({300, 200}, level.view, 1, 0);
            for (int step = 0; step < 60; ++step) {
                editAtRandom(level, random);
                compositor.setLevel(level, {});
                shot.camera += QPointF(random.bounded(80.0) - 40, random.bounded(40.0) - 20);
                shot.seconds += 0.03;
                if (step % 8 == 7)
                    shot.zoom = random.bounded(2) ? 0.4 + random.bounded(2.0) : 0.02 + random.bounded(0.3);
                const QSize size(611, 397);
                QCOMPARE(drawn(compositor.compose(shot, size), size), drawnPlainly(level, shot, size));
            }
        }
    }

    void hiddenLayersAreNotPaintedAndMemoryStaysFlat()
    {
        Level level = levelWithTiles({8000, 32}, {1024, 512});
        for (int i = 0; i < 2; ++i) {
            Layer &layer = addTileLayer(level);
            for (int y = 0; y < 32; ++y)
                layer.cells.writeRow({0, y}, std::vector<Gid>(8000, 1));
        }
        Compositor compositor;
        compositor.setLevel(level, {});
        const auto scroll = [&](int from, int to) {
            for (int x = from; x < to; x += 512)
                compositor.compose(gameShot(QPointF(x + 512, 256), level.view, 1, 0), level.view);
            return compositor.cachedBytes();
        };
        scroll(0, 1);
        QCOMPARE(compositor.blocksPainted(), 8);
        const qsizetype early = scroll(0, 20'480);
        QVERIFY(scroll(20'480, 120'000) <= early * 11 / 10);
    }
};

QTEST_GUILESS_MAIN(TestRender)
#include "test_render.moc"
