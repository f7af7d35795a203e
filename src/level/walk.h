#pragma once

#include "level/level.h"

#include <functional>

// What to do with the parts of a level and of the tilesets and templates that it uses, however deep they lie.
struct Visitor
{
    // Gets the outermost properties of that type, with the file that holds them.
    QString propertyType;
    std::function<void(Property &, const QString &file)> property;

    // Optional. A tileset or a template comes after all that it holds.
    std::function<void(Picture &)> picture{};
    std::function<void(Tileset &)> tileset{};
    std::function<void(Template &)> prototype{};
};

// `file` is the level's own. Objects that do not change stay shared.
void walk(Level &level, const QString &file, const Visitor &visitor);
