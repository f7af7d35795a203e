#include "scene/scenepane.h"

#include <QGridLayout>

namespace {

constexpr int barSteps = 1 << 24;

} // namespace

ScenePane::ScenePane(QWidget *parent)
    : QWidget(parent), m_view(new SceneView),
      m_navigator(*m_view), m_bars{new QScrollBar(Qt::Horizontal), new QScrollBar(Qt::Vertical)}
{

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_view, 0, 0);
    layout->addWidget(m_bars.x, 1, 0);
    layout->addWidget(m_bars.y, 0, 1);
    setFocusProxy(m_view);

    for (const Axis axis : bothAxes) {
        m_bars[axis]->setMaximum(barSteps);
        connect(m_bars[axis], &QScrollBar::valueChanged, this,
                [this, axis](int value) { scrollTo(axis, value); });
    }
    m_throttle.setSingleShot(true);
    m_throttle.setInterval(50);
    connect(&m_throttle, &QTimer::timeout, this, &ScenePane::updateBars);
    connect(&m_throttle, &QTimer::timeout, this, &ScenePane::cameraSettled);
    connect(&m_view->stage(), &Stage::cameraMoved, this, [this] {
        if (!m_throttle.isActive())
            m_throttle.start();
    });
}

void ScenePane::updateBars()
{
    if (m_bars.x->isSliderDown() || m_bars.y->isSliderDown())
        return;
    const Camera &camera = m_view->camera();
    const QSizeF seen = QSizeF(m_view->viewport()->size()) / camera.zoom();
    m_range = camera.levelBounds();
    if (camera.canRoam())
        m_range |= QRectF(camera.focus() - halfOf(seen) * 2, seen * 2);
    for (const Axis axis : bothAxes) {
        const double stepsPerPixel = barSteps / along(m_range.size(), axis);
        const QSignalBlocker blocker(m_bars[axis]);
        m_bars[axis]->setPageStep(floorToInt(along(seen, axis) * stepsPerPixel));
        m_bars[axis]->setSingleStep(std::max(1, m_bars[axis]->pageStep() / 20));
        m_bars[axis]->setValue(floorToInt(along(camera.focus() - m_range.topLeft(), axis) * stepsPerPixel));
    }
}

void ScenePane::scrollTo(Axis axis, int value)
{
    const Camera &camera = m_view->camera();
    const double wanted = along(m_range.topLeft(), axis) + along(m_range.size(), axis) * value / barSteps;
    QPointF distance;
    along(distance, axis) = (wanted - along(camera.focus(), axis)) * camera.zoom();
    m_view->pan(distance);
}
