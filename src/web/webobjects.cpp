#include "level/grid.h"
#include "level/objects.h"
#include "motion/outlines.h"
#include "motion/parallax.h"
#include "render/tilebook.h"
#include "web/weblevel.h"

namespace {

// Tile objects as sprites. Small upright ones are painted ahead at their very size, so that every pixel is
// the editor's; the browser stretches and turns the others.
class ObjectBaker
{
public:
    ObjectBaker(WebLevel &web, const WebLayer &layer) : m_web(web), m_finish(layer.finish) {}

    WebSprite spriteOf(const Object &object, const ObjectFrame &frame)
    {
        const QList<Tileset> &tilesets = tilesetsOf(m_web.level, object);
        const auto [corner, stretch] =
            stretchInto(m_web.level, findTile(tilesets, object.gid), object.gid, frame.box);
        const QPointF place = frame.toLayer.map(corner) * m_finish.scale;
        const QPointF whole(snapped(place.x()), snapped(place.y()));
        const bool isUpright = frame.toLayer.type() <= QTransform::TxTranslate;
        if (isUpright && !(object.gid & gid::flipDiagonal) && stretch == QPointF(1, 1)
            && m_finish.scale == 1) {
            return {m_web.baker.plain(tilesets, object.gid, m_finish.tint), place};
        }

        constexpr double largestSide = 256;
        constexpr size_t mostBaked = 512;
        const QSizeF size = frame.box.normalized().size() * m_finish.scale;
        const QPoint phase = ((place - whole) * 16).toPoint();
        const Key key{tilesets.constData(), object.gid, frame.box.width(),
                      frame.box.height(),   phase.x(),  phase.y()};
        if (isUpright && std::max(size.width(), size.height()) <= largestSide && whole.manhattanLength() < 1e8
            && (m_baked.size() < mostBaked || m_baked.contains(key))) {
            int &id = m_baked[key];
            if (id == 0)
                id = m_web.baker.object(tilesets, object, m_finish, whole);
            return {id, whole};
        }
        return {m_web.baker.plain(tilesets, object.gid, m_finish.tint), place, stretch * m_finish.scale,
                qDegreesToRadians(std::fmod(object.rotation, 360))};
    }

private:
    using Key = std::tuple<const void *, Gid, double, double, int, int>;

    WebLevel &m_web;
    Baker::Finish m_finish;
    std::map<Key, int> m_baked;
};

} // namespace

std::pair<QPointF, QPointF> stretchInto(const Level &level, TileRef tile, Gid gid, const QRectF &box)
{
    TileLook look;
    look.tileset = tile.tileset;
    const QSize size = naturalSizeOf(level, tile);
    const QRectF placed = look.placed(box, size);
    const QPointF scale(placed.width() / size.width(), placed.height() / size.height());
    if (gid & gid::flipDiagonal)
        return {placed.bottomLeft() - QPointF(0, placed.width()), scale.transposed()};
    return {placed.topLeft(), scale};
}

void bakeObjects(WebLevel &web, WebLayer &layer)
{
    const Level &level = web.level;
    const Layer &source = *layer.flat.layer;
    const auto grid = Grid::of(level);

    QList<const Object *> objects;
    for (const Object &object : source.objects)
        objects << &object;
    if (source.drawOrder == DrawOrder::TopDown)
        std::ranges::stable_sort(objects, {}, [](const Object *object) { return object->position.y(); });

    ObjectBaker baker(web, layer);
    web.progress.expect(objects.size());
    for (const Object *object : std::as_const(objects)) {
        web.progress.advance();
        WebSprite sprite;
        if (object->gid != 0 && object->visible) {
            sprite = baker.spriteOf(*object, frameOf(level, *grid, *object));
            sprite.opacity = std::clamp(object->opacity, 0.0, 1.0);
        } else if (object->shape == Shape::Text && object->visible) {
            web.note(layer, WebLevel::tr("its text objects are in the data, but are not drawn."));
        }

        const Role role = layer.roles.isEmpty()
                              ? Role::None
                              : roleOf(level, *object, source.solid ? Role::Solid : Role::None);
        if (role != Role::None) {
            for (const Piece &piece : objectPieces(level, *grid, *object, role))
                sprite.boxes.add(piece, web.columnWidth() / source.scale);
            sprite.boxes.transform(QTransform::fromTranslate(-sprite.place.x(), -sprite.place.y())
                                       .scale(layer.finish.scale, layer.finish.scale));
            web.noteSteps(layer, sprite.boxes);
        }
        if (sprite.tile == 0 && sprite.boxes.list.isEmpty())
            continue;
        if (web.hero && web.hero->object == object)
            layer.heroSprite = int(layer.sprites.size());
        addSprite(web, layer, sprite);
    }
}
