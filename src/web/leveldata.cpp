#include "web/leveldata.h"

#include "level/grid.h"
#include "level/objects.h"
#include "motion/parallax.h"

#include <numeric>

namespace {

QByteArray unlessUsual(double value, double usual)
{
    return value == usual ? QByteArray() : js::number(value);
}

QByteArray axisLiteral(const WebLevel &web, const WebLayer &layer, Axis axis)
{
    const Loop &loop = layer.loops[axis];
    const double mirror = 2 * loop.start + loop.length;
    double from = along(layer.extent.topLeft(), axis);
    double to = along(layer.extent.bottomRight(), axis);
    if (loop.mirrors)
        std::tie(from, to) = std::pair(std::min(from, mirror - to), std::max(to, mirror - from));
    // As in the editor, things far outside a short period wrap into it only up to a point.
    if (loop.repeats) {
        const double reach = loop.period * (layer.loops.x.repeats && layer.loops.y.repeats ? 16 : 1024);
        from = std::max(from, loop.start - reach);
        to = std::min(to, loop.start + reach);
    }
    const QPointF position = positionOf(layer.flat, web.level.parallaxOrigin, web.play.director().view());
    return js::object({{"position", js::number(along(position, axis))},
                       {"speed", js::number(along(layer.flat.speed, axis))},
                       {"drift", js::number(along(layer.flat.layer->drift, axis))},
                       {"period", loop.repeats ? js::number(loop.period) : ""},
                       {"mirror", loop.mirrors ? js::number(mirror) : ""},
                       {"from", js::number(from)},
                       {"to", js::number(to)}});
}

// A tile's repeats become their number, negated. Empty cells at the end are left out.
void shortenRuns(std::vector<int> &row)
{
    auto kept = row.begin();
    for (auto run = row.begin(); run != row.end();) {
        const int tile = *run;
        const auto end = std::find_if(run, row.end(), [tile](int each) { return each != tile; });
        if (end == row.end() && tile == 0)
            break;
        *kept++ = tile;
        if (end - run > 1)
            *kept++ = int(run - end + 1);
        run = end;
    }
    row.erase(kept, row.end());
}

js::Members spriteMembers(const WebLayer &layer)
{
    std::vector<int> ids(layer.sprites.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::ranges::stable_sort(ids, {}, [&](int id) { return layer.sprites[id].bounds.left(); });
    QByteArrayList sprites;
    double widest = 0;
    for (const int id : ids) {
        const WebSprite &sprite = layer.sprites[id];
        widest = std::max(widest, sprite.bounds.width());
        sprites << js::object({{"id", js::number(id)},
                               {"tile", js::number(sprite.tile)},
                               {"x", js::number(sprite.place.x())},
                               {"y", js::number(sprite.place.y())},
                               {"scaleX", sprite.scale ? js::number(sprite.scale->x()) : ""},
                               {"scaleY", sprite.scale ? js::number(sprite.scale->y()) : ""},
                               {"rotation", unlessUsual(sprite.radians, 0)},
                               {"opacity", unlessUsual(sprite.opacity, 1)},
                               {"bounds", js::numbers(sprite.bounds)},
                               {"boxes", sprite.boxes.literal()}});
    }
    return {{"widest", js::number(widest)}, {"sprites", js::list(sprites, 4)}};
}

QByteArray objectsLiteral(const Level &level, const Layer &layer)
{
    const auto grid = Grid::of(level);
    QByteArrayList objects;
    for (const Object &object : layer.objects) {
        objects << js::object(objectMembers(level, *grid, object)
                              << js::Member("properties", js::valuesOf(propertiesOf(level, object))));
    }
    return objects.isEmpty() ? QByteArray() : js::list(objects, 4);
}

QByteArray layerLiteral(const WebLevel &web, const WebLayer &layer)
{
    constexpr std::array blends{"source-over", "lighter",    "multiply",    "screen",     "overlay",
                                "darken",      "lighten",    "color-dodge", "color-burn", "hard-light",
                                "soft-light",  "difference", "exclusion"};
    constexpr std::array orders{"right-down", "right-up", "left-down", "left-up"};
    const Layer &source = *layer.flat.layer;
    const bool isCanvas = web.target == WebTarget::Canvas; // Phaser's cells and objects are in its map.
    QByteArrayList roles;
    for (const Role role : layer.roles)
        roles << literalOf(role);

    js::Members members{{"name", js::text(source.name)},
                        {"type", js::optionalText(source.className)},
                        {"properties", js::valuesOf(source.properties)},
                        {"visible", js::flag(layer.flat.visible)},
                        {"opacity", js::number(layer.flat.opacity)},
                        {"scale", js::number(layer.scale)},
                        {"blend", js::text(blends[size_t(source.blend)])},
                        {"x", axisLiteral(web, layer, Axis::X)},
                        {"y", axisLiteral(web, layer, Axis::Y)},
                        {"roles", roles.isEmpty() ? "" : js::list(roles)},
                        {"terrain", layer.terrain},
                        {"objects", isCanvas ? objectsLiteral(web.level, source) : ""}};
    if (!layer.grid)
        return js::object(members + spriteMembers(layer), 3);
    members.append({"grid", js::object({{"cell", js::numbers(layer.grid->cell)},
                                        {"area", js::numbers(layer.grid->area)},
                                        {"reach", js::numbers(layer.grid->reach)},
                                        {"order", js::text(orders[size_t(web.level.renderOrder)])}})});
    members.append({"rows", isCanvas ? layer.grid->rowsLiteral("[", "]", web.progress, shortenRuns) : ""});
    return js::object(members, 3);
}

QByteArray layersLiteral(const WebLevel &web)
{
    QByteArrayList layers;
    for (const WebLayer &layer : web.layers)
        layers << layerLiteral(web, layer);
    return js::list(layers, 2);
}

QByteArray tileLiteral(const WebTile &tile)
{
    QByteArrayList frames;
    for (const auto &[id, end] : tile.frames)
        frames << js::numbers(QPointF(id, double(end)));
    return js::object({{"picture", js::number(tile.sheet)},
                       {"area", js::numbers(QRect(tile.corner, tile.pixels.size()))},
                       {"offset", js::numbers(tile.offset)},
                       {"frames", frames.isEmpty() ? "" : js::list(frames)},
                       {"boxes", tile.boxes.literal()},
                       {"type", js::optionalText(tile.described.className)},
                       {"properties", js::valuesOf(tile.described.properties)}});
}

} // namespace

QByteArray levelScript(const WebLevel &web, const QString &title, const js::Members &more)
{
    const Level &level = web.level;
    const QSize view = web.play.director().view();
    QByteArrayList pictures;
    for (const Atlas::Sheet &sheet : web.atlas.sheets())
        pictures << js::text(sheet.file);

    js::Members tiles;
    for (const auto &[id, tile] : web.atlas.tiles())
        tiles.append({QByteArray::number(id), tileLiteral(tile)});

    const js::Members first{{"name", js::text(title)},
                            {"properties", js::valuesOf(level.properties)},
                            {"view", js::numbers(view)},
                            {"start", js::numbers(firstCamera(level) - halfOf(view))},
                            {"bounds", level.bounded ? boundsLiteral(web.play.world().bounds(), view) : ""},
                            {"background", js::color(level.background)}};
    // The layers may be hundreds of megabytes, so no spare copy of them outlives this statement.
    QByteArray script = js::object(first + more
                                       + js::Members{{"pictures", js::list(pictures, 2)},
                                                     {"layers", layersLiteral(web)},
                                                     {"tiles", js::object(tiles, 2)}},
                                   1);
    script.prepend(
        "// Written by Diorama. Change the level there and export it again.\nconst DIORAMA_LEVEL = ");
    script += ";\n";
    return script;
}

QByteArray boundsLiteral(const QRectF &bounds, QSize view)
{
    const QSizeF size = bounds.size().expandedTo(view);
    return js::numbers(QRectF(bounds.center() - halfOf(size), size));
}

js::Members objectMembers(const Level &level, const Grid &grid, const Object &object)
{
    const ObjectFrame frame = frameOf(level, grid, object);
    const QPointF corner = frame.toLayer.map(object.gid ? frame.box.topLeft() : QPointF());
    js::Members members{{"id", js::number(object.id)},
                        {"name", js::text(object.name)},
                        {"type", js::text(effectiveClass(level, object))},
                        {"x", js::number(corner.x())},
                        {"y", js::number(corner.y())},
                        {"width", js::number(frame.box.width())},
                        {"height", js::number(frame.box.height())},
                        {"rotation", js::number(object.rotation)},
                        {"visible", js::flag(object.visible)}};
    QByteArrayList points;
    for (const QPointF point : object.points)
        points << js::object({{"x", js::number(point.x())}, {"y", js::number(point.y())}});
    constexpr std::array shapes{"", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    if (object.shape == Shape::Text)
        members.append(
            {"text", js::object({{"text", js::text(object.text ? object.text->words : QString())}})});
    else if (object.shape != Shape::Rectangle)
        members.append({shapes[size_t(object.shape)], hasPoints(object) ? js::list(points) : js::flag(true)});
    return members;
}

Properties propertiesOf(const Level &level, const Object &object)
{
    Properties properties = object.properties;
    supplyMissing(properties, inheritedBy(level, object).properties);
    return properties;
}
