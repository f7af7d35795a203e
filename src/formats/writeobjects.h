#pragma once

#include "formats/sink.h"

// The key for an object's or a tile's class in a file of that version.
const char *classKeyOf(const QString &version);

// These write the content of an element that the caller has opened.
void writeObject(Sink &sink, const Object &object, const char *classKey);
void writeObjectLayer(Sink &sink, const Layer &layer, const char *classKey);

// Everything of a layer but its content.
void writeLayerHeader(Sink &sink, const Layer &layer);
