#pragma once

#include "document/filestamp.h"
#include "level/progress.h"

struct ProjectLevel
{
    QString path;
    QString place; // Its folder, from the project's; empty for that one.
    FileStamp stamp;

    bool operator==(const ProjectLevel &) const = default;
};

struct ProjectScan
{
    QList<ProjectLevel> levels; // By folder and name, with numbers in order.
    QStringList folders;        // Where a change may bring or take a level; the outer ones first.
    QStringList missing;        // Of the project's folders.
    bool isCutShort = false;    // There were too many files.
};

// Leaves out hidden folders and node_modules, and enters no folder twice. Throws Cancelled.
ProjectScan scanFolders(const QStringList &roots, const QString &base, Progress &progress);
