#include "scene/levelscene.h"

#include "motion/parallax.h"
#include "scene/items.h"

namespace {

constexpr QRgb emptiness = 0xff6b7280; // Both black and white can be read on it.
constexpr QRgb maskColor = 0xff101114;

// The four bands around a rectangle, as far as they lie on the screen.
void fillAround(Batch &batch, const QRectF &inner, double width, const QColor &color, const QRect &screen)
{
    const QRectF outer = inner.adjusted(-width, -width, width, width);
    for (const QRectF &band : {QRectF(outer.topLeft(), QPointF(outer.right(), inner.top())),
                               QRectF(QPointF(outer.left(), inner.bottom()), outer.bottomRight()),
                               QRectF(QPointF(outer.left(), inner.top()), inner.bottomLeft()),
                               QRectF(inner.topRight(), QPointF(outer.right(), inner.bottom()))}) {
        if (band.intersects(screen))
            batch.fill((band & screen).toRect(), color);
    }
}

} // namespace

LevelScene::LevelScene(QObject *parent) : QGraphicsScene(parent)
{
    setItemIndexMethod(NoIndex); // Every item moves on every tick.
}

void LevelScene::setLevel(const Level &level, Compositor::Extras extras)
{
    for (LayerItem *item : std::as_const(m_items))
        item->release();
    m_compositor.setLevel(level, extras);
    m_background = level.background;
}

void LevelScene::place(const Shot &shot, QSize screen, const Guides &guides,
                       const std::function<void(Frame &)> &complete)
{
    for (LayerItem *item : std::as_const(m_items))
        item->release();
    Frame frame = m_compositor.compose(shot, screen);
    complete(frame);
    m_bare = std::move(frame.bare);
    m_screen.setSize(screen);
    m_guides = guides;
    m_animated.clear();

    QHash<LayerId, LayerItem *> unused = std::exchange(m_items, {});
    for (LayerFrame &layer : frame.layers) {
        for (const Patch &patch : layer.patches) {
            if (const qint64 until = patch.block->span().until; until != Span().until)
                m_animated.emplace_back(until, patch.area);
        }
        LayerItem *item = unused.take(layer.id);
        if (!item)
            addItem(item = new LayerItem(m_batch));
        item->setZValue(double(m_items.size()));
        m_items.insert(layer.id, item);
        item->present(std::move(layer));
    }
    qDeleteAll(unused);
}

std::optional<qint64> LevelScene::nextTileChange() const
{
    if (m_animated.empty())
        return {};
    return std::ranges::min(m_animated, {}, [](const auto &entry) { return entry.first; }).first;
}

QList<QRect> LevelScene::areasChangedBy(qint64 milliseconds) const
{
    QList<QRect> areas;
    for (const auto &[until, area] : m_animated) {
        if (until <= milliseconds)
            areas << area;
    }
    return areas;
}

void LevelScene::drawBackground(QPainter *, const QRectF &)
{
    const QRect reach = (m_guides.reach & m_screen).toRect();
    for (const QRect &area : m_bare) {
        if (!reach.contains(area))
            m_batch.fill(area, m_guides.outside);
        if (!reach.intersects(area))
            continue;
        if (!m_background.isValid() || m_background.alpha() < 255)
            m_batch.fill(area & reach, emptiness);
        if (m_background.isValid())
            m_batch.fill(area & reach, m_background);
    }
}

void LevelScene::drawForeground(QPainter *painter, const QRectF &)
{
    addGuides();
    // At a fractional pixel ratio a widget may begin between two device pixels.
    const QTransform device = painter->deviceTransform();
    painter->translate(snapped(device.dx()) - device.dx(), snapped(device.dy()) - device.dy());
    m_batch.drawAndClear(*painter);
    painter->save();
    if (m_guides.masked)
        painter->setClipRect((m_guides.gameFrame & m_screen).toRect());
    m_guides.overlay(*painter);
    painter->restore();
}

// Guides lie just outside what they mark, so that the picture inside is the game's own.
void LevelScene::addGuides()
{
    const QRectF &frame = m_guides.gameFrame;
    const int line = m_guides.lineWidth;
    if (m_guides.masked) {
        fillAround(m_batch, frame, m_screen.width() + m_screen.height(), maskColor, m_screen);
        return;
    }
    if (m_guides.levelBounds.contains(frame))
        fillAround(m_batch, m_guides.levelBounds, line, QColor(16, 17, 20, 110), m_screen);
    fillAround(m_batch, frame, 3 * line, gameFrameShade, m_screen);
    fillAround(m_batch, frame, 2 * line, gameFrameColor, m_screen);
}
