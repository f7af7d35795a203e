#pragma once

#include "formats/output.h"
#include "level/level.h"
#include "level/progress.h"

#include <QStringList>

// Tiles as tutorials write them: rows of numbers. Everything here throws Error or Cancelled.

struct NumberArray
{
    QString name;
    QList<QList<int>> rows; // May be ragged. A negative number is an empty cell.
};

enum class Numbering {
    FromZero,
    FromOne, // 0 means empty, tiles count from 1.
};

// From a .js or .csv file, back to front. Never empty.
QList<NumberArray> readArrays(const QString &path);

// Likewise from JavaScript, a bare array, CSV or a spreadsheet's cells.
QList<NumberArray> parseArrays(const QString &text, const QString &sourceName);

// Not yet added to the level. It is as large as the level or the array, whichever is larger.
Layer layerFromArray(const Level &level, const NumberArray &array, int firstGid, Numbering numbering);

// The sheet's path may be empty, and its file missing.
Level levelFromArrays(const QList<NumberArray> &arrays, const QString &sheetPath, QSize tileSize,
                      Numbering numbering, Progress &progress);

struct ExportedArrays
{
    QList<OutputFile> files;
    QStringList notes; // A sentence for each thing that arrays cannot hold.
};

ExportedArrays exportArrays(const Level &level, const QString &folder, const QString &baseName,
                            Numbering numbering);
