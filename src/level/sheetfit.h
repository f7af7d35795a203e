#pragma once

#include "level/sheetnotes.h"

// Tiles are numbered along a sheet's rows, so a sheet of another width gives old numbers other looks.
// These edits renumber so that every tile keeps its column and row.

struct SheetFit
{
    QStringList renumbered; // The names of the tilesets whose width has changed.
    qint64 lost = 0;        // Placed tiles that lay in columns that are gone.
};

// Follows every sheet whose picture no longer has the size that its tileset states.
SheetFit fitToSheets(Level &level);

// Follows tilesets that another open level has just fitted or cut anew, and leaves them as they are.
void followSheets(Level &level, const QList<Tileset> &before);

// Takes the numbers as right for the sheets as they are, which also settles all doubts.
void keepTileNumbers(Level &level);

// Gives a tileset the picture, tile size, margin and spacing of `cut`.
SheetFit changeSheet(Level &level, int tilesetIndex, const Tileset &cut);

// An external tileset that was renumbered elsewhere, with no word on whether this level has followed.
struct SheetDoubt
{
    QString path;
    QList<int> oldColumns; // The widths that the level may be numbered for.

    bool operator==(const SheetDoubt &) const = default;
};

std::optional<SheetDoubt> firstSheetDoubt(Level level);

// `oldColumns` is the width that the level is numbered for, or 0 for the present one.
SheetFit settleSheetDoubt(Level &level, const QString &path, int oldColumns);
