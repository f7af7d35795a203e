#include "editor/projectpreviews.h"

#include "editor/background.h"
#include "editor/widgets.h"
#include "formats/levelfile.h"
#include "level/error.h"
#include "motion/camera.h"
#include "render/stills.h"

#include <QGuiApplication>

namespace {

ProjectPreviews::Preview previewOfLevel(const ProjectLevel &level, QSize size, Progress &progress)
{
    constexpr qint64 largestFile = 32 << 20;
    if (level.stamp.size > largestFile)
        return {level, {}, {}};
    try {
        return {level, openingShot(loadLevel(level.path, progress), size, progress), {}};
    } catch (const Error &error) {
        return {level, {}, error.message()};
    } catch (const std::exception &) { // Cancelled, or out of memory.
        return {level, {}, {}};
    }
}

} // namespace

QImage openingShot(const Level &level, QSize size, Progress &progress)
{
    const QSizeF view = gameView(level);
    const double fit = std::max(size.width() / view.width(), size.height() / view.height());
    const double zoom = std::clamp(fit, Camera::leastZoom, Camera::mostZoom);
    const QSize shown = (QSizeF(size) / zoom).toSize().expandedTo({1, 1});
    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor(artGround));
    QPainter(&image).drawImage(image.rect(),
                               renderGameView(level, firstCamera(level), shown, zoom, 0, progress));
    return image;
}

ProjectPreviews::ProjectPreviews()
{
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        const Preview preview = m_job.result();
        m_painted.insert(preview.level.path, new Preview(preview));
        m_isBusy = false;
        emit painted();
    });
}

ProjectPreviews::~ProjectPreviews()
{
    m_progress->cancel();
}

void ProjectPreviews::paintNextOf(const QList<ProjectLevel> &wanted)
{
    const auto stale = std::ranges::find_if(wanted, [this](const ProjectLevel &level) {
        const Preview *preview = of(level.path);
        return !preview || preview->level.stamp != level.stamp;
    });
    if (m_isBusy || stale == wanted.end())
        return;
    m_isBusy = true;
    m_job.setFuture(
        inBackground([level = *stale, pixels = size * qGuiApp->devicePixelRatio(), progress = m_progress] {
            return previewOfLevel(level, pixels, *progress);
        }));
}
