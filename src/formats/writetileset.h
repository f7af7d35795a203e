#pragma once

#include "formats/sink.h"
#include "level/tileset.h"

// A tileset in a level or a template of that version: whole, or the name of its file.
void writeTilesetEntry(Sink &sink, const Tileset &tileset, const QString &version);

QByteArrayList writeTilesetFile(Sink &sink, const Tileset &tileset);
QByteArrayList writeTemplateFile(Sink &sink, const Template &prototype);
