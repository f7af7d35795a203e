#include "render/terrainbake.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/fields.h"
#include "level/terraincells.h"
#include "level/terrainscatter.h"
#include "level/tilesetedits.h"
#include "motion/parallax.h"
#include "render/terraincontent.h"

namespace {

constexpr double bakeTolerance = 0.25; // Layer px.

bool isAllTiles(const Land::Wall &wall)
{
    return !wall.cell.isEmpty() && !wall.terrain.edgeColor.isValid();
}

// The part of a polygon on one side of a level line: below it if `way` is 1, above if -1.
QList<QPointF> cutAt(const QList<QPointF> &points, double y, double way)
{
    QList<QPointF> kept;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPointF from = points[i];
        const QPointF to = points[(i + 1) % points.size()];
        if ((from.y() - y) * way >= 0)
            kept << from;
        if ((from.y() - y) * (to.y() - y) < 0)
            kept << QPointF(from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y()), y);
    }
    return kept;
}

Object polygonObject(QList<QPointF> points, QPointF position)
{
    Object object;
    object.shape = Shape::Polygon;
    object.position = position;
    for (QPointF &point : points)
        point = QPointF(((point - position) * 100).toPoint()) / 100;
    object.points = points;
    return object;
}

// An empty group with all that the layer can pass down to the layers in it.
Layer groupLike(const Layer &layer)
{
    Layer group;
    static_cast<Node &>(group) = layer;
    group.kind = LayerKind::Group;
    for (const Field<Layer> &field : layerFields()) {
        if (field.appliesTo(group))
            field.set(group, field.get(layer));
    }
    group.blend = Blend::Normal;
    group.tint = {};
    return group;
}

// The tiles that baking paints, each once.
class BakedSheet
{
public:
    int add(const QImage &image, const QList<QPointF> &shape) // Returns its id.
    {
        QByteArray key(reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes());
        key.append(reinterpret_cast<const char *>(shape.constData()),
                   shape.size() * qsizetype(sizeof(QPointF)));
        if (!m_ids.contains(key)) {
            m_ids.insert(key, int(m_tiles.size()));
            m_tiles.append({image, shape});
        }
        return m_ids[key];
    }

    Tileset tileset(const QString &path, QSize cell) const
    {
        const int columns = int(std::ceil(std::sqrt(m_tiles.size() + 1)));
        Picture picture;
        picture.path = path;
        picture.pixels = QImage(cell * columns, QImage::Format_ARGB32_Premultiplied);
        picture.pixels.fill(0);
        picture.statedSize = picture.pixels.size();
        for (int id = 0; id < m_tiles.size(); ++id)
            QPainter(&picture.pixels)
                .drawImage(id % columns * cell.width(), id / columns * cell.height(), m_tiles[id].first);
        Tileset result = sheetTileset(picture, cell, 0, 0);
        for (int id = 0; id < m_tiles.size(); ++id) {
            if (m_tiles[id].second.isEmpty())
                continue;
            Layer shapes;
            shapes.kind = LayerKind::Objects;
            shapes.objects << polygonObject(m_tiles[id].second, {});
            shapes.objects[0].id = 1;
            result.describe(id).collision = Shared(shapes);
        }
        return result;
    }

private:
    QHash<QByteArray, int> m_ids;
    QList<std::pair<QImage, QList<QPointF>>> m_tiles;
};

// One wall over a stretch of whole cells.
class WallBaker
{
public:
    WallBaker(const Level &level, LayerId id, const BakeOrder &order, double shift)
        : m_level(level), m_layer(*findLayer(level, id)), m_land(level, m_layer), m_cell(level.tileSize),
          m_form(order.form)
    {
        // The wall is filled as far as the level and its first view reach.
        const QRectF seen = pixelBounds(level) | QRectF(QPointF(), gameView(level));
        const double start = positionOf(level, id).y();
        auto [top, bottom] = m_land.range();
        if (m_land.terrain().side == Side::Floor)
            bottom = std::max(bottom + 1, (seen.bottom() - start) / m_layer.scale);
        else
            top = std::min(top - 1, (seen.top() - start) / m_layer.scale);
        const QPointF first(std::floor((order.from - shift) / m_cell.width()),
                            std::floor(top / m_cell.height()));
        const QPointF end(std::ceil((order.to - shift) / m_cell.width()),
                          std::ceil(bottom / m_cell.height()));
        m_cells = QRectF(first, end);
        m_area = QTransform::fromScale(m_cell.width(), m_cell.height()).mapRect(m_cells);
        if (std::max(m_cells.width(), m_cells.height()) > capacity::cellsPerSide)
            throw Error(overLimit(Error::tr("cells along one side"), capacity::cellsPerSide));
        if (m_area.width() * m_area.height() > capacity::pixels)
            throw Error(overLimit(Error::tr("pixels"), capacity::pixels));
        m_origin = {first.x() < 0 || end.x() > capacity::cellsPerSide ? first.x() : 0,
                    first.y() < 0 || (end.y() > level.size.height() && !level.infinite) ? first.y() : 0};
    }

    // Painted tiles are numbered from `firstGid`.
    QList<Layer> bake(BakedSheet &sheet, int firstGid, Progress &progress) const
    {
        Layer tiles = leaf(LayerKind::Tiles, Error::tr("Tiles"));
        tiles.offset = times(m_origin, {m_cell.width(), m_cell.height()}) * m_layer.scale;
        tiles.solid = m_layer.solid && m_form == BakeForm::Tiles;
        // Tinting a tile, as Tiled does it, would lighten the soft edge, so painted tiles hold the tint.
        tiles.tint = isAllTiles(m_land.own()) ? tiles.tint : QColor();
        Layer polygons = leaf(LayerKind::Objects, Error::tr("Polygons"));
        polygons.solid = m_layer.solid;
        const std::optional<TerrainCells> cells = TerrainCells::of(m_level, m_land);
        const auto put = [&](const QRectF &box, Gid gid) {
            tiles.cells.set(
                (QPointF(box.x() / m_cell.width(), box.y() / m_cell.height()) - m_origin).toPoint(), gid);
        };
        constexpr int columnsAtOnce = 32;
        progress.expect(qint64(m_cells.width()) / columnsAtOnce + 1);
        for (int column = 0; column < m_cells.width(); column += columnsAtOnce, progress.advance()) {
            const QRectF strip = m_area
                                 & QRectF(m_area.x() + column * m_cell.width(), m_area.y(),
                                          columnsAtOnce * m_cell.width(), m_area.height());
            int budget = INT_MAX;
            if (cells && isAllTiles(m_land.own()))
                cells->forEachIn(strip.adjusted(0, 0, -0.5, -0.5), budget, put);
            else
                paintTiles(strip, [&](const QRectF &box, const QImage &image, const QList<QPointF> &shape) {
                    put(box, firstGid + sheet.add(image, shape));
                });
            if (m_form == BakeForm::Polygons)
                polygons.objects << polygonObject(solidPart(strip), strip.topLeft());
        }

        Layer own = leaf(LayerKind::Objects, Error::tr("Objects"));
        own.objects = m_layer.objects;
        own.solid = m_layer.solid;
        QList<Layer> parts{scattered(Error::tr("Decorations"), ScatterKind::Decorations),
                           tiles,
                           scattered(Error::tr("Coins"), ScatterKind::Coins),
                           scattered(Error::tr("Hazards"), ScatterKind::Hazards),
                           polygons,
                           own};
        parts.removeIf([](const Layer &each) { return each.objects.isEmpty() && each.cells.isEmpty(); });
        return parts;
    }

    QSize cellsNeeded() const
    {
        return {int(m_cells.right() - m_origin.x()), int(m_cells.bottom() - m_origin.y())};
    }

private:
    Layer leaf(LayerKind kind, const QString &name) const
    {
        Layer layer = newLayer(m_level, kind, name);
        layer.scale = m_layer.scale;
        layer.drift = m_layer.drift;
        layer.blend = m_layer.blend;
        layer.tint = m_layer.tint;
        if (kind == LayerKind::Objects) {
            layer.color = m_layer.color;
            layer.drawOrder = m_layer.drawOrder;
        }
        return layer;
    }

    Layer scattered(const QString &name, ScatterKind kind) const
    {
        Layer layer = leaf(LayerKind::Objects, name);
        layer.drawOrder = DrawOrder::Index;
        const Scatterer scatterer(m_level, m_land, kind);
        const auto [top, bottom] = scatterer.range();
        const QRectF column(QPointF(m_area.left(), top), QPointF(m_area.right(), bottom));
        for (const Scattered &item : scatterer.touching(column, capacity::objects))
            layer.objects << scatterer.objectOf(item);
        return layer;
    }

    QList<QPointF> solidPart(const QRectF &strip) const
    {
        const double deep = m_land.terrain().side == Side::Floor ? strip.bottom() : strip.top();
        return m_land.outline(strip.left(), strip.right(), bakeTolerance)
               << QPointF(strip.right(), deep) << QPointF(strip.left(), deep);
    }

    // Gives each cell that the wall reaches its picture and, unless the wall fills it, its solid shape.
    void
    paintTiles(const QRectF &strip,
               const std::function<void(const QRectF &, const QImage &, const QList<QPointF> &)> &take) const
    {
        QImage image(strip.size().toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(0);
        {
            Canvas canvas(image, Blend::Normal, false);
            Span span;
            TerrainContent content(m_level, m_layer, m_land);
            content.setStyle({.ink = {m_layer.tint.isValid() ? m_layer.tint : Qt::white}});
            content.drawWall(canvas, {{1, 1}, -strip.topLeft()}, 0, span);
        }
        for (int x = 0; x < image.width(); x += int(m_cell.width())) {
            const QList<QPointF> column =
                solidPart({strip.x() + x, strip.y(), m_cell.width(), strip.height()});
            const QRectF surface = QPolygonF(column.first(column.size() - 2)).boundingRect();
            for (int y = 0; y < image.height(); y += int(m_cell.height())) {
                const QRectF box(strip.topLeft() + QPointF(x, y), m_cell);
                const QPolygonF shape = cutAt(cutAt(column, box.top(), 1), box.bottom(), -1);
                const bool isCut = surface.top() < box.bottom() && surface.bottom() > box.top();
                if (!shape.boundingRect().isEmpty())
                    take(box, image.copy({QPoint(x, y), m_cell.toSize()}),
                         isCut && m_form == BakeForm::Tiles ? shape.translated(-box.topLeft()) : QPolygonF());
            }
        }
    }

    const Level &m_level;
    const Layer &m_layer;
    Land m_land;
    QSizeF m_cell;
    BakeForm m_form;
    QRectF m_cells;
    QRectF m_area;
    QPointF m_origin; // The cell that becomes the tile layer's first.
};

} // namespace

bool bakeNeedsSheet(const Level &level, LayerId layer)
{
    const Land land(level, *findLayer(level, layer));
    return !isAllTiles(land.own()) || (land.other() && !isAllTiles(*land.other()));
}

QImage bakeTerrain(Level &level, const BakeOrder &order, Progress &progress)
{
    if (level.orientation != Orientation::Orthogonal)
        throw Error(Error::tr("only an orthogonal level can hold baked terrain"));
    const Level before = level;
    const Land land(before, *findLayer(before, order.layer));
    const bool needsSheet = bakeNeedsSheet(before, order.layer);
    const int firstGid = needsSheet ? addTileset(level, {}) : 0;
    skipUsedIds(level);
    BakedSheet sheet;
    QSize size = level.size;
    for (const std::optional<Land::Wall> &wall : {std::optional(land.own()), land.other()}) {
        if (!wall)
            continue;
        const WallBaker baker(before, wall->layer, order, wall->origin.x());
        const QList<Layer> parts = baker.bake(sheet, firstGid, progress);
        Layer &group = *findLayer(level, wall->layer);
        group = groupLike(group);
        for (Layer part : parts) {
            part.id = level.nextLayerId++;
            for (Object &object : part.objects)
                object.id = object.id != 0 ? object.id : level.nextObjectId++;
            group.children << part;
        }
        size = size.expandedTo(baker.cellsNeeded());
    }
    if (!level.infinite && size != level.size) {
        level.view = gameView(level); // Its default would follow the level's height.
        resizeLevel(level, size);
    }
    if (!needsSheet)
        return {};
    level.tilesets.last() = sheet.tileset(order.sheetPath, level.tileSize);
    level.tilesets.last().firstGid = firstGid;
    return level.tilesets.last().sheet.pixels;
}
