#include "level/objects.h"

#include "level/fields.h"
#include "level/grid.h"

#include <QCoreApplication>

bool Object::operator==(const Object &) const = default;

namespace {

// The anchor of a tile object, as a share of its size.
QPointF anchorShare(const Level &level, const Tileset *tileset)
{
    Alignment alignment = tileset ? tileset->alignment : Alignment::Unspecified;
    if (alignment == Alignment::Unspecified)
        alignment = level.orientation == Orientation::Isometric ? Alignment::Bottom : Alignment::BottomLeft;
    const auto [row, column] = std::div(int(alignment) - int(Alignment::TopLeft), 3);
    return {column / 2.0, row / 2.0};
}

QRectF tileObjectBox(const Level &level, const Object &object)
{
    const TileRef tile = findTile(tilesetsOf(level, object), object.gid);
    QSizeF size = object.size;
    if (size.width() == 0 || size.height() == 0) {
        const QSize natural = naturalSizeOf(level, tile);
        size = {size.width() == 0 ? natural.width() : size.width(),
                size.height() == 0 ? natural.height() : size.height()};
    }
    return {-times(anchorShare(level, tile.tileset), {size.width(), size.height()}), size};
}

} // namespace

void inheritFromTemplate(Object &object)
{
    const Object &prototype = object.prototype->object;
    const Fields<Object> fields = objectFields();
    quint32 own = object.ownFields;
    if (object.name.isEmpty())
        own &= ~fieldBit(fields, "name");
    if (object.className.isEmpty())
        own &= ~fieldBit(fields, "type");
    if (object.size.isEmpty())
        own &= ~(fieldBit(fields, "width") | fieldBit(fields, "height"));
    if (object.gid == 0)
        own &= ~fieldBit(fields, "gid");
    object.ownFields = own;

    for (size_t row = 0; row < fields.size(); ++row) {
        if (!(own >> row & 1) && !fields[row].has(FieldInfo::NotInherited))
            fields[row].set(object, fields[row].get(prototype));
    }
    if (!object.ownShape) {
        object.shape = prototype.shape;
        object.points = prototype.points;
        object.text = prototype.text;
    }
}

const QList<Tileset> &tilesetsOf(const Level &level, const Object &object)
{
    static const quint32 gidBit = fieldBit(objectFields(), "gid");
    return object.prototype && !(object.ownFields & gidBit) ? object.prototype->tilesets : level.tilesets;
}

QString effectiveClass(const Level &level, const Object &object)
{
    if (!object.className.isEmpty() || object.gid == 0)
        return object.className;
    const Tile *tile = findTile(tilesetsOf(level, object), object.gid).tile();
    return tile ? tile->className : QString();
}

QSize naturalSizeOf(const Level &level, TileRef tile)
{
    const std::optional<TilePixels> pixels = tile.pixels();
    return pixels && !pixels->area.isEmpty() ? pixels->area.size() : level.tileSize;
}

ObjectFrame frameOf(const Level &level, const Grid &grid, const Object &object)
{
    const QTransform space = grid.objectSpace();
    const QPointF pivot = space.map(object.position);
    QTransform toLayer = QTransform::fromTranslate(pivot.x(), pivot.y());
    toLayer.rotate(std::fmod(object.rotation, 360));
    if (object.gid != 0)
        return {tileObjectBox(level, object), toLayer};

    // Shapes lie in the grid's plane; text, like a tile, faces the viewer.
    if (object.shape != Shape::Text)
        toLayer = QTransform(space.m11(), space.m12(), space.m21(), space.m22(), 0, 0) * toLayer;
    return {hasPoints(object) ? QPolygonF(object.points).boundingRect() : QRectF(QPointF(), object.size),
            toLayer};
}

QPainterPath outlineOf(const Object &object, const QRectF &box)
{
    QPainterPath path;
    const double radius = std::min(box.width(), box.height()) / 2;
    if (object.shape == Shape::Ellipse)
        path.addEllipse(box);
    else if (object.shape == Shape::Capsule)
        path.addRoundedRect(box, radius, radius);
    else if (hasPoints(object))
        path.addPolygon(object.points);
    else
        path.addRect(box);
    if (object.shape == Shape::Polygon)
        path.closeSubpath();
    return path;
}

bool hasPoints(const Object &object)
{
    return object.shape == Shape::Polygon || object.shape == Shape::Polyline;
}

Object instanceOf(const Shared<Template> &prototype, QPointF position)
{
    Object object;
    object.prototype = prototype;
    object.position = position;
    const Fields<Object> fields = objectFields();
    object.ownFields = fieldBit(fields, "id") | fieldBit(fields, "x") | fieldBit(fields, "y");
    inheritFromTemplate(object);
    return object;
}

Node inheritedBy(const Level &level, const Object &object)
{
    const Tile *tile = findTile(tilesetsOf(level, object), object.gid).tile();
    Node node = object.prototype ? Node(object.prototype->object) : Node();
    if (tile && node.className.isEmpty())
        node.className = tile->className;
    if (tile)
        supplyMissing(node.properties, tile->properties);
    return node;
}

void supplyMissing(Properties &properties, const Properties &others)
{
    for (const Property &other : others) {
        if (std::ranges::count(properties, other.name, &Property::name) == 0)
            properties << other;
    }
}

QString kindName(const Object &object)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("Object", "Rectangle"), QT_TRANSLATE_NOOP("Object", "Ellipse"),
        QT_TRANSLATE_NOOP("Object", "Capsule"),   QT_TRANSLATE_NOOP("Object", "Point"),
        QT_TRANSLATE_NOOP("Object", "Polygon"),   QT_TRANSLATE_NOOP("Object", "Line"),
        QT_TRANSLATE_NOOP("Object", "Text"),      QT_TRANSLATE_NOOP("Object", "Tile")};
    return QCoreApplication::translate("Object",
                                       object.gid != 0 ? names.back() : names[size_t(object.shape)]);
}
