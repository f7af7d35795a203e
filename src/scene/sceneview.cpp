#include "scene/sceneview.h"

#include "motion/parallax.h"
#include "render/stills.h"

#include <QScreen>

namespace {

// Powers of two, and one and a half times each.
std::vector<double> zoomSteps()
{
    std::vector<double> steps;
    for (int power = std::ilogb(Camera::leastZoom); power <= std::ilogb(Camera::mostZoom); ++power) {
        steps.push_back(std::exp2(power));
        steps.push_back(std::exp2(power) * 1.5);
    }
    steps.pop_back();
    return steps;
}

QPointF snappedPoint(QPointF point)
{
    return {snapped(point.x()), snapped(point.y())};
}

} // namespace

SceneView::SceneView(QWidget *parent) : QGraphicsView(parent)
{
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setSceneRect(0, 0, 1, 1); // Too small to scroll: only the camera does that.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlags(DontAdjustForAntialiasing | DontSavePainterState);
    setRenderHints({});
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(tr("Scene"));
    connect(&m_stage, &Stage::moved, viewport(), qOverload<>(&QWidget::update));
    connect(&m_stage, &Stage::tilesChanged, this, &SceneView::repaintAnimatedTiles);
}

void SceneView::setLevel(const Level &level)
{
    m_level = level;
    m_stage.steer([&](Camera &camera) { camera.setLevel(level); });
    if (isGameView())
        fitFrame();
}

void SceneView::setShownLevel(const Level &shown)
{
    m_shown = shown;
    m_scene.setLevel(shown, {m_showsShapes, true, camera().levelBounds()});
    if (!m_stage.isDriven()) // While it is driven, the next tick draws the change.
        viewport()->update();
}

void SceneView::addOverlay(QObject &owner, Overlay overlay)
{
    m_overlays.emplaceFront(&owner, std::move(overlay));
}

void SceneView::setShowsShapes(bool shows)
{
    m_showsShapes = shows;
    setShownLevel(m_shown);
}

void SceneView::pan(QPointF distance)
{
    m_fitsOnResize = false;
    m_stage.steer([&](Camera &camera) { camera.setFocus(camera.focus() + distance / camera.zoom()); });
}

void SceneView::zoomAt(QPointF point, double zoom)
{
    m_zoomBeforeGameView = camera().zoom();
    setGameView(false);
    const QPointF held = levelPointAt(point);
    m_stage.steer([&](Camera &camera) { camera.setZoom(zoom); });
    pan((held - levelPointAt(point)) * camera().zoom());
}

QPointF SceneView::levelPointAt(QPointF point) const
{
    return camera().focus() + (point - halfOf(viewport()->size())) / camera().zoom();
}

QPointF SceneView::pointShownAt(QPointF point) const
{
    return levelToScreen().inverted().map(point * devicePixelRatioF() + QPointF(0.5, 0.5));
}

void SceneView::zoomBySteps(int steps, std::optional<QPointF> point)
{
    const std::vector<double> all = zoomSteps();
    const auto next = steps > 0 ? std::ranges::upper_bound(all, camera().zoom() * 1.01) - 1
                                : std::ranges::lower_bound(all, camera().zoom() / 1.01);
    const auto index = std::clamp<qsizetype>(next - all.begin() + steps, 0, std::ssize(all) - 1);
    zoomAt(point.value_or(halfOf(viewport()->size())), all[index]);
}

void SceneView::zoomToLevel()
{
    constexpr double withMargin = 0.96;
    lookAt(camera().levelBounds().center(), zoomThatFits(camera().levelBounds().size()) * withMargin);
}

void SceneView::showStart()
{
    m_fitsOnResize = true;
    m_stage.steer([&](Camera &camera) {
        camera.halt();
        camera.setAutoScroll({});
        camera.setFocus(firstCamera(m_level));
    });
    m_stage.setSeconds(0);
    fitFrame();
}

void SceneView::lookAt(QPointF focus, double zoom)
{
    setGameView(false);
    m_fitsOnResize = false;
    m_stage.steer([&](Camera &camera) {
        camera.setZoom(zoom);
        camera.setFocus(focus);
    });
}

SceneView::Outlook SceneView::outlook() const
{
    return {camera().focus(),  camera().zoom(), m_zoomBeforeGameView,
            m_stage.seconds(), isGameView(),    m_fitsOnResize};
}

void SceneView::setOutlook(const Outlook &outlook)
{
    lookAt(outlook.focus, outlook.zoom);
    setGameView(outlook.isGameView);
    m_zoomBeforeGameView = outlook.zoomBeforeGameView;
    m_fitsOnResize = outlook.fitsOnResize;
    m_stage.setSeconds(outlook.seconds);
}

void SceneView::setGameView(bool on)
{
    if (on == isGameView())
        return;
    if (on)
        m_zoomBeforeGameView = camera().zoom();
    m_stage.steer([&](Camera &camera) {
        camera.setLocked(on);
        camera.setZoom(m_zoomBeforeGameView);
    });
    if (on)
        fitFrame();
    emit gameViewChanged(on);
}

void SceneView::setScreenShape(std::optional<double> aspect)
{
    m_stage.steer([&](Camera &camera) { camera.setAspect(aspect); });
    if (isGameView() || m_fitsOnResize)
        fitFrame();
}

QRectF SceneView::gameFrame() const
{
    const QSize size = scaledSize(camera().view(), deviceZoom());
    return {snappedPoint(toDevice(camera().centre()) - halfOf(size)), size};
}

void SceneView::paintEvent(QPaintEvent *event)
{
    const double ratio = devicePixelRatioF();
    if (const QTransform toWidget = QTransform::fromScale(1 / ratio, 1 / ratio); transform() != toWidget)
        setTransform(toWidget);

    const QRectF frame = gameFrame();
    Shot shot = gameShot(camera().centre(), camera().view(), deviceZoom(), m_stage.seconds());
    shot.frameCorner = frame.topLeft();
    const auto onScreen = [&](QPointF point) {
        return shot.frameCorner + snappedPoint(shot.frameCentre + (point - shot.camera) * shot.zoom);
    };
    const QRectF bounds(onScreen(camera().levelBounds().topLeft()),
                        onScreen(camera().levelBounds().bottomRight()));
    // One pixel more, for a widget that ends between two of them.
    const QSize pixels = deviceSize() + QSize(1, 1) * (ratio != 1);
    const QRectF reach = m_level.bounded ? bounds | frame : QRectF(QPointF(), pixels);
    const auto overlay = [this](QPainter &painter) {
        for (const auto &[owner, draw] : std::as_const(m_overlays)) {
            painter.save();
            if (owner)
                draw(painter, levelToScreen(), {QPoint(), deviceSize()});
            painter.restore();
        }
    };
    const std::optional<Actor> actor = m_actor ? m_actor() : std::nullopt;
    m_scene.place(
        shot, pixels,
        {frame, bounds, reach, palette().window().color().darker(122), isGameView(), qRound(ratio), overlay},
        [&](Frame &composed) {
            if (actor)
                addActor(composed, *actor, levelToScreen(), pixels);
        });
    m_stage.setRefreshRate(std::max(30.0, screen()->refreshRate()));
    m_stage.expect(m_scene.hasDrift(), m_scene.nextTileChange());
    QGraphicsView::paintEvent(event);
}

void SceneView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (isGameView() || m_fitsOnResize)
        fitFrame();
}

QSize SceneView::deviceSize() const
{
    return viewport()->size() * devicePixelRatioF();
}

double SceneView::deviceZoom() const
{
    return camera().zoom() * devicePixelRatioF();
}

double SceneView::zoomThatFits(QSizeF size) const
{
    return std::min(viewport()->width() / size.width(), viewport()->height() / size.height());
}

QPointF SceneView::toDevice(QPointF levelPoint) const
{
    return halfOf(deviceSize()) + (levelPoint - camera().focus()) * deviceZoom();
}

QTransform SceneView::levelToScreen() const
{
    const QRectF frame = gameFrame();
    const QPointF origin =
        frame.topLeft() + snappedPoint(halfOf(frame.size()) - camera().centre() * deviceZoom());
    return {deviceZoom(), 0, 0, deviceZoom(), origin.x(), origin.y()};
}

void SceneView::fitFrame()
{
    const double exact = zoomThatFits(camera().view());
    const double whole = std::floor(exact * devicePixelRatioF()) / devicePixelRatioF();
    const double round = exact >= 1 ? std::max(1.0, whole) : std::floor(exact * 20) / 20;
    m_stage.steer([&](Camera &camera) { camera.setZoom(isGameView() || round == 0 ? exact : round); });
}

void SceneView::repaintAnimatedTiles()
{
    for (const QRect &area : m_scene.areasChangedBy(millisecondsIn(m_stage.seconds())))
        viewport()->update(transform().mapRect(QRectF(area)).toAlignedRect().adjusted(-1, -1, 1, 1));
}
