#include "web/boxes.h"

#include "web/literals.h"

#include <QLineF>
#include <QTransform>

#include <cmath>

namespace {

double heightOn(const QLineF &edge, double x)
{
    return edge.y1() + edge.dy() * (x - edge.x1()) / edge.dx();
}

// The stretches of y that the edges enclose at x. A line encloses nothing, so it gets a thickness.
QList<std::pair<double, double>> stretchesAt(const QList<QLineF> &edges, double x, bool closed, double width)
{
    QList<double> ends;
    for (const QLineF &edge : edges) {
        ends << heightOn(edge, x);
        if (!closed)
            ends << ends.last() + std::max(1.0, std::abs(edge.dy() / edge.dx()) * width);
    }
    if (closed)
        std::ranges::sort(ends);
    QList<std::pair<double, double>> stretches;
    for (qsizetype i = 1; i < ends.size(); i += 2)
        stretches.append({ends[i - 1], ends[i]});
    return stretches;
}

} // namespace

void Boxes::add(const Piece &piece, double columnWidth)
{
    const QPolygonF &outline = piece.outline;
    constexpr double mostColumns = 4096;
    constexpr double hair = 1e-4;
    columnWidth = std::max(columnWidth, outline.boundingRect().width() / mostColumns);

    QList<QLineF> edges;
    QList<double> cuts;
    for (qsizetype i = 0; i < outline.size(); ++i) {
        if (!std::isfinite(outline[i].x() + outline[i].y()))
            return;
        cuts << outline[i].x();
        const QLineF edge(outline[i], outline[(i + 1) % outline.size()]);
        if (!piece.closed && i + 1 == outline.size())
            break;
        if (std::abs(edge.dx()) > hair)
            edges << (edge.dx() > 0 ? edge : QLineF(edge.p2(), edge.p1()));
        else if (!piece.closed && edge.dy() != 0)
            list.append({piece.role, QRectF(edge.p1(), edge.p2()).normalized().adjusted(-0.5, 0, 0.5, 0)});
    }
    std::ranges::sort(cuts);
    std::ranges::sort(edges, std::greater(), &QLineF::x1);

    QList<QLineF> crossed;
    for (qsizetype i = 1; i < cuts.size(); ++i) {
        const double span = cuts[i] - cuts[i - 1];
        if (span <= hair)
            continue;
        const double middle = cuts[i - 1] + span / 2;
        while (!edges.isEmpty() && edges.last().x1() < middle)
            crossed << edges.takeLast();
        crossed.removeIf([&](const QLineF &edge) { return edge.x2() < middle; });

        const bool slants =
            std::ranges::any_of(crossed, [](const QLineF &edge) { return std::abs(edge.dy()) > hair; });
        hasSteps |= slants && (piece.role == Role::Solid || piece.role == Role::OneWay);
        const int columns = slants ? int(std::ceil(span / columnWidth)) : 1;
        const double width = span / columns;
        for (int column = 0; column < columns; ++column) {
            const double left = cuts[i - 1] + column * width;
            for (const auto &[top, bottom] : stretchesAt(crossed, left + width / 2, piece.closed, width))
                list.append({piece.role, {left, top, width, bottom - top}});
        }
    }
}

void Boxes::transform(const QTransform &change)
{
    for (auto &[role, box] : list)
        box = change.mapRect(box);
}

void Boxes::clip(const QRectF &area)
{
    for (auto &[role, box] : list)
        box &= area;
    list.removeIf([](const auto &entry) { return entry.second.isEmpty(); });
}

QRectF Boxes::bounds() const
{
    QRectF all;
    for (const auto &[role, box] : list)
        all |= box;
    return all;
}

QByteArray Boxes::literal() const
{
    const auto rounded = [](double value) { return js::number(std::round(value * 1000) / 1000); };
    QByteArrayList items;
    for (const auto &[role, box] : list)
        items << js::list({literalOf(role), rounded(box.x()), rounded(box.y()), rounded(box.width()),
                           rounded(box.height())});
    return items.isEmpty() ? QByteArray() : js::list(items);
}

QByteArray literalOf(Role role)
{
    return js::text(role == Role::Solid    ? "solid"
                    : role == Role::OneWay ? "oneway"
                    : role == Role::Coin   ? "coin"
                                           : "hazard");
}
