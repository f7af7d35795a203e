#pragma once

#include "check/check.h"
#include "motion/parallax.h"
#include "support/art.h"

#include <QPainter>

// A level that the check finds nothing in, and ways to spoil it.

using Change = std::function<void(Level &)>;

inline Problems problemsOf(const Level &level)
{
    Progress progress;
    return Checker().check(level, progress);
}

inline QString rulesOf(const Problems &problems)
{
    QStringList rules;
    for (const Problem &problem : problems)
        rules << problem.rule;
    rules.removeDuplicates();
    return rules.join(' ');
}

inline Layer &named(Level &level, const QString &name)
{
    return *std::ranges::find(level.layers, name, &Layer::name);
}

inline QImage hills(int width)
{
    QImage pixels = filled({width, 48}, Qt::transparent);
    QPainter(&pixels).fillRect(0, 8, width, 40, Qt::darkGreen);
    return pixels;
}

// 640 x 96 with a screen of 160 x 96: a sky, hills, solid ground and a hero.
inline Level soundLevel()
{
    Level level = levelWithTiles({40, 6}, {160, 96});
    addImageLayer(level, filled({160, 96}, Qt::cyan), 0).name = "sky";
    addImageLayer(level, hills(400), 0.5).name = "hills";
    Layer &ground = addTileLayer(level);
    ground.name = "ground";
    ground.solid = true;
    for (int x = 0; x < 40; ++x)
        ground.cells.set({x, 5}, 1);
    Object hero = tileObject(6, {32, 80});
    hero.className = "hero";
    Layer &actors = addObjectLayer(level);
    actors.name = "actors";
    actors.objects << hero;
    for (const Axis axis : bothAxes) {
        setPosition(level, named(level, "sky").id, axis, 0);
        setPosition(level, named(level, "hills").id, axis, axis == Axis::X ? 0 : 48);
    }
    return level;
}

inline void shortenHills(Level &level)
{
    named(level, "hills").picture.pixels = hills(300);
}

inline void loopUnevenHills(Level &level)
{
    QImage pixels = filled({128, 48}, Qt::transparent);
    for (int x = 0; x < 128; ++x)
        QPainter(&pixels).fillRect(x, 2 + x / 6, 1, 48, Qt::darkGreen);
    named(level, "hills").picture.pixels = pixels;
    named(level, "hills").loop.x = true;
}

inline Level soundLevelWith(const Change &change)
{
    Level level = soundLevel();
    change(level);
    return level;
}
