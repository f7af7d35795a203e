#include "render/actor.h"

#include "render/canvas.h"

void addActor(Frame &frame, const Actor &actor, const QTransform &levelToScreen, QSize screen)
{
    const QRectF box = levelToScreen.mapRect(actor.box);
    if (actor.area.isEmpty())
        return;
    Sprite sprite(actor.sheet, actor.area, actor.ink);
    const bool shrinks = box.width() < actor.area.width();
    const QRect shown = (box & QRectF(QPointF(), screen)).toAlignedRect();
    std::vector<Patch> patches;
    for (int y = shown.top(); y <= shown.bottom(); y += Block::side) {
        for (int x = shown.left(); x <= shown.right(); x += Block::side) {
            const QRect area = QRect(x, y, Block::side, Block::side) & shown;
            const auto block =
                std::make_shared<Block>(area.size(), Block::allRows, [&](QImage &image, int, Span &) {
                    return Canvas(image, Blend::Normal, shrinks)
                        .draw(sprite, box, actor.flips, Mapping{{1, 1}, -area.topLeft()});
                });
            patches.push_back({block, area, {}, block->filled()});
        }
    }
    const auto behind = std::ranges::find(frame.layers, actor.over, &LayerFrame::id);
    constexpr LayerId actorId = -2;
    frame.layers.insert(behind == frame.layers.end() ? behind : behind + 1,
                        {actorId, LayerKind::Objects, Blend::Normal, std::move(patches)});
}
