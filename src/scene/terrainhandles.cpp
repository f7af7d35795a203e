#include "scene/terrainhandles.h"

#include "level/terrainedits.h"
#include "scene/marks.h"
#include "scene/sceneview.h"

#include <QMouseEvent>

TerrainHandles::TerrainHandles(Workbench &bench) : QObject(&bench), m_bench(bench)
{
    bench.view().installEventFilter(this);
    bench.view().viewport()->installEventFilter(this);
    bench.view().addOverlay(*this, [this](QPainter &painter, const QTransform &toScreen,
                                          const QRect &screen) { draw(painter, toScreen, screen); });
}

bool TerrainHandles::eventFilter(QObject *watched, QEvent *event)
{
    if (m_dragged && event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        m_dragged = nullptr;
        m_bench.document().cancel(m_gesture);
        return true;
    }
    QWidget *viewport = m_bench.view().viewport();
    if (watched != viewport || event->type() < QEvent::MouseButtonPress || event->type() > QEvent::MouseMove
        || m_bench.isBusy() || m_bench.view().isPanning())
        return false;
    const auto &mouse = static_cast<const QMouseEvent &>(*event);
    const QPointF point = m_bench.view().pointShownAt(mouse.position());
    const bool isLeft = mouse.button() == Qt::LeftButton;
    if (!(mouse.buttons() & Qt::LeftButton) && !isLeft)
        m_dragged = nullptr; // The release went elsewhere.
    const Limit limit = m_dragged ? m_dragged : limitAt(point);
    if (limit) {
        m_bench.forgetPointer();
        viewport->setCursor(Qt::SizeVerCursor);
    } else if (m_setsCursor) {
        viewport->unsetCursor();
    }
    m_setsCursor = limit;
    if (event->type() == QEvent::MouseMove && m_dragged) {
        drag(point, mouse.modifiers());
    } else if (isLeft) {
        m_dragged = event->type() == QEvent::MouseButtonRelease ? nullptr : limit;
        m_gesture = Document::newGesture();
    }
    return limit && (isLeft || event->type() == QEvent::MouseMove);
}

std::optional<FlatLayer> TerrainHandles::current() const
{
    const Level &level = m_bench.document().level();
    const Layer *layer = findLayer(level, m_bench.currentLayer());
    if (!layer || !layer->terrain || m_bench.view().stage().isDriven())
        return {};
    const std::optional<FlatLayer> flat = flatLayer(level, layer->id);
    return flat && flat->visible && !flat->locked ? flat : std::nullopt;
}

TerrainHandles::Limit TerrainHandles::limitAt(QPointF point) const
{
    const std::optional<FlatLayer> flat = current();
    if (!flat)
        return nullptr;
    const Terrain &terrain = *flat->layer->terrain;
    const double y = m_bench.space(*flat).unrolled(point).y();
    const Limit nearer =
        (y < (terrain.min + terrain.max) / 2) == (terrain.min <= terrain.max) ? &Terrain::min : &Terrain::max;
    return std::abs(y - terrain.*nearer) * flat->layer->scale * m_bench.view().camera().zoom() <= grabReach
               ? nearer
               : nullptr;
}

// One handle pushes the other ahead of it.
void TerrainHandles::drag(QPointF point, Qt::KeyboardModifiers modifiers)
{
    const std::optional<FlatLayer> flat = current();
    if (!flat)
        return;
    const double notch =
        m_bench.snap(modifiers) == Snap::Grid ? m_bench.document().level().tileSize.height() : 1;
    const double y = std::clamp(std::round(m_bench.space(*flat).unrolled(point).y() / notch) * notch,
                                -Terrain::reach, Terrain::reach);
    const auto change = [&](Terrain &terrain) {
        terrain.min = m_dragged == &Terrain::min ? y : std::min(terrain.min, y);
        terrain.max = m_dragged == &Terrain::max ? y : std::max(terrain.max, y);
    };
    m_bench.document().edit(
        tr("Change Range"),
        [&](Level &level) { editTerrain(*findLayer(level, m_bench.currentLayer()), change); }, m_gesture);
}

void TerrainHandles::draw(QPainter &painter, const QTransform &levelToScreen, const QRect &screen) const
{
    const std::optional<FlatLayer> flat = current();
    if (!flat)
        return;
    const double ratio = m_bench.view().devicePixelRatioF();
    const QTransform toScreen = m_bench.space(*flat).toSeen({}) * levelToScreen;
    for (const Limit limit : {&Terrain::min, &Terrain::max}) {
        const double value = (*flat->layer->terrain).*limit;
        const bool isMin = limit == &Terrain::min;
        const QPointF handle(screen.left() + 20 * ratio, toScreen.map(QPointF(0, value)).y());
        if (handle.y() < screen.top() || handle.y() > screen.bottom())
            continue;
        QPainterPath line(QPointF(screen.left(), handle.y()));
        line.lineTo(screen.right(), handle.y());
        drawOutline(painter, line, selectionColor, Qt::DashLine);
        drawHandle(painter, handle, limit == m_dragged ? HandleLook::Chosen : HandleLook::Round);
        // Outside the range, as far as the screen has room.
        const double foot =
            std::max(screen.top() + 22 * ratio,
                     std::min(handle.y() + (isMin ? -8 : 30) * ratio, screen.bottom() - 2 * ratio));
        drawLabel(painter, {handle.x() + 52 * ratio, foot},
                  (isMin ? tr("min %L1") : tr("max %L1")).arg(value));
    }
}
