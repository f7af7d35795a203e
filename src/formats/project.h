#pragma once

#include "level/propertytypes.h"

// A Tiled project: the folders that hold a game's levels, and the types of its properties.
struct Project
{
    QString path; // Empty while none is open.
    QStringList folders;
    PropertyTypes types;

    bool operator==(const Project &) const = default;
};

inline constexpr auto projectSuffix = "tiled-project";

// These throw an Error that names the file and the cause.
Project readProject(const QString &path);
void createProject(const QString &path); // For the folder that it is in.

// They change the file as it is now, and nothing in it but its list of folders.
void addProjectFolder(const QString &path, const QString &folder);
void removeProjectFolder(const QString &path, const QString &folder);

// The level as it is to be saved at `path`: its classes' members have their types where they go into XML, and
// lack those that the project restores where they go into JSON, so that nothing counts as lost.
Level withMembersForSaving(const Level &level, const PropertyTypes &types, const QString &origin,
                           const QString &path);

QString projectAbove(const QString &file); // The nearest in its folder or those around it; empty if none.
