#include "level/clipping.h"

#include "level/objects.h"
#include "level/tilesetedits.h"

namespace {

Level emptyClipping(const Level &source, QSize cells)
{
    Level level;
    level.size = cells;
    level.tileSize = source.tileSize;
    level.tilesets = source.tilesets;
    return level;
}

} // namespace

Level clippingOf(const Level &source, const Stamp &stamp)
{
    Level level = emptyClipping(source, stamp.size);
    for (const Stamp::Part &part : stamp.parts) {
        Layer layer = newLayer(level, LayerKind::Tiles, part.layerName);
        layer.encoding = Encoding::Zstd;
        layer.cells = part.cells;
        layer.firstCell = stamp.origin.value_or(QPoint());
        addLayer(level, layer, {0, int(level.layers.size())});
    }
    return level;
}

Level clippingOf(const Level &source, const ObjectSelection &objects)
{
    Level level = emptyClipping(source, {1, 1});
    Layer &layer = level.layers.emplace_back(newLayer(level, LayerKind::Objects, {}));
    forEachObject(source, objects, [&](LayerId, const Object &object) { layer.objects << object; });
    return level;
}

bool holdsObjects(const Level &clipping)
{
    return !clipping.layers.isEmpty() && !clipping.layers.first().objects.isEmpty();
}

Stamp adoptTiles(Level &level, const Level &clipping)
{
    Stamp stamp{clipping.size, {}, {}};
    for (const Layer &layer : clipping.layers) {
        stamp.parts.append({layer.name, layer.cells});
        stamp.origin = layer.firstCell;
    }
    return adoptStamp(level, stamp, clipping.tilesets);
}

ObjectSelection adoptObjects(Level &level, LayerId layer, const Level &clipping)
{
    QList<Object> objects;
    QHash<Gid, Gid> adopted{{0, 0}};
    for (Object object : clipping.layers.first().objects) {
        if (&tilesetsOf(clipping, object) == &clipping.tilesets) {
            if (!adopted.contains(object.gid))
                adopted[object.gid] = adoptTile(level, object.gid, clipping.tilesets);
            object.gid = adopted[object.gid];
        }
        objects << object;
    }
    return addObjects(level, layer, objects);
}
