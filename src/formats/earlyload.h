#pragma once

#include "level/level.h"
#include "level/progress.h"

#include <future>

// Reads a level while the window that will ask for it is still being built.
class EarlyLoad
{
public:
    explicit EarlyLoad(const QString &path); // Does nothing unless that is a Tiled map.
    ~EarlyLoad();
    Q_DISABLE_COPY_MOVE(EarlyLoad)

    // As loadLevel, for any path.
    Level load(const QString &path, Progress &progress);

private:
    QString m_path;
    Progress m_progress;
    std::future<Level> m_level;
};
