#include "formats/ldtkart.h"

namespace ldtk {
namespace {

constexpr int mostPieces = 4096;

// A piece along one axis.
struct Run
{
    int from = 0; // In the tile.
    int length = 0;
    double at = 0; // In the entity.
    double shown = 0;
};

// The tile at that scale, lined up with the entity at the pivot.
Run aligned(int tile, int entity, double pivot, double scale, bool cropped)
{
    if (!cropped || tile * scale <= entity)
        return {0, tile, pivot * (entity - tile * scale), tile * scale};
    const int length = std::clamp(qRound(entity / scale), 1, tile);
    return {qRound(std::clamp(pivot, 0.0, 1.0) * (tile - length)), length, 0, double(entity)};
}

// The tile's two borders at the entity's ends, and what lies between them repeated.
QList<Run> repeated(int tile, int entity, int before, int after)
{
    before = std::clamp(before, 0, std::min(tile, entity));
    after = std::clamp(after, 0, std::min(tile, entity) - before);
    const int middle = tile - before - after;
    QList<Run> runs;
    const auto add = [&](int from, int length, int at) {
        if (length > 0)
            runs.append({from, length, double(at), double(length)});
    };
    add(0, before, 0);
    for (int at = before; middle > 0 && at < entity - after && runs.size() <= mostPieces; at += middle)
        add(before, std::min(middle, entity - after - at), at);
    add(tile - after, after, entity - after);
    return runs;
}

PerAxis<QList<Run>> runsOf(Element &definition, QSize tile, QSize size, QPointF pivot)
{
    const QString mode = definition.text("tileRenderMode");
    if (mode == u"Repeat" || (mode == u"NineSlice" && tile != size)) {
        // Top, right, bottom, left.
        const QList<int> borders = mode == u"Repeat" ? QList<int>() : definition.integers("nineSliceBorders");
        return {repeated(tile.width(), size.width(), borders.value(3), borders.value(1)),
                repeated(tile.height(), size.height(), borders.value(0), borders.value(2))};
    }
    PerAxis<double> scale{double(size.width()) / tile.width(), double(size.height()) / tile.height()};
    if (mode == u"FitInside")
        scale.x = scale.y = std::min(scale.x, scale.y);
    else if (mode == u"Cover")
        scale.x = scale.y = std::max(scale.x, scale.y);
    else if (mode.startsWith("FullSize"))
        scale = {1, 1};
    const bool cropped = mode != u"FullSizeUncropped";
    return {{aligned(tile.width(), size.width(), pivot.x(), scale.x, cropped)},
            {aligned(tile.height(), size.height(), pivot.y(), scale.y, cropped)}};
}

} // namespace

QList<ArtPiece> artPieces(Element &definition, const QRect &tile, QSize size, QPointF pivot)
{
    const auto [across, down] = runsOf(definition, tile.size(), size, pivot);
    if (across.size() * down.size() > mostPieces)
        return {};
    QList<ArtPiece> pieces;
    for (const Run &y : down) {
        for (const Run &x : across)
            pieces.append(
                {{tile.x() + x.from, tile.y() + y.from, x.length, y.length}, {x.at, y.at, x.shown, y.shown}});
    }
    return pieces;
}

} // namespace ldtk
