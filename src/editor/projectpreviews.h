#pragma once

#include "editor/projectscan.h"
#include "level/level.h"

#include <QCache>
#include <QFutureWatcher>
#include <QImage>

// The middle of the game's first screen, filling that size.
QImage openingShot(const Level &level, QSize size, Progress &progress);

// Small pictures of how levels on disk start, painted one at a time on another thread.
class ProjectPreviews : public QObject
{
    Q_OBJECT

public:
    static constexpr QSize size{64, 36};

    struct Preview
    {
        ProjectLevel level; // As it was painted.
        QImage image;       // Null if the file is too large or cannot be read.
        QString fault;
    };

    ProjectPreviews();
    ~ProjectPreviews() override;

    const Preview *of(const QString &path) const { return m_painted.object(path); }
    void
    paintNextOf(const QList<ProjectLevel> &wanted); // The first that is not up to date, unless it is busy.
    void clear() { m_painted.clear(); }

signals:
    void painted();

private:
    QCache<QString, Preview> m_painted{256};
    bool m_isBusy = false;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QFutureWatcher<Preview> m_job;
};
