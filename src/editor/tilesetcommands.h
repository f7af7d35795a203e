#pragma once

#include "document/document.h"
#include "level/sheetfit.h"

class QWidget;

// The conversations that change one of the level's tilesets.

SheetFit recutSheet(QWidget &parent, Document &document, int index);
SheetFit replaceSheetPicture(QWidget &parent, Document &document, int index);
void extendCollection(QWidget &parent, Document &document, int index);
void removeTilesetIfConfirmed(QWidget &parent, Document &document, int index);
void moveTilesetToFile(QWidget &parent, Document &document, int index);
