#pragma once

#include "level/level.h"

#include <functional>

void benchmarkEditing();
void benchmarkPaintedLevel();
void benchmarkTileLevels();
void benchmarkLayers();
void benchmarkLargeScreen();
void benchmarkGrowth();

Level tileLevel(QSize cells);   // A full layer, ground, and two of scattered tiles.
Level objectLevel(int count);   // As crowded at any count.
Level paintedLevel(int layers); // Half are screen-sized backdrops, the rest tile layers.

// Milliseconds, shortest first. Each includes the repaint that follows, and not the rest after it.
std::vector<double> timesOf(int runs, const std::function<void(int)> &work, int restMs = 0);
double medianMs(int runs, const std::function<void(int)> &work);

using Figures = QList<std::pair<const char *, double>>;
void compare(const char *what, const char *smallName, const Figures &small, const char *largeName,
             const Figures &large);
