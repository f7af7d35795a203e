#include "scene/reachshade.h"

#include "motion/depth.h"
#include "motion/parallax.h"
#include "scene/marks.h"
#include "scene/sceneview.h"

#include <QPainter>

namespace {

constexpr QRgb neverSeenColor = 0xffff7a8a;

void hatchAround(QPainter &painter, const QRectF &area, const QRectF &spared, const QRect &screen)
{
    const QRegion region = QRegion((area & screen).toRect()) - QRegion((spared & screen).toRect());
    for (const QRect &part : region) {
        painter.fillRect(part, QColor(16, 17, 20, 150));
        painter.fillRect(part, QBrush(QColor(neverSeenColor), Qt::BDiagPattern));
    }
    QPainterPath edge;
    edge.addRect(spared & QRectF(screen).adjusted(-4, -4, 4, 4));
    drawOutline(painter, edge, neverSeenColor, Qt::DashLine);
}

} // namespace

ReachShade::ReachShade(Workbench &bench, QObject *parent) : QObject(parent), m_bench(bench)
{
    bench.view().addOverlay(*this, std::bind_front(&ReachShade::draw, this));
}

void ReachShade::setShown(bool shown)
{
    m_shown = shown;
    m_measured = {};
    m_content = {};
    m_bench.view().viewport()->update();
}

void ReachShade::draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen)
{
    SceneView &view = m_bench.view();
    const std::optional<FlatLayer> flat = m_shown && !view.stage().isDriven()
                                              ? flatLayer(view.shownLevel(), m_bench.currentLayer())
                                              : std::nullopt;
    if (!flat || flat->layer->isGroup())
        return;
    const Layer &layer = *flat->layer;
    const QRectF seen = seenByAnyScreen(*flat);
    const QRectF content = contentOf(layer);
    const QRectF used = content & seen;
    const double unseen =
        content.isEmpty() ? 0 : 1 - used.width() * used.height() / content.width() / content.height();

    // A tile layer's empty cells are shaded too, since painting there would be wasted.
    QRectF extent = layer.kind == LayerKind::Tiles ? content | view.camera().levelBounds() : content;
    if (layer.loop.x)
        extent.adjust(-worldReach, 0, worldReach, 0);
    if (layer.loop.y)
        extent.adjust(0, -worldReach, 0, worldReach);
    const QTransform toScreen = m_bench.space(*flat).toSeen({}) * levelToScreen;
    hatchAround(painter, toScreen.mapRect(extent), toScreen.mapRect(seen), screen);

    const QString verdict =
        unseen < 1e-9 ? tr("All of this layer can be seen")
        : unseen == 1 ? tr("This layer is never seen")
                      : tr("%L1% of this layer is never seen").arg(std::clamp(qRound(unseen * 100), 1, 99));
    const double top = view.isGameView() ? view.gameFrame().top() : 0;
    drawLabel(painter, {screen.width() / 2.0, top + 28 * view.devicePixelRatioF()}, verdict);
}

// The screen being previewed, or else all that the level lists.
QRectF ReachShade::seenByAnyScreen(const FlatLayer &flat) const
{
    const SceneView &view = m_bench.view();
    QRectF seen;
    for (const QSize size : view.camera().aspect() ? QList{view.camera().view()} : gameViews(view.level()))
        seen |= seenArea(view.level(), flat, size);
    return seen;
}

QRectF ReachShade::contentOf(const Layer &layer)
{
    Layer unmoved = layer;
    unmoved.offset = {};
    unmoved.speed = {};
    unmoved.scale = 1;
    if (unmoved != m_measured) {
        m_measured = unmoved;
        m_content = contentBounds(m_bench.view().shownLevel(), {.layer = &m_measured, .offset = {}});
    }
    return m_content;
}
