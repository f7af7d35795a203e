#pragma once

#include "editor/fieldeditor.h"
#include "level/propertytypes.h"

// A combo box or, for flags, a checklist. Its value is text, spelled as in a file.
FieldEditor *newEnumEditor(const PropertyType &type);
