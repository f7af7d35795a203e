#include "scene/draghand.h"

#include "level/error.h"
#include "level/objects.h"
#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

void DragHand::track()
{
    if (!m_drag || !bench().pointer()) {
        hover();
        return;
    }
    constexpr double tremor = 4; // Widget px.
    const QPointF pointer = *bench().pointer() - (originOf(m_drag->layer) - m_origin);
    m_hasMoved |= (pointer - m_pressed).manhattanLength() >= tremor * unit();
    if (!m_hasMoved)
        return;
    m_draft = m_drag->start;
    try {
        m_drag->step(m_draft, pointer);
    } catch (const Error &error) {
        m_drag.reset();
        emit bench().refused(error.message());
    }
    bench().show();
}

void DragHand::release()
{
    if (!m_drag)
        return;
    const Drag drag = *std::exchange(m_drag, {});
    Draft result = std::exchange(m_draft, {});
    if (!m_hasMoved && drag.click)
        drag.click(result);
    bench().changeObjects(drag.label, [&](Level &level, const ObjectSelection &) {
        level = result.level;
        return result.objects;
    });
    if (drag.done)
        drag.done();
}

void DragHand::begin(Drag drag)
{
    m_pressed = *bench().pointer();
    m_origin = originOf(drag.layer);
    m_hasMoved = false;
    m_draft = drag.start;
    m_drag = std::move(drag);
    bench().show();
}

Draft DragHand::draft() const
{
    return m_drag ? m_draft : Draft{bench().document().level(), bench().objects()};
}

double DragHand::unit() const
{
    return 1 / bench().view().camera().zoom();
}

void DragHand::drawOutlines(QPainter &painter, const QTransform &levelToScreen, const Draft &draft,
                            const QColor &color) const
{
    const auto grid = Grid::of(draft.level);
    const QRectF screen(QPointF(), bench().view().size() * bench().view().devicePixelRatioF());
    int left = 2000; // More would tell nothing more, and slow every frame.
    for (const auto &[id, indexes] : draft.objects.asKeyValueRange()) {
        const FlatLayer flat = *flatLayer(draft.level, id);
        const QTransform toScreen = bench().toSeen(flat) * levelToScreen;
        for (qsizetype i = 0; i < indexes.size() && left > 0; ++i) {
            const Object &object = flat.layer->objects[indexes[i]];
            const ObjectFrame frame = drawnFrameOf(draft.level, *grid, object);
            const QRectF bounds = toScreen.mapRect(frame.bounds());
            if (!bounds.adjusted(-grabReach, -grabReach, grabReach, grabReach).intersects(screen))
                continue;
            QPainterPath outline;
            if (object.shape == Shape::Point || frame.box.isNull())
                outline.addEllipse(bounds.center(), grabReach + 2, grabReach + 2);
            else
                outline = (frame.toLayer * toScreen).map(outlineOf(object, frame.box));
            drawOutline(painter, outline, color);
            --left;
        }
    }
}

QPointF DragHand::originOf(LayerId layer) const
{
    const std::optional<FlatLayer> flat = flatLayer(bench().document().level(), layer);
    return flat ? bench().space(*flat).toSeen({}).map(QPointF()) : QPointF();
}
