#pragma once

#include "formats/element.h"

// An instance comes back with a template that has only its path; loading it is up to the caller.
Object readObject(Element &element);

// Reads the "type" of an object or a tile under the name that Tiled 1.9 gave it.
bool readClassSpelling(Element &element, Node &node);
