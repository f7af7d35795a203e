#include "web/weblevel.h"

#include "formats/scalars.h"

#include <cmath>

QByteArray WebGrid::rowsLiteral(const char *open, const char *close, Progress &progress,
                                const std::function<void(std::vector<int> &)> &change) const
{
    QByteArrayList rows;
    std::vector<Gid> row(area.width());
    std::vector<int> numbers;
    QByteArray line;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        progress.advance(0);
        tiles.readRow({area.x(), y}, row);
        numbers.assign(row.begin(), row.end());
        change(numbers);
        line.resize(0);
        appendNumbers(line, numbers, ",");
        line.chop(1);
        rows << open + line + close;
    }
    return js::list(rows, 4);
}

WebLevel::WebLevel(const Level &source, WebTarget target, Progress &progress)
    : level(source), target(target), progress(progress), play(source), hero(findHero(source)),
      baker(source, atlas)
{
    const QList<FlatLayer> all = flatten(level);
    for (const FlatLayer &flat : all) {
        if (!flat.layer->isGroup())
            add(flat);
    }
    if (target == WebTarget::Phaser && level.orientation != Orientation::Orthogonal)
        notes << tr("The grid is not orthogonal, so its tiles are Images and not Tilemap layers, and there "
                    "is no hero.");
}

double WebLevel::columnWidth() const
{
    return std::max(1.0, level.tileSize.height() / 8.0);
}

void WebLevel::note(const WebLayer &layer, const QString &sentence)
{
    if (const QString line = tr("Layer “%1”: %2").arg(layer.flat.layer->name, sentence);
        !notes.contains(line))
        notes << line;
}

void WebLevel::noteSteps(const WebLayer &layer, const Boxes &boxes)
{
    if (boxes.hasSteps && layer.roles.contains(Role::OneWay))
        note(layer, tr("Arcade physics has no slopes or curves, so the hero meets them as small steps."));
}

void WebLevel::add(const FlatLayer &flat)
{
    const Layer &source = *flat.layer;
    WebLayer &layer = layers.emplace_back();
    layer.flat = flat;

    // Browsers agree with the editor on a whole scale, and not on which pixel is nearest at any other.
    constexpr double largestBaked = 4;
    const bool bakes =
        source.terrain || (source.scale != std::floor(source.scale) && source.scale < largestBaked);
    layer.finish = {flat.tint, bakes ? source.scale : 1};
    layer.scale = bakes ? 1 : source.scale;
    layer.loops = loopsOf(source, play.world().bounds());

    if (target == WebTarget::Phaser && play.hero() && play.world().takesPart(flat)) {
        layer.roles << Role::Coin << Role::Hazard;
        if (play.world().isSolid(source) || source.kind == LayerKind::Objects)
            layer.roles << Role::Solid << Role::OneWay;
    }

    if (source.kind == LayerKind::Image) {
        bakeBackdrop(*this, layer);
    } else {
        limitLoops(layer);
        if (source.terrain)
            bakeEndless(*this, layer);
        source.kind == LayerKind::Tiles ? bakeCells(*this, layer) : bakeObjects(*this, layer);
        for (const Axis axis : bothAxes) {
            Loop &loop = layer.loops[axis];
            for (double *length : {&loop.start, &loop.period, &loop.length})
                *length *= layer.finish.scale;
        }
    }

    const QList inWebGl{Blend::Normal, Blend::Add, Blend::Multiply, Blend::Screen};
    if (target == WebTarget::Phaser && !inWebGl.contains(source.blend))
        note(layer, tr("Phaser lacks its blend mode, so it is drawn normally."));
}

// A browser draws each repeat by itself, and there would be too many.
void WebLevel::limitLoops(WebLayer &layer)
{
    constexpr int shortest = 8;
    for (const Axis axis : bothAxes) {
        if (Loop &loop = layer.loops[axis];
            loop.repeats && loop.period * layer.flat.layer->scale < shortest) {
            loop = {};
            note(layer, tr("its period is under %1 px, so it does not loop.").arg(shortest));
        }
    }
}

void addSprite(WebLevel &web, WebLayer &layer, WebSprite sprite)
{
    if (sprite.tile != 0) {
        const QPointF scale = sprite.scale.value_or(QPointF(1, 1));
        sprite.bounds = QTransform()
                            .rotateRadians(sprite.radians)
                            .scale(scale.x(), scale.y())
                            .mapRect(QRectF(web.atlas.reachOf(sprite.tile)));
        sprite.bounds |= web.atlas[sprite.tile].boxes.bounds();
    }
    sprite.bounds = (sprite.bounds | sprite.boxes.bounds()).translated(sprite.place);
    sprite.bounds.setCoords(std::floor(sprite.bounds.left()), std::floor(sprite.bounds.top()),
                            std::ceil(sprite.bounds.right()), std::ceil(sprite.bounds.bottom()));
    layer.extent |= sprite.bounds;
    layer.sprites << sprite;
}
