#pragma once

#include "formats/ldtkdraft.h"

namespace ldtk {

struct FieldScope
{
    QString folder; // The project's: paths start there, also in a level's own file.
    int grid = 0;   // Px in a cell that a point counts in.
    const Definitions &tilesets;
    const QHash<QString, int> &objectIds; // By the entities' iids.
};

// The fields of an entity or a level. Those without a value are left out.
Properties fieldsOf(Element &owner, const FieldScope &scope, Draft &draft);

} // namespace ldtk
