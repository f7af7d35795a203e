#include "motion/collision.h"

namespace {

// Level px of a box's sides that catch on nothing, so that it glides over the seams between tiles.
constexpr double skin = 1e-3;

struct Edge
{
    QPointF from;
    QPointF to;
};

template<typename Visit>
void forEachEdge(const Piece &piece, const Visit &visit)
{
    const QPolygonF &points = piece.outline;
    for (qsizetype i = piece.closed ? 0 : 1; i < points.size(); ++i)
        visit(Edge{points[i == 0 ? points.size() - 1 : i - 1], points[i]});
}

// The part of an edge that lies beside the box's path along an axis.
std::optional<Edge> inLane(Edge edge, const QRectF &box, Axis axis)
{
    const Axis side = across(axis);
    const double low = along(box.topLeft(), side) + skin;
    const double high = along(box.bottomRight(), side) - skin;
    if (along(edge.from, side) > along(edge.to, side))
        std::swap(edge.from, edge.to);
    const double start = along(edge.from, side);
    const double end = along(edge.to, side);
    if (end <= low || start >= high)
        return {};
    const auto at = [&](double place) {
        return edge.from + (edge.to - edge.from) * ((place - start) / (end - start));
    };
    return Edge{start < low ? at(low) : edge.from, end > high ? at(high) : edge.to};
}

// Whether an edge of a one-way piece is a floor on its upper side.
bool isTread(const Piece &piece, const Edge &edge)
{
    const QPointF run = edge.to - edge.from;
    if (run.x() == 0 || std::abs(run.y()) > steepestFloor * std::abs(run.x()) + skin)
        return false;
    double area = 0;
    const QPointF corner = piece.outline.first();
    forEachEdge(piece, [&](const Edge &each) {
        area += (each.from - corner).x() * (each.to - corner).y()
                - (each.to - corner).x() * (each.from - corner).y();
    });
    return !piece.closed || area * run.x() >= 0;
}

// A one-way edge holds what comes down on it, and what walks into it from above.
bool holdsUp(const Edge &edge, const QRectF &box, Axis axis, double sign, double gap)
{
    if (gap < -4 * skin && axis == Axis::Y)
        return false;
    if (axis == Axis::Y)
        return sign > 0;
    const QPointF run = edge.to - edge.from;
    return run.x() * run.y() * sign < 0 && gap > -4 * skin
           && std::max(edge.from.y(), edge.to.y()) > box.bottom() - 4 * skin;
}

// Where an edge's end meets the box's face, it is that face that counts.
QPointF contactNormal(const Edge &edge, QPointF contact, Axis axis, double sign)
{
    QPointF normal;
    along(normal, axis) = -sign;
    const auto isContact = [&](QPointF end) { return end.x() == contact.x() && end.y() == contact.y(); };
    if (isContact(edge.from) || isContact(edge.to))
        return normal;
    const QPointF run = edge.to - edge.from;
    const QPointF side = QPointF(run.y(), -run.x()) / std::sqrt(QPointF::dotProduct(run, run));
    return QPointF::dotProduct(side, normal) < 0 ? -side : side;
}

} // namespace

bool Hit::isFloor() const
{
    return normal.y() < 0 && std::abs(normal.x()) <= -normal.y() * (steepestFloor + 1e-6);
}

Hit Collider::move(QRectF &box, Axis axis, double distance) const
{
    if (distance == 0)
        return {};
    const double sign = distance > 0 ? 1 : -1;
    const auto leading = [&](const QRectF &of) {
        return sign * along(sign > 0 ? of.bottomRight() : of.topLeft(), axis);
    };
    const double front = leading(box);
    const double middle = sign * along(box.center(), axis);
    QPointF forward;
    along(forward, axis) = sign;

    Hit hit;
    double free = std::abs(distance);
    const auto meet = [&](double gap, QPointF normal, bool oneWay) {
        gap = std::max(gap, 0.0);
        if (gap > (hit.blocked() ? free + skin : free))
            return;
        // Of things met together, the squarest gives the normal, and all must be one-way to drop through.
        const bool alone = !hit.blocked() || gap < free - skin;
        if (alone || std::abs(along(normal, axis)) > std::abs(along(hit.normal, axis)))
            hit.normal = normal;
        hit.oneWay = oneWay && (alone || hit.oneWay);
        free = std::min(free, gap);
    };
    meet(leading(walls) - front, -forward, false);

    const QRectF path = box.united(box.translated(forward * free));
    for (const Piece &piece : world.near(path)) {
        const bool oneWay = piece.role == Role::OneWay;
        if (!(piece.role == Role::Solid || (oneWay && oneWays)) || !meets(piece.bounds, path))
            continue;
        forEachEdge(piece, [&](const Edge &edge) {
            const std::optional<Edge> part = inLane(edge, box, axis);
            if (!part)
                return;
            const QPointF contact = sign * along(part->from - part->to, axis) < 0 ? part->from : part->to;
            const double reach = sign * along(contact, axis);
            if (reach > middle && reach - front <= free + skin
                && (!oneWay || (holdsUp(edge, box, axis, sign, reach - front) && isTread(piece, edge))))
                meet(reach - front, contactNormal(edge, contact, axis, sign), oneWay);
        });
    }
    hit.moved = sign * free;
    box.translate(forward * free);
    return hit;
}

Hit Collider::slide(QRectF &box, Axis axis, double distance, bool gripsFloors) const
{
    const Hit hit = move(box, axis, distance);
    const double lean = along(hit.normal, across(axis));
    const Hit upsideDown{0, -hit.normal};
    if (std::abs(lean) < 1e-6 || (gripsFloors && (hit.isFloor() || upsideDown.isFloor())))
        return hit;
    const double left = distance - hit.moved;
    const Hit aside = move(box, across(axis), std::abs(left * along(hit.normal, axis)) * lean);
    move(box, axis, left * lean * lean);
    if (!aside.blocked())
        return {};
    Hit wedged = hit; // Between two slopes, which together hold it like a flat one.
    wedged.normal = {};
    along(wedged.normal, axis) = distance > 0 ? -1 : 1;
    return wedged;
}

bool overlaps(const Piece &piece, const QRectF &box)
{
    const QRectF core = grown(box, -4 * skin);
    if (!meets(piece.bounds, core))
        return false;
    bool crosses = false;
    bool inside = false;
    const QPointF centre = box.center();
    forEachEdge(piece, [&](const Edge &edge) {
        if (const std::optional<Edge> part = inLane(edge, core, Axis::X)) {
            const double low = std::min(part->from.x(), part->to.x());
            crosses |= low < core.right() && std::max(part->from.x(), part->to.x()) > core.left();
        }
        if ((edge.from.y() > centre.y()) != (edge.to.y() > centre.y())) {
            const QPointF run = edge.to - edge.from;
            inside ^= edge.from.x() + run.x() * (centre.y() - edge.from.y()) / run.y() > centre.x();
        }
    });
    return crosses || (inside && piece.closed);
}

bool Collider::isInSolid(const QRectF &box) const
{
    return std::ranges::any_of(world.near(box), [&](const Piece &piece) {
        return piece.role == Role::Solid && overlaps(piece, box);
    });
}

QRectF Collider::freed(QRectF box) const
{
    box.moveTo(std::max(walls.left(), std::min(box.left(), walls.right() - box.width())),
               std::max(walls.top(), std::min(box.top(), walls.bottom() - box.height())));
    if (!isInSolid(box))
        return box;
    // Strides grow with the distance, so that even the middle of a mountain is left in a few hundred.
    const double stride = world.level().tileSize.height() / 4.0;
    double distance = 0;
    for (int tries = 0; tries < 400; ++tries) {
        distance += std::max(stride, distance / 32);
        for (const QPointF way : {QPointF(0, -1), QPointF(-0.5, 0), QPointF(0.5, 0), QPointF(0, 0.5)}) {
            QRectF place = box.translated(way * distance);
            if (!grown(walls, skin).contains(place) || place.bottom() > std::max(world.bottom(), box.bottom())
                || isInSolid(place))
                continue;
            const Axis axis = way.x() == 0 ? Axis::Y : Axis::X;
            move(place, axis, -std::copysign(std::max(stride, distance / 32), along(way, axis)));
            return place;
        }
    }
    return box;
}
