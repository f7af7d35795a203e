#pragma once

#include <QString>

// Paths are absolute in a level, and relative to the folder of the file that holds them.
// URLs and other systems' absolute paths pass through unchanged.
QString resolvedPath(const QString &folder, QString stored);
QString storedPath(const QString &folder, const QString &path);

QString absolutePath(const QString &path);
QString folderOf(const QString &path);
QString suffixOf(const QString &path); // In lower case.
