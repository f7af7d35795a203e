#pragma once

#include "formats/sourcefile.h"
#include "level/layer.h"
#include "level/progress.h"

// One rectangle of a tile layer as a file spells it.
struct CellData
{
    QRect area;
    Encoding encoding = Encoding::Csv; // Never Xml: those are read and written as elements.
    QByteArray text;
    qsizetype offset = 0; // In the file, for errors.
};

// Both advance the progress by a step for each cell.
void decodeCells(const CellData &data, const SourceFile &file, Cells &cells, Progress &progress);

// CSV has a line for each row, without a line end at either end.
QByteArray encodeCells(const Cells &cells, const QRect &area, Encoding encoding, int compressionLevel,
                       Progress &progress);
