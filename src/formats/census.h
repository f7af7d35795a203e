#pragma once

#include <QString>

// Throws an Error if a large XML or JSON file holds more layers or objects than the limits allow.
// It looks at a piece at a time, so the refusal takes no memory. Whatever is malformed is left to the parser.
void refuseCrowdedFile(const QString &path);
