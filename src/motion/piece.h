#pragma once

#include "level/level.h"

#include <QPolygonF>

#include <vector>

enum class Role { None, Solid, OneWay, Coin, Hazard };

// Where a piece comes from: an object of a layer, a slot of its endless terrain, or else a cell.
struct Origin
{
    LayerId layer = 0;
    int object = 0;
    QPoint cell;
    std::optional<qint64> slot{};

    bool operator==(const Origin &) const = default;
};

// Objects in the oldest files have no id, and are told apart by their place in the list.
inline Origin originOf(LayerId layer, const Object &object, int index)
{
    return {layer, object.id != 0 ? object.id : -1 - index, {}};
}

inline Origin originOf(const Layer &layer, int objectIndex)
{
    return originOf(layer.id, layer.objects[objectIndex], objectIndex);
}

inline size_t qHash(const Origin &origin, size_t seed = 0)
{
    return qHashMulti(seed, origin.layer, origin.object, origin.cell, origin.slot.value_or(0));
}

// One shape that a hero can meet.
struct Piece
{
    QPolygonF outline;
    bool closed = true; // False for a line, which has no inside.
    Role role = Role::Solid;
    Origin origin{};
    QRectF bounds{};        // Filled in by the World.
    bool isTerrain = false; // Part of an endless wall.
};
using Pieces = std::vector<Piece>;

// Anything that has pieces, and can list those of an area without listing all.
class PieceSource
{
public:
    PieceSource() = default;
    virtual ~PieceSource() = default;
    Q_DISABLE_COPY_MOVE(PieceSource)

    // Adds, in level px, those that touch the area and perhaps more. Each place looked at costs one of the
    // budget, and the search ends when that is spent, so that absurdly small tiles hang nothing.
    virtual void collect(const QRectF &area, Pieces &pieces, int &budget) const = 0;
};

// Unlike QRectF::intersects, true of rectangles that only touch or have no area.
inline bool meets(const QRectF &a, const QRectF &b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

inline QRectF grown(const QRectF &box, double by)
{
    return box.adjusted(-by, -by, by, by);
}
