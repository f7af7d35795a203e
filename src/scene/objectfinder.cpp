#include "scene/objectfinder.h"

#include "level/objects.h"
#include "render/layerpainter.h"
#include "scene/marks.h"
#include "scene/sceneview.h"
#include "scene/workbench.h"

namespace {

bool showsPixelAt(const Level &level, const Object &object, const QRectF &box, QPointF point)
{
    const TileRef tile = findTile(tilesetsOf(level, object), object.gid);
    const auto pixels = tile.tileset ? tile.tileset->pixels(tile.id) : std::nullopt;
    if (!pixels || pixels->picture->pixels.isNull() || object.gid & gid::flipDiagonal)
        return true;
    const double across = (point.x() - box.x()) / box.width();
    const double down = (point.y() - box.y()) / box.height();
    const QPoint pixel(floorToInt((object.gid & gid::flipX ? 1 - across : across) * pixels->area.width()),
                       floorToInt((object.gid & gid::flipY ? 1 - down : down) * pixels->area.height()));
    const QImage &image = pixels->picture->pixels;
    return image.valid(pixels->area.topLeft() + pixel)
           && qAlpha(image.pixel(pixels->area.topLeft() + pixel)) > 0;
}

bool isNearOutline(const QPainterPath &outline, QPointF point, double reach)
{
    for (const QPolygonF &line : outline.toSubpathPolygons()) {
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QPointF edge = line[i] - line[i - 1];
            const double length = QPointF::dotProduct(edge, edge);
            const double share = length > 0 ? QPointF::dotProduct(point - line[i - 1], edge) / length : 0;
            if (QLineF(line[i - 1] + edge * std::clamp(share, 0.0, 1.0), point).length() <= reach)
                return true;
        }
    }
    return false;
}

} // namespace

QList<ObjectFinder::Hit> ObjectFinder::at(QPointF seen)
{
    const Level &level = m_bench.document().level();
    const auto grid = Grid::of(level);
    const double reach = grabReach / m_bench.view().camera().zoom();
    QList<Hit> firm;
    std::multimap<double, Hit> loose;
    visitNear(QRectF(seen, seen).adjusted(-reach, -reach, reach, reach), [&](Hit hit, const Object &object,
                                                                             const QTransform &toSeen) {
        const ObjectFrame frame = drawnFrameOf(level, *grid, object);
        const QTransform ownToSeen = frame.toLayer * toSeen;
        const QPainterPath outline = ownToSeen.map(outlineOf(object, frame.box));
        const bool isInside = object.shape != Shape::Polyline && outline.contains(seen);
        if (object.gid != 0)
            hit.isFirm = isInside && showsPixelAt(level, object, frame.box, ownToSeen.inverted().map(seen));
        else if (object.shape == Shape::Point || frame.box.isNull())
            hit.isFirm = QLineF(ownToSeen.map(QPointF()), seen).length() <= reach;
        else
            hit.isFirm = (object.text && isInside) || isNearOutline(outline, seen, reach * 0.7);
        if (hit.isFirm)
            firm.prepend(hit);
        else if (const QSizeF size = outline.boundingRect().size(); isInside)
            loose.emplace_hint(loose.begin(), size.width() * size.height(), hit);
    });
    for (const auto &[area, hit] : loose)
        firm << hit;
    return firm;
}

ObjectSelection ObjectFinder::within(const QRectF &seen)
{
    const Level &level = m_bench.document().level();
    const auto grid = Grid::of(level);
    ObjectSelection found;
    visitNear(seen, [&](const Hit &hit, const Object &object, const QTransform &toSeen) {
        const ObjectFrame frame = drawnFrameOf(level, *grid, object);
        const QRectF bounds = toSeen.mapRect(frame.bounds());
        if (!seen.contains(bounds.center())) {
            const QPainterPath outline = (frame.toLayer * toSeen).map(outlineOf(object, frame.box));
            if (!outline.intersects(seen) || (object.gid == 0 && outline.contains(seen)))
                return;
        }
        found[hit.layer] << hit.index;
        m_bench.workOnRepeat(hit.layer, hit.repeat);
    });
    for (QList<int> &indexes : found) {
        std::ranges::sort(indexes);
        indexes.erase(std::unique(indexes.begin(), indexes.end()), indexes.end());
    }
    return found;
}

void ObjectFinder::visitNear(const QRectF &seen, const Visit &visit)
{
    const Level &level = m_bench.document().level();
    const bool areStale = !drawsAlike(std::exchange(m_indexed, level), level);
    std::erase_if(m_indexes, [&](const auto &entry) { return areStale || !findLayer(level, entry.first); });
    for (const FlatLayer &flat : flatten(level)) {
        const Layer &layer = *flat.layer;
        if (layer.objects.isEmpty() || m_bench.paint().guarded.contains(layer.id))
            continue;
        DrawnObjects &index = m_indexes[layer.id];
        index.follow(level, layer);
        // An object may hang over into the next repeat.
        const LayerSpace space = m_bench.space(flat);
        const QPointF overhang(layer.loop.x, layer.loop.y);
        const QPointF first = space.repeatAt(space.unrolled(seen.topLeft())) - overhang;
        const QPointF more = space.repeatAt(space.unrolled(seen.bottomRight())) + overhang - first;
        constexpr double enough = 3; // Every object lies in one of so many repeats.
        for (int y = 0; y <= std::min(more.y(), enough); ++y) {
            for (int x = 0; x <= std::min(more.x(), enough); ++x) {
                const QPointF repeat = first + QPointF(x, y);
                const QTransform toSeen = space.toSeen(repeat);
                for (const int i : index.touching(toSeen.inverted().mapRect(seen))) {
                    if (layer.objects[i].gid != 0 || m_bench.view().showsShapes())
                        visit({layer.id, i, repeat}, layer.objects[i], toSeen);
                }
            }
        }
    }
}
