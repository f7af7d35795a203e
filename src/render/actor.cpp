#include "render/actor.h"

#include "render/canvas.h"

void addActor(Frame &frame, const Actor &actor, const QTransform &levelToScreen, QSize screen)
{
    const QRectF box = levelToScreen.mapRect(actor.box);
    Patch patch;
    patch.area = (box & QRectF(QPointF(), screen)).toAlignedRect();
    patch.until = std::numeric_limits<qint64>::max();
    patch.image = QImage(patch.area.size(), QImage::Format_ARGB32_Premultiplied);
    patch.blendedRuns = {patch.image.rect()};
    if (patch.image.isNull() || actor.area.isEmpty())
        return;
    Sprite sprite(actor.sheet, actor.area, actor.ink);
    const bool shrinks = box.width() < actor.area.width();
    if (!Canvas(patch.image, Blend::Normal, shrinks)
             .draw(sprite, box, actor.flips, Mapping{{1, 1}, -patch.area.topLeft()}))
        return;
    const auto behind = std::ranges::find(frame.layers, actor.over, &LayerFrame::id);
    constexpr LayerId actorId = -2;
    frame.layers.insert(behind == frame.layers.end() ? behind : behind + 1,
                        {actorId, LayerKind::Objects, Blend::Normal, {patch}});
}
