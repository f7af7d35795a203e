#include "motion/outlines.h"

#include "level/playfields.h"
#include "level/playproperties.h"

namespace {

Role roleByClass(const QString &className, Role plain)
{
    if (className.isEmpty())
        return plain;
    if (isClass(className, "hero") || isClass(className, "camera"))
        return Role::None;
    if (isClass(className, "coin"))
        return Role::Coin;
    if (isClass(className, "hazard"))
        return Role::Hazard;
    return isClass(className, "oneway") ? Role::OneWay : plain;
}

QPolygonF cornersOf(const QRectF &box)
{
    return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

// The circle's points are rational, so they are the same on every machine.
QPolygonF roundedOutline(const QRectF &box, QPointF radii)
{
    constexpr int sidesPerQuarter = 8;
    const QPointF straight = halfOf(box.size()) - radii;
    QPolygonF outline;
    for (const QPointF quarter : {QPointF(1, 1), QPointF(-1, 1), QPointF(-1, -1), QPointF(1, -1)}) {
        for (int i = 0; i <= sidesPerQuarter; ++i) {
            const double t = double(quarter.x() == quarter.y() ? i : sidesPerQuarter - i) / sidesPerQuarter;
            const QPointF onCircle = QPointF(1 - t * t, 2 * t) / (1 + t * t);
            outline << box.center() + times(quarter, straight + times(radii, onCircle));
        }
    }
    return outline;
}

// Rounds away the last digits of a sine, in which platforms differ.
QTransform portable(const QTransform &turn)
{
    const auto rounded = [](double value) { return std::round(value * 0x1p24) / 0x1p24; };
    return {rounded(turn.m11()), rounded(turn.m12()), rounded(turn.m21()),
            rounded(turn.m22()), turn.dx(),           turn.dy()};
}

std::optional<Piece> shapePiece(const Level &level, const Grid &grid, const Object &object, Role role)
{
    const ObjectFrame frame = frameOf(level, grid, object);
    const QRectF box = frame.box.normalized();
    const double shorterHalf = std::min(box.width(), box.height()) / 2;
    QPolygonF outline = cornersOf(box);
    if (box.isNull() && (role == Role::Coin || role == Role::Hazard))
        outline = cornersOf(grown(box, level.tileSize.height() / 4.0));
    else if (box.isNull() || object.shape == Shape::Text || object.shape == Shape::Point)
        return {};
    else if (object.shape == Shape::Ellipse)
        outline = roundedOutline(box, halfOf(box.size()));
    else if (object.shape == Shape::Capsule)
        outline = roundedOutline(box, {shorterHalf, shorterHalf});
    else if (object.shape != Shape::Rectangle)
        outline = object.points;
    return Piece{portable(frame.toLayer).map(outline), object.shape != Shape::Polyline, role};
}

// From a tile's own pixels to the box that it is drawn in. On its side, it keeps its bottom-left corner.
QTransform tilePlacement(const Tileset *tileset, QSizeF size, Gid gid, QRectF box)
{
    QPointF scale(box.width() / size.width(), box.height() / size.height());
    if (tileset && tileset->fill == Tileset::Fill::KeepAspect)
        scale.rx() = scale.ry() = std::min(scale.x(), scale.y());
    QPointF centre = box.center() + times(tileset ? tileset->tileOffset : QPoint(), scale);
    QTransform placement = QTransform::fromTranslate(-size.width() / 2, -size.height() / 2)
                           * QTransform::fromScale(scale.x(), scale.y());
    if (gid & gid::flipDiagonal) {
        placement *= QTransform(0, 1, 1, 0, 0, 0);
        centre += QPointF(1, 1) * (box.height() - box.width()) / 2;
    }
    return placement
           * QTransform(gid & gid::flipX ? -1 : 1, 0, 0, gid & gid::flipY ? -1 : 1, centre.x(), centre.y());
}

Pieces tilePieces(const Level &level, const Grid &grid, TileRef ref, Gid gid, const ObjectFrame &frame,
                  Role role)
{
    Pieces pieces;
    if (const Tile *tile = ref.tile(); tile && tile->collision) {
        for (const Object &shape : tile->collision->objects) {
            const Role own = role == Role::Solid ? roleOf(level, shape, role) : role;
            if (std::optional<Piece> piece = shapePiece(level, grid, shape, own))
                pieces.push_back(std::move(*piece));
        }
    }
    const QSizeF size = naturalSizeOf(level, ref);
    if (pieces.empty())
        pieces.push_back({cornersOf({QPointF(), size}), true, role});
    const QTransform placement = tilePlacement(ref.tileset, size, gid, frame.box) * portable(frame.toLayer);
    for (Piece &piece : pieces)
        piece.outline = placement.map(piece.outline);
    return pieces;
}

} // namespace

bool isClass(const QString &className, const char *name)
{
    return className.compare(QLatin1String(name), Qt::CaseInsensitive) == 0;
}

Role roleOf(const Tile *tile, Role plain)
{
    if (!tile)
        return plain;
    return roleByClass(tile->className,
                       readSettings(tile->properties, platformFields()).oneWay ? Role::OneWay : plain);
}

Role roleOf(const Level &level, const Object &object, Role plain)
{
    return roleByClass(effectiveClass(level, object),
                       settingsOf(level, object, platformFields()).oneWay ? Role::OneWay : plain);
}

Pieces cellPieces(const Level &level, const Grid &grid, Gid gid, bool solid)
{
    const TileRef ref = findTile(level.tilesets, gid);
    const Role role = roleOf(ref.tile(), Role::Solid);
    if (role == Role::None || (!solid && role != Role::Coin && role != Role::Hazard))
        return {};
    const bool fillsCell = ref.tileset && ref.tileset->renderSize == Tileset::RenderSize::Grid;
    const QSizeF size = fillsCell ? level.tileSize : naturalSizeOf(level, ref);
    return tilePieces(level, grid, ref, gid, {{QPointF(0, -size.height()), size}, {}}, role);
}

double cellOverhang(const Level &level, const Grid &grid)
{
    const QRectF cell(QPointF(0, -level.tileSize.height()), level.tileSize);
    QRectF reach = cell;
    const auto include = [&](Gid gid) {
        for (const Gid flips : {0U, gid::flipDiagonal}) {
            for (const Piece &piece : cellPieces(level, grid, gid | flips, true))
                reach |= piece.outline.boundingRect();
        }
    };
    double offset = 0;
    for (const Tileset &tileset : level.tilesets) {
        offset = std::max<double>({offset, qreal(tileset.tileOffset.manhattanLength())
                                               + std::max(tileset.tileSize.width(), tileset.tileSize.height())
                                               - std::min(cell.width(), cell.height())});
        for (const Tile &tile : tileset.tiles) {
            if (tile.collision || tile.picture.isSet())
                include(tileset.firstGid + tile.id);
        }
    }
    // A flip moves what overhangs on one side to the other.
    return offset + std::max(reach.width() - cell.width(), reach.height() - cell.height());
}

Pieces objectPieces(const Level &level, const Grid &grid, const Object &object, Role role)
{
    if (object.gid != 0) {
        return tilePieces(level, grid, findTile(tilesetsOf(level, object), object.gid), object.gid,
                          frameOf(level, grid, object), role);
    }
    const std::optional<Piece> piece = shapePiece(level, grid, object, role);
    return piece ? Pieces{*piece} : Pieces();
}
