#include "document/samples.h"
#include "motion/depth.h"
#include "motion/depthhaze.h"
#include "render/stills.h"
#include "support/files.h"
#include "support/soundlevel.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

namespace {

// Tiles of 16 px, each a colour of its own with some grain.
QImage sheet(int margin, int spacing)
{
    QImage pixels = filled(QSize(1, 1) * (2 * margin + 6 * 16 + 5 * spacing), Qt::transparent);
    QRandomGenerator random(1);
    for (int tile = 0; tile < 36; ++tile) {
        const QPoint corner = QPoint(margin, margin) + QPoint(tile % 6, tile / 6) * (16 + spacing);
        const QRgb color = random.generate() & 0xe0e0e0;
        for (int i = 0; i < 256; ++i)
            pixels.setPixel(corner + QPoint(i % 16, i / 16),
                            0xff000000 | color | (random.generate() & 0x0f0f0f));
    }
    return pixels;
}

void fillCells(Layer &layer, const QRect &cells, Gid gid = 1)
{
    for (int i = 0; i < cells.width() * cells.height(); ++i)
        layer.cells.set(cells.topLeft() + QPoint(i % cells.width(), i / cells.width()), gid);
}

void flattenSpeeds(Level &level)
{
    for (const char *name : {"sky", "hills"}) {
        setSpeeds(level, {{named(level, name).id, {1, 1}}});
        named(level, name).loop.x = true;
    }
}

void scrollForEver(Level &level)
{
    level.bounded = false;
    level.camera.mode = CameraMode::Auto;
    level.layers.removeLast();
}

Change both(const Change &first, const Change &second)
{
    return [=](Level &level) {
        first(level);
        second(level);
    };
}

// Renders the level from every pixel of the camera's range along the axis.
bool everShowsBackground(const Level &level, Axis axis)
{
    Progress progress;
    for (const QSize view : gameViews(level)) {
        const QRectF range = cameraRange(level, view);
        const int steps = int(along(range.size(), axis));
        for (int i = 0; i <= steps; ++i) {
            QPointF camera = range.topLeft();
            along(camera, axis) += i;
            const QImage seen = renderGameView(level, camera, view, 1, 0, progress);
            const auto *pixels = reinterpret_cast<const QRgb *>(seen.constBits());
            if (std::count(pixels, pixels + qsizetype(view.width()) * view.height(), 0U) > 0)
                return true;
        }
    }
    return false;
}

} // namespace

Q_DECLARE_METATYPE(Change)

class TestCheck : public QObject
{
    Q_OBJECT

private slots:

    void findsMistakesAndEachFixClearsItsOwn_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<Change>("change");
        const auto row = [](const char *name, const char *rules, const Change &change) {
            QTest::newRow(name) << rules << change;
        };
        const auto onHills = [](const std::function<void(Layer &)> &edit) {
            return [=](Level &level) { edit(named(level, "hills")); };
        };
        const auto onGround = [](const std::function<void(Layer &)> &edit) {
            return [=](Level &level) { edit(named(level, "ground")); };
        };
        const Change loopHills = onHills([](Layer &layer) { layer.loop.x = true; });

        row("sound", "", [](Level &) {});
        row("short", "gap", shortenHills);
        row("short but looped", "", both(shortenHills, loopHills));
        row("short but scaled", "", both(shortenHills, onHills([](Layer &layer) { layer.scale = 1.5; })));
        row("short behind a wall", "", both(shortenHills, onGround([](Layer &layer) {
                                                fillCells(layer, {20, 3, 20, 3});
                                            })));
        row("short with a soft end", "",
            onHills([](Layer &layer) { layer.picture.pixels = hills(299).copy(0, 0, 300, 48); }));
        row("short before its own colour", "",
            both(shortenHills, [](Level &level) { named(level, "sky").picture.pixels.fill(Qt::darkGreen); }));
        row("short before its own colour under red glass", "gap", both(shortenHills, [](Level &level) {
                Layer glass = named(level, "sky");
                glass.picture.pixels.fill(Qt::red);
                glass.opacity = 0.5;
                named(level, "sky").picture.pixels.fill(Qt::darkGreen);
                addLayer(level, glass, {0, 1});
            }));
        row("two pieces", "", both(shortenHills, [](Level &level) {
                Layer next = named(level, "hills");
                next.offset.rx() += 300;
                next.picture.pixels.invertPixels();
                addLayer(level, next, {0, 2});
            }));
        row("misplaced", "gap", onHills([](Layer &layer) { layer.offset.rx() += 1; }));
        row("off the screen", "gap", onHills([](Layer &layer) { layer.offset.ry() += 100; }));
        row("floating", "gap", onHills([](Layer &layer) { layer.offset.ry() -= 20; }));
        row("floating behind the ground", "", onHills([](Layer &layer) { layer.offset.ry() -= 16; }));
        row("floating over a pit", "gap",
            both(onHills([](Layer &layer) { layer.offset.ry() -= 16; }), onGround([](Layer &layer) {
                     layer.cells.set({27, 5}, 0);
                 })));
        row("drifting away", "gap", onHills([](Layer &layer) { layer.drift.rx() = -5; }));
        row("spaced repeats", "gap",
            both(both(shortenHills, loopHills), onHills([](Layer &layer) { layer.period.rx() = 320; })));
        row("a wider screen", "gap", [](Level &level) { level.aspects = "21:9"; });
        row("a level narrower than the default view", "", [](Level &level) {
            level = levelWithTiles({6, 6}, {0, 0});
            addImageLayer(level, filled({96, 96}, Qt::cyan));
        });
        row("a level narrower than its view", "gap", [](Level &level) {
            level = levelWithTiles({6, 6}, {160, 96});
            addImageLayer(level, filled({96, 96}, Qt::cyan));
        });
        row("a horizon", "", onHills([](Layer &layer) { layer.picture.pixels.fill(Qt::blue); }));
        row("the background as the sky", "", [](Level &level) {
            level.layers.removeFirst();
            level.background = Qt::cyan;
        });
        row("scrolling for ever", "gap", scrollForEver);
        row("scrolling over a loop", "", both(scrollForEver, loopHills));
        row("slow tiles", "gap", [](Level &level) {
            fillCells(addTileLayer(level, 0.5), {0, 3, 40, 3});
            level.layers.last().speed.ry() = 1;
            level.layers.move(4, 2);
        });

        row("uneven ends", "seam", loopUnevenHills);
        row("uneven but mirrored", "",
            both(loopUnevenHills, onHills([](Layer &layer) { layer.mirror = true; })));
        row("a join out of sight", "", [](Level &level) {
            named(level, "sky").picture.pixels = gradient({160, 96});
            named(level, "sky").loop.x = true;
        });
        row("a join behind a wall", "", both(loopUnevenHills, onGround([](Layer &layer) {
                                                 fillCells(layer, {3, 3, 37, 3});
                                                 layer.cells.set({3, 3}, 0);
                                             })));
        row("stripes", "", both(loopHills, onHills([](Layer &layer) {
                                    QPainter(&layer.picture.pixels).fillRect(0, 8, 200, 40, Qt::red);
                                })));

        row("sky over hills", "hidden", [](Level &level) { level.layers.move(0, 1); });
        row("thin sky over hills", "", [](Level &level) {
            named(level, "sky").opacity = 0.5;
            level.layers.move(0, 1);
        });
        row("a hole in the sky over hills", "", [](Level &level) {
            named(level, "sky").picture.pixels.setPixel(80, 70, 0);
            level.layers.move(0, 1);
        });
        row("tiles under tiles", "hidden", [](Level &level) {
            fillCells(addTileLayer(level), {3, 5, 4, 1}, 6);
            level.layers.move(4, 2);
        });
        row("one tile peeps out", "", [](Level &level) {
            fillCells(addTileLayer(level), {3, 5, 4, 1}, 6);
            level.layers.last().cells.set({30, 4}, 6);
            level.layers.move(4, 2);
        });
        row("collision under art", "", [](Level &level) { fillCells(addTileLayer(level), {0, 5, 40, 1}); });
        row("hero behind a wall", "hidden", [](Level &level) {
            fillCells(addTileLayer(level), {1, 3, 3, 2});
        });
        row("hero behind glass", "", [](Level &level) { fillCells(addTileLayer(level), {1, 3, 3, 2}, 5); });

        const Change raiseHills =
            both(onHills([](Layer &layer) { layer.picture.pixels.setPixel(40, 24, 0); }), [](Level &level) {
                level.layers.move(1, 2);
                fillCells(named(level, "ground"), {9, 0, 1, 6});
            });
        row("hills over the ground", "order", raiseHills);
        row("locked hills over the ground", "order",
            both(raiseHills, onHills([](Layer &layer) { layer.locked = true; })));
        row("mist over the ground", "", both(raiseHills, onHills([](Layer &layer) { layer.opacity = 0.5; })));
        row("a status bar", "", [](Level &level) {
            addImageLayer(level, filled({160, 8}, Qt::red), 0).offset = {-80, 40};
        });

        row("all at speed 1", "flat", flattenSpeeds);
        row("one at speed 1", "", both(flattenSpeeds, [](Level &level) { level.layers.removeFirst(); }));
        row("one screen at speed 1", "", both(flattenSpeeds, [](Level &level) {
                resizeLevel(level, {10, 6});
            }));

        row("a stray tile", "missing", onGround([](Layer &layer) {
                layer.cells.set({9, 1}, 7 | gid::flipX);
            }));
        row("a stray object", "missing",
            [](Level &level) { named(level, "actors").objects << tileObject(99, {}); });

        const auto cut = [](int side, int margin, int spacing, const QImage &pixels) {
            return [=](Level &level) {
                Tileset tileset;
                tileset.firstGid = 10;
                tileset.tileSize = {side, side};
                tileset.margin = margin;
                tileset.spacing = spacing;
                tileset.sheet.pixels = pixels;
                level.tilesets << tileset;
            };
        };
        row("spacing left out", "sheet", cut(16, 0, 0, sheet(1, 2)));
        row("spacing given", "", cut(16, 1, 2, sheet(1, 2)));
        row("wrong tile size", "sheet", cut(20, 0, 0, sheet(0, 0)));
        row("half tiles", "", cut(8, 0, 0, sheet(0, 0)));
        row("spare room", "", cut(16, 0, 0, sheet(0, 0).copy(0, 0, 100, 107)));

        row("slow ground", "solid", onGround([](Layer &layer) { layer.speed.rx() = 0.9; }));
        row("drifting ground", "solid", onGround([](Layer &layer) { layer.drift.rx() = 3; }));
        row("ground in a slow group", "solid", [](Level &level) {
            findLayer(level, groupLayers(level, {named(level, "ground").id}, "group"))->speed.rx() = 0.8;
        });
        const Change moveOrigin = [](Level &level) {
            keepingPositions(level, [&] { level.parallaxOrigin = {80, 48}; });
        };
        row("an origin", "origin", moveOrigin);
        row("an origin without parallax", "",
            both(moveOrigin, [](Level &level) { level.layers.remove(0, 2); }));
    }

    void findsMistakesAndEachFixClearsItsOwn()
    {
        QFETCH(QString, rules);
        QFETCH(Change, change);
        const Level level = soundLevelWith(change);
        const Problems problems = problemsOf(level);
        QVERIFY2(rulesOf(problems) == rules,
                 qPrintable(rulesOf(problems) + ": " + problems.value(0).message));
        const Scratch folder;
        for (const Problem &problem : problems) {
            QVERIFY(!problem.fixes.isEmpty());
            for (const Fix &fix : problem.fixes) {
                Level mended = level;
                fix.edit ? fix.edit(mended) : fix.editWithFile(mended, folder.path());
                for (const Problem &left : problemsOf(mended))
                    QVERIFY2(!left.isSameAs(problem), qPrintable(fix.label + " leaves: " + left.message));
            }
        }
    }

    void saysTheSizeThatABackdropNeeds()
    {
        QVERIFY(
            problemsOf(soundLevelWith(shortenHills)).first().message.contains("300 px wide and needs 400"));
    }

    void numbersAreWrittenAsTheLanguageHasThem()
    {
        const Level level = soundLevelWith([](Level &each) {
            named(each, "ground").speed.rx() = 0.9;
            named(each, "ground").name.clear();
        });
        QLocale::setDefault(QLocale::Ukrainian);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QVERIFY(problemsOf(level).first().message.startsWith(
            "“#3” is solid but has speed 0,9 across and 1 down"));
    }

    void foldingTheOriginMovesNothing()
    {
        Level level = soundLevelWith([](Level &each) {
            keepingPositions(each, [&] { each.parallaxOrigin = {70, -9}; });
        });
        const QImage before = seenFrom(level, {130, 0});
        problemsOf(level).first().fixes.first().edit(level);
        QCOMPARE(level.parallaxOrigin, QPointF());
        QCOMPARE(seenFrom(level, {130, 0}), before);
    }

    void gapAgreesWithRenderingEveryCamera()
    {
        QRandomGenerator random(7);
        const auto oneOf = [&](const QList<double> &values) {
            return values[random.bounded(int(values.size()))];
        };
        constexpr int rounds = 300;
        int gaps = 0;
        for (int round = 0; round < rounds; ++round) {
            const Axis axis = bothAxes[round % 2];
            const auto sized = [&](int length, int breadth) {
                return axis == Axis::X ? QSize(length, breadth) : QSize(breadth, length);
            };
            Level level = levelWithTiles(sized(random.bounded(1, 7), 1), sized(random.bounded(24, 41), 16));
            level.aspects = axis == Axis::X && round % 3 == 0 ? "3:1" : "";
            level.parallaxOrigin = {oneOf({0, 0, 13}), oneOf({0, -7})};
            Layer &layer = addImageLayer(level, filled(sized(random.bounded(32, 140), 64), Qt::red),
                                         oneOf({0, 0.25, 0.37, 1, 1.5, -0.5}));
            const LayerId id = layer.id;
            layer.scale = oneOf({1, 1, 0.75, 2});
            layer.loop[axis] = random.bounded(3) == 0;
            layer.mirror = random.bounded(2) == 0;
            along(layer.period, axis) = random.bounded(2) * random.bounded(30, 150);
            if (round % 5 == 0)
                findLayer(level, groupLayers(level, {id}, "group"))->speed = {0.5, 0.5};
            for (const Axis each : bothAxes)
                setPosition(level, id, each,
                            each == axis ? random.bounded(-60, 12) + oneOf({0, 0.3, 0.5}) : -8);

            const Problems problems = problemsOf(level);
            const auto gap = std::ranges::find(problems, "gap", &Problem::rule);
            QVERIFY2((gap != problems.end()) == everShowsBackground(level, axis),
                     qPrintable(QString("round %1: %2").arg(round).arg(problems.value(0).message)));
            if (gap == problems.end())
                continue;
            ++gaps;
            Progress progress;
            const Sight sight = gap->spot.value_or(Sighting()).sight;
            const QImage seen = renderGameView(level, sight.camera, sight.view, 1, 0, progress);
            QVERIFY2(seen != filled(sight.view, Qt::red), qPrintable(gap->message));
        }
        QVERIFY2(gaps > rounds / 4 && gaps < rounds * 3 / 4, qPrintable(QString::number(gaps)));
    }

    void aCheckerFollowsEditsAndCanBeCancelled()
    {
        Checker checker;
        Progress progress;
        const Change wall = [](Level &level) { fillCells(named(level, "ground"), {20, 3, 20, 3}); };
        QCOMPARE(rulesOf(checker.check(soundLevelWith(shortenHills), progress)), "gap");
        QCOMPARE(rulesOf(checker.check(soundLevelWith(both(shortenHills, wall)), progress)), "");
        QCOMPARE(rulesOf(checker.check(soundLevelWith(loopUnevenHills), progress)), "seam");
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, checker.check(soundLevel(), progress));
    }

    void aSkyOnTopIsOneMistakeWithOneFix()
    {
        Level level = load(firstSample());
        level.layers.move(0, level.layers.size() - 1);
        const Problems problems = problemsOf(level);
        QVERIFY(!problems.isEmpty() && problems.size() <= 2);
        problems.first().fixes.first().edit(level);
        QVERIFY(problemsOf(level).isEmpty());
    }

    void samplesAreClean()
    {
        QVERIFY(!samples().isEmpty());
        for (const Sample &sample : samples()) {
            Level level = load(sample.path);
            Problems problems = problemsOf(level);
            setHaze(level, {Qt::white, 0.5}); // Which must raise no alarm either.
            problems << problemsOf(level);
            QVERIFY2(problems.isEmpty(), qPrintable(sample.title + ": " + problems.value(0).message));
        }
    }
};

QTEST_MAIN(TestCheck)
#include "test_check.moc"
