#pragma once

#include "formats/arrays.h"
#include "formats/sourcefile.h"

namespace arrays {

// Lines must end in \n alone. An array that the text does not name comes back without a name.
QList<NumberArray> readScript(SourceFile &file);
NumberArray readTable(SourceFile &file);

// Whether the number can stand for a tile or for an empty cell.
bool isTileNumber(double number);
QString notATileNumber(std::string_view spelled);

// Fails if an array that has grown to that many rows, or numbers in a row, is over a limit.
void requireSide(const SourceFile &file, qsizetype offset, qsizetype side);
void requireCells(const SourceFile &file, qsizetype offset, qint64 cells);

} // namespace arrays
