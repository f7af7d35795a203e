#include "web/baker.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/objects.h"
#include "render/content.h"

namespace {

// The millisecond at which each frame ends.
QList<qint64> frameEndsOf(const Tile *tile)
{
    QList<qint64> ends;
    for (const AnimationFrame &frame : tile ? tile->animation : QList<AnimationFrame>()) {
        if (frame.duration > 0)
            ends << (ends.isEmpty() ? 0 : ends.last()) + frame.duration;
    }
    return ends.size() > 1 ? ends : QList<qint64>{0};
}

QRect inWholeSlots(const QRect &box, QSize slot)
{
    const auto before = [](int place, int side) { return floorToInt(1.0 * place / side) * side; };
    return {QPoint(before(box.left(), slot.width()), before(box.top(), slot.height())),
            QPoint(before(box.right(), slot.width()) + slot.width() - 1,
                   before(box.bottom(), slot.height()) + slot.height() - 1)};
}

} // namespace

int Baker::cell(Gid gid, QPoint cell, const PerAxis<Loop> &loops, const Finish &finish, QPointF origin,
                std::optional<QSize> slot)
{
    Layer layer;
    layer.cells.set(cell, gid);
    return bake(levelFor(m_level.tilesets, gid), layer, gid, loops, finish, origin, slot);
}

int Baker::object(const QList<Tileset> &tilesets, const Object &object, const Finish &finish, QPointF origin)
{
    Object alone = object;
    alone.prototype = {};
    alone.opacity = 1;
    Layer layer;
    layer.kind = LayerKind::Objects;
    layer.objects << alone;
    return bake(levelFor(tilesets, object.gid), layer, object.gid, {}, finish, origin, {});
}

int Baker::plain(const QList<Tileset> &tilesets, Gid gid, const QColor &tint)
{
    int &id = m_plain[{tilesets.constData(), gid, tint.rgba()}];
    if (id != 0)
        return id;
    Level level = levelFor(tilesets, gid);
    level.orientation = Orientation::Orthogonal;
    for (Tileset &tileset : level.tilesets) {
        tileset.tileOffset = {};
        tileset.renderSize = Tileset::RenderSize::Tile;
    }
    const QSize size = naturalSizeOf(level, findTile(tilesets, gid));
    const int height = gid & gid::flipDiagonal ? size.width() : size.height();
    Layer layer;
    layer.cells.set({0, -1}, gid);
    return id = bake(level, layer, gid, {}, {tint}, QPointF(0, -height), {});
}

// With that tile and its frames alone, so that there is little room to paint around it.
Level Baker::levelFor(const QList<Tileset> &tilesets, Gid gid) const
{
    Level level = m_level;
    level.layers = {};
    level.tilesets = {};
    const TileRef ref = findTile(tilesets, gid);
    if (!ref.tileset)
        return level;
    Tileset &tileset = level.tilesets.emplace_back(*ref.tileset);
    tileset.tiles = {};
    if (!tileset.sheet.isSet())
        tileset.tileSize = naturalSizeOf(level, ref);
    if (const Tile *tile = ref.tile()) {
        tileset.tiles[ref.id] = *tile;
        for (const AnimationFrame &frame : tile->animation) {
            if (const Tile *shown = ref.tileset->tile(frame.tile))
                tileset.tiles[frame.tile] = *shown;
        }
    }
    return level;
}

int Baker::bake(const Level &level, const Layer &layer, Gid gid, const PerAxis<Loop> &loops,
                const Finish &finish, QPointF origin, std::optional<QSize> slot)
{
    Mapping mapping{{finish.scale, finish.scale}, -origin};
    const Style style{1, {finish.tint}};
    const QRectF reach = mapping.transform().mapRect(Content::of(level, layer, {}, style)->extent());
    const QRectF around = reach.adjusted(-1, -1, 1, 1);
    if (!(around.width() * around.height() <= capacity::pixels)
        || !QRectF(-1e9, -1e9, 2e9, 2e9).contains(around))
        throw Error(Error::tr("a tile is too large, or too far from its cell, to be exported"));
    const QRect area = around.toAlignedRect();
    mapping.shift -= area.topLeft();

    const Tile *described = findTile(level.tilesets, gid).tile();
    const auto content = Content::of(level, layer, loops, style);
    QList<std::pair<int, qint64>> frames;
    for (const qint64 end : frameEndsOf(described)) {
        QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            throw std::bad_alloc();
        image.fill(0);
        {
            Canvas canvas(image, Blend::Normal, false);
            Span span;
            content->draw(canvas, mapping, frames.isEmpty() ? 0 : frames.last().second, span);
        }
        QRect box = visiblePartOf(image).translated(area.topLeft());
        if (slot || box.isEmpty())
            box = inWholeSlots(box | QRect(0, 0, 1, 1), slot.value_or(QSize(1, 1)));
        WebTile tile{image.copy(box.translated(-area.topLeft())), box.topLeft()};
        frames.append({slot ? m_atlas.addToGrid(std::move(tile)) : m_atlas.addSprite(std::move(tile)), end});
    }

    WebTile &first = m_atlas[frames.first().first];
    if (frames.size() > 1)
        first.frames = frames;
    if (described)
        first.described = {described->className, described->properties, {}};
    return frames.first().first;
}

QRect visiblePartOf(const QImage &image)
{
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb *>(image.constScanLine(y)), size_t(image.width()));
        const auto shows = [](QRgb pixel) { return qAlpha(pixel) != 0; };
        const auto left = std::find_if(row.begin(), row.end(), shows);
        if (left != row.end())
            part |= QRect(int(left - row.begin()), y,
                          int(std::find_if(row.rbegin(), row.rend(), shows).base() - left), 1);
    }
    return part;
}
