#include "check/opacity.h"
#include "check/reordering.h"
#include "check/rules.h"
#include "level/grid.h"
#include "level/objects.h"
#include "level/region.h"
#include "motion/world.h"

#include <QRegularExpression>

namespace {

// Such a layer is there for the game or for automapping to read, and is often put out of sight on purpose.
bool holdsData(const Layer &layer)
{
    static const QRegularExpression name(
        "colli|logic|meta|trigger|block|walkable|solid|intgrid|^(input|output|regions)",
        QRegularExpression::CaseInsensitiveOption);
    return layer.kind != LayerKind::Image && layer.name.contains(name);
}

// Where a layer's tiles are. It is found once, and asked about for each layer in front.
struct TileSpread
{
    TileSpread(const Level &level, const Layer &layer) : chunks(layer.cells.chunks())
    {
        if (chunks.isEmpty())
            return;
        const QRectF cells = Grid::of(level)->bounds(layer.cells.bounds().translated(layer.firstCell));
        const QRectF drawn = Content::of(level, layer, {}, {})->extent();
        overhang = {cells.left() - drawn.left(), cells.top() - drawn.top(), drawn.right() - cells.right(),
                    drawn.bottom() - cells.bottom()};
    }

    QList<QRect> chunks;
    QMarginsF overhang; // Of large tiles.
};

// Whether `test` holds for a box around each thing that the layer draws, in its own pixels.
bool holdsForAllArt(const Survey &survey, const Layer &layer, const TileSpread &tiles,
                    const std::function<bool(const QRectF &)> &test)
{
    if (layer.kind == LayerKind::Image)
        return test(layer.picture.pixels.rect());
    const Level &level = survey.level;
    const auto grid = Grid::of(level);
    for (const QRect &chunk : tiles.chunks) {
        survey.yield();
        if (test(grid->bounds(chunk.translated(layer.firstCell)) + tiles.overhang))
            continue;
        ChunkRow row{};
        for (int y = chunk.top(); y <= chunk.bottom(); ++y) {
            layer.cells.readRow({chunk.x(), y}, row);
            for (int i = 0; i < Cells::chunkSide; ++i) {
                if (gid::number(row[i]) == 0)
                    continue;
                const TileRef ref = findTile(level.tilesets, row[i]);
                const Tileset *tileset = ref.tileset;
                const std::optional<TilePixels> tile = ref.pixels();
                QSizeF size = tile && tileset->renderSize == Tileset::RenderSize::Tile ? tile->area.size()
                                                                                       : level.tileSize;
                size = row[i] & gid::flipDiagonal ? size.transposed() : size;
                const QPointF foot = grid->anchor(QPoint(chunk.x() + i, y) + layer.firstCell)
                                     + (tileset ? tileset->tileOffset : QPoint());
                if (!test({foot - QPointF(0, size.height()), size}))
                    return false;
            }
        }
    }
    return std::ranges::all_of(layer.objects, [&](const Object &object) {
        survey.yield();
        return object.gid == 0 || !object.visible || test(frameOf(level, *grid, object).bounds());
    });
}

bool hides(const Survey &survey, const Leaf &front, Opacity &opacity, const Leaf &back,
           const TileSpread &tiles)
{
    // How the back layer moves against the front one is itself a layer's motion.
    Layer motion;
    motion.drift = back.layer->drift - front.layer->drift;
    FlatLayer relative;
    relative.layer = &motion;
    relative.speed = back.speed - front.speed;
    QRectF slide;
    for (const Reach &reach : survey.reaches) {
        const Sight zero{reach.view, {}};
        const QPointF apart = survey.originOnScreen(back, zero) - survey.originOnScreen(front, zero)
                              - survey.originOnScreen(relative, zero);
        const auto [left, right] = survey.travel(relative, reach, Axis::X);
        const auto [top, bottom] = survey.travel(relative, reach, Axis::Y);
        slide |= QRectF(QPointF(left, top), QPointF(right + 1, bottom + 1)).translated(apart); // Never null.
    }
    slide.adjust(0, 0, -1, -1);

    bool isEverSeen = false;
    const bool isCovered = holdsForAllArt(survey, *back.layer, tiles, [&](const QRectF &box) {
        QPointF low = box.topLeft() * back.layer->scale;
        QPointF high = box.bottomRight() * back.layer->scale;
        for (const Axis axis : bothAxes) {
            if (back.loops[axis].repeats)
                std::tie(along(low, axis), along(high, axis)) = spanOf(back, axis);
        }
        const QRectF seen = QRectF(low, high) & back.swept;
        isEverSeen |= !seen.isEmpty();
        const QRectF under =
            QRectF(seen.topLeft() + slide.topLeft(), seen.bottomRight() + slide.bottomRight()) & front.swept;
        return seen.isEmpty() || (!under.isEmpty() && opacity.covers(under));
    });
    return isCovered && isEverSeen;
}

bool belongsBehind(const Leaf &front, const Leaf &back)
{
    return front.speed.x() < back.speed.x()
           || (front.speed.x() == back.speed.x() && front.layer->kind == LayerKind::Image);
}

// Moves whichever of the two is out of place.
Fix reorderingFix(const Leaf &front, const Leaf &back)
{
    const bool sendsBack = belongsBehind(front, back);
    return {sendsBack ? Survey::tr("Send “%1” Behind").arg(layerName(*front.layer))
                      : Survey::tr("Bring It Forward"),
            [frontId = front.layer->id, backId = back.layer->id, sendsBack](Level &level) {
                putBehind(level, frontId, backId, sendsBack ? Toward::Back : Toward::Front);
            }};
}

std::optional<Problem> hiddenHero(const Survey &survey)
{
    const std::optional<HeroStart> hero = findHero(survey.level);
    const auto own = std::ranges::find_if(
        survey.leaves, [&](const Leaf &leaf) { return hero && leaf.layer->id == hero->origin.layer; });
    if (!hero || own == survey.leaves.end())
        return {};
    const Sight sight{survey.reaches.first().view, survey.reaches.first().start};
    const QRectF box = hero->box.translated(halfOf(sight.view) - sight.camera)
                           .adjusted(0, 0, hero->box.width() == 0, hero->box.height() == 0);
    for (qsizetype i = survey.leaves.size() - 1; i > own->index; --i) {
        const Leaf &front = survey.leaves[i];
        Opacity opacity(survey, front);
        if (opacity.isPossible() && opacity.covers(box.translated(-survey.originOnScreen(front, sight)))) {
            return Problem{
                Survey::tr("The hero starts out of sight, behind “%1”. Put the hero's layer in front.")
                    .arg(layerName(*front.layer)),
                own->layer->id,
                "hero",
                Sighting{sight, box.translated(-survey.originOnScreen(*own, sight))},
                {reorderingFix(front, *own)}};
        }
    }
    return {};
}

} // namespace

Problems findHidden(const Survey &survey)
{
    std::optional<Problem> hero = hiddenHero(survey);
    Problems problems;
    QSet<LayerId> named;
    std::vector<TileSpread> spreads;
    for (const Leaf &leaf : survey.leaves) {
        survey.yield();
        spreads.emplace_back(survey.level, *leaf.layer);
    }
    const Sight start{survey.reaches.first().view, survey.reaches.first().start};
    for (qsizetype i = survey.leaves.size() - 1; i > 0; --i) {
        const Leaf &front = survey.leaves[i];
        Opacity opacity(survey, front);
        bool isSentBack = false; // Behind the farthest that it hides, which mends all the others too.
        for (const Leaf &back : std::span(survey.leaves).first(opacity.isPossible() ? i : 0)) {
            survey.yield();
            const Layer &layer = *back.layer;
            if (named.contains(layer.id) || !back.hasArt()
                || !hides(survey, front, opacity, back, spreads[back.index]))
                continue;
            if ((layer.solid || holdsData(layer)) && front.layer->kind == LayerKind::Tiles
                && front.speed == back.speed)
                continue;
            named << layer.id;
            const bool isHeros = hero && hero->layer == layer.id;
            if (isSentBack && isHeros)
                hero.reset();
            if (isSentBack || isHeros)
                continue;
            isSentBack = belongsBehind(front, back);
            problems.append(
                {Survey::tr("“%1” is never seen: “%2” covers all of it. Change their order, or remove one.")
                     .arg(layerName(layer), layerName(*front.layer)),
                 layer.id,
                 {},
                 Sighting{start, back.content},
                 {reorderingFix(front, back)}});
        }
    }
    return hero ? Problems{*hero} + problems : problems;
}
