#pragma once

#include "document/document.h"

class QWidget;

// Lets the user draw a tile's collision shapes with the object tools. They reach the level as one edit.
void editCollision(QWidget *parent, Document &document, int tilesetIndex, int tileId);
