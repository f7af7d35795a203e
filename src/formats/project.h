#pragma once

#include <QString>

// A Tiled project: the folders that hold a game's levels, and the types of its properties.
struct Project
{
    QString path; // Empty while none is open.
};
