#pragma once

#include <QString>

// The most that Diorama takes on. Anything larger is refused before memory is spent on it.
namespace capacity {

constexpr qint64 fileBytes = 1 << 30;
constexpr qint64 cells = 1 << 28; // Over all layers.
constexpr int cellsPerSide = 65536;
constexpr int layers = 4096;
constexpr int nesting = 64; // Of groups, and of property values.
constexpr int objects = 2'000'000;
constexpr qint64 pixels = 1 << 28; // In one picture, read or written.

} // namespace capacity

struct Level;

QString overLimit(const QString &things, qint64 limit);

// Throws an Error for a level that could not be opened again if it were saved.
void requireWithinCapacity(const Level &level);
