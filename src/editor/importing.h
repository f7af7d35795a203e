#pragma once

#include "document/document.h"

class QWidget;

// The conversations that bring other kinds of file in and take arrays out.

bool isImportable(const QString &path);
std::optional<Level> importLevel(QWidget &window,
                                 const QString &path); // Nothing if it failed or was cancelled.

bool pasteArrays(QWidget &window, Document &document); // Returns whether it added layers.
void exportAsArrays(QWidget &window, const Document &document);

// Sorted by name, with numbers in their natural order. Empty if any cannot be loaded.
QList<Picture> loadPicturesInOrder(QWidget &window, QStringList paths);
