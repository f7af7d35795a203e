#include "editor/depthglimpses.h"

#include "editor/background.h"
#include "motion/depthhaze.h"
#include "render/stills.h"
#include "scene/sceneview.h"

namespace {

QHash<LayerId, QImage> paintGlimpses(const Level &level, QPointF camera, QSize view, double seconds)
{
    constexpr int most = 64; // More than can be told apart in the dock.
    constexpr double side = 192;
    const double zoom = side / std::max(view.width(), view.height());
    QHash<LayerId, QImage> images;
    Level alone = level;
    alone.background = QColor();
    for (const FlatLayer &flat : flatten(level)) {
        if (flat.layer->isGroup() || isVeil(*flat.layer) || images.size() == most)
            continue;
        alone.layers = level.layers;
        showOnly(alone, {flat.layer->id});
        Progress unwatched;
        const QImage image = renderGameView(alone, camera, view, zoom, seconds, unwatched);
        // A card is upright, so it shows the middle of a wide screen.
        const int width = std::min(image.width(), image.height());
        images[flat.layer->id] = image.copy((image.width() - width) / 2, 0, width, image.height());
    }
    return images;
}

} // namespace

DepthGlimpses::DepthGlimpses(Workbench &bench, QWidget &shownIn) : m_bench(bench), m_shownIn(shownIn)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &DepthGlimpses::paint);
    connect(&bench.document(), &Document::changed, this, &DepthGlimpses::refresh);
    connect(&bench.document(), &Document::opened, this, [this] { m_images.clear(); });
    connect(&bench.view().stage(), &Stage::cameraMoved, this, [this] {
        const Camera &camera = m_bench.view().camera();
        if (camera.centre() == m_camera && camera.view() == m_view)
            return;
        m_camera = camera.centre();
        m_view = camera.view();
        if (!m_images.isEmpty()) // The first ones do not wait for a scrolling scene to stop.
            refresh();
    });
    connect(&m_job, &QFutureWatcherBase::finished, this, [this] {
        m_images = m_job.result();
        m_shownIn.update();
    });
}

void DepthGlimpses::catchUp()
{
    if (m_isBehind)
        paint();
}

void DepthGlimpses::paint()
{
    SceneView &view = m_bench.view();
    m_isBehind = m_shownIn.visibleRegion().isEmpty();
    if (m_job.isRunning())
        refresh();
    else if (!m_isBehind)
        m_job.setFuture(inBackground(paintGlimpses, m_bench.document().level(), view.camera().centre(),
                                     view.camera().view(), view.stage().seconds()));
}
