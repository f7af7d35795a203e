#include "formats/earlyload.h"

#include "formats/levelfile.h"
#include "formats/paths.h"
#include "level/parallel.h"

EarlyLoad::EarlyLoad(const QString &path) : m_path(absolutePath(path))
{
    if (!isTiledMap(path))
        return;
    const auto task =
        std::make_shared<std::packaged_task<Level()>>([this] { return loadLevel(m_path, m_progress); });
    m_level = task->get_future();
    workers()->start([task] { (*task)(); });
}

EarlyLoad::~EarlyLoad()
{
    m_progress.cancel();
    if (m_level.valid())
        m_level.wait();
}

Level EarlyLoad::load(const QString &path, Progress &progress)
{
    if (path != m_path || !m_level.valid())
        return loadLevel(path, progress);
    constexpr qint64 steps = 1000;
    progress.expect(steps);
    for (qint64 done = 0; m_level.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready;) {
        const auto now = qint64(m_progress.fraction() * steps);
        progress.advance(now - std::exchange(done, now));
    }
    return m_level.get();
}
