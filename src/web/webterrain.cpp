#include "level/grid.h"
#include "level/terrainscatter.h"
#include "level/wangrules.h"
#include "motion/outlines.h"
#include "render/sprite.h"
#include "web/weblevel.h"

#include <QFileInfo>

namespace {

QByteArray wallLiteral(const Land::Wall &wall)
{
    const Terrain &terrain = wall.terrain;
    return js::object({{"inward", js::number(terrain.inward())},
                       {"seed", js::number(terrain.seed)},
                       {"firstSeed", terrain.reseeds ? js::number(terrain.seed) : ""},
                       {"smooth", js::flag(terrain.shape == TerrainShape::Smooth)},
                       {"step", js::number(terrain.step)},
                       {"min", js::number(terrain.top())},
                       {"max", js::number(terrain.bottom())},
                       {"octaves", js::number(terrain.octaves)},
                       {"roughness", js::number(terrain.roughness)},
                       {"ramp", js::number(terrain.ramp)},
                       {"rampLength", js::number(terrain.rampLength)},
                       {"gap", js::number(terrain.gap)},
                       {"origin", js::numbers(wall.origin)},
                       {"cell", wall.cell.isEmpty() ? "" : js::numbers(wall.cell)},
                       {"corners", js::number(wall.byCorners)}});
}

// For each of so many equal parts of a lottery's range, a cell whose lot falls in it.
std::vector<QPoint> cellsByLot(int parts)
{
    TileLottery even;
    for (int part = 0; part < parts; ++part)
        even.add(part, nullptr);
    std::vector<QPoint> cells(parts);
    for (int x = 1, found = 0; found < parts; ++x)
        found += std::exchange(cells[even.draw({x, 0}, 1, 0)], {x, 0}).isNull();
    return cells;
}

// What resources/web/shared/walls.js takes.
class TerrainLiteral
{
public:
    TerrainLiteral(WebLevel &web, WebLayer &layer)
        : m_web(web), m_layer(layer), m_land(web.level, *layer.flat.layer), m_grid(Grid::of(web.level))
    {}

    QByteArray spell()
    {
        const Terrain &terrain = m_land.terrain();
        m_solid = !m_layer.roles.isEmpty() && m_web.play.world().hasSolidWall(m_layer.flat);
        if (m_solid && m_land.own().cell.isEmpty() && m_web.play.hero()->settings.body != Body::Flyer)
            m_web.noteSteps(m_layer, {{}, true});

        js::Members members{{"own", wallLiteral(m_land.own())},
                            {"other", m_land.other() ? wallLiteral(*m_land.other()) : ""},
                            {"scale", js::number(m_layer.finish.scale)},
                            {"solid", js::flag(m_solid)},
                            {"depth", js::number(terrain.depth)},
                            fill()};
        if (terrain.edgeColor.isValid()) {
            const QColor color = tinted(terrain.edgeColor);
            const QByteArray channels = js::list({js::number(color.red()), js::number(color.green()),
                                                  js::number(color.blue()), js::number(color.alpha())});
            members.append(
                {"line", js::object({{"color", channels}, {"width", js::number(terrain.edgeWidth)}})});
        }
        QByteArrayList scatters;
        for (const ScatterKind kind : scatterKinds) {
            const Scatter &scatter = terrain.scatter(kind);
            if (scatter.density > 0 && scatter.spacing * m_layer.finish.scale >= finestTerrainDetail
                && m_web.level.orientation == Orientation::Orthogonal)
                scatters << scatterLiteral(kind);
        }
        return js::object(members << js::Member("scatters", js::list(scatters, 5))
                                  << js::Member("reach", js::number(m_reach)),
                          4);
    }

private:
    QColor tinted(const QColor &color) const { return multiplied(color, m_layer.finish.tint); }

    bool canDrawTiles()
    {
        const QSize cell = m_web.level.tileSize;
        if (std::min(cell.width(), cell.height()) * m_layer.finish.scale >= finestTerrainDetail)
            return true;
        m_web.note(m_layer,
                   WebLevel::tr("its tiles are too small to draw, so it is filled with its colour."));
        return false;
    }

    js::Member fill()
    {
        const Terrain &terrain = m_land.terrain();
        const Picture &picture = m_layer.flat.layer->picture;
        if (const auto tiles = terrainTilesOf(m_web.level, terrain); tiles && canDrawTiles())
            return {"tiles", tilesLiteral(*tiles)};
        if (terrain.fill == TerrainFill::Picture && !picture.pixels.isNull()) {
            Sprite sprite(picture.pixels, picture.pixels.rect(), {m_layer.finish.tint});
            const int tile = m_web.atlas.addPicture({sprite.shrunk(m_layer.finish.scale), {}},
                                                    QFileInfo(picture.path).completeBaseName());
            return {"picture",
                    js::object({{"tile", js::number(tile)}, {"size", js::numbers(picture.size())}})};
        }
        QByteArrayList colors{js::color(tinted(terrain.color))};
        if (terrain.fill == TerrainFill::Gradient)
            colors << js::color(tinted(terrain.deepColor));
        return {"colors", js::list(colors)};
    }

    // A cell's tile follows from how many of the three rows around it are filled in each of three columns.
    QByteArray tilesLiteral(const TerrainTiles &tiles)
    {
        const WangRules rules(*tiles.tileset, tiles.set);
        const std::vector<QPoint> cells = cellsByLot(1024);
        const int inward = int(m_land.terrain().inward());
        QByteArrayList ways;
        for (int way = 0; way < 4 * 4 * 4; ++way) {
            const auto gidAt = [&](QPoint cell) {
                return rules.tileFor(cell, tiles.color, [&](QPoint near) {
                    return inward * near.y() + (way >> 2 * (cell.x() + 1 - near.x()) & 3) >= 2;
                });
            };
            QByteArrayList variants;
            for (size_t part = 0; part < cells.size(); ++part) {
                if (const Gid gid = gidAt(cells[part]);
                    part + 1 == cells.size() || gid != gidAt(cells[part + 1]))
                    variants << js::numbers(
                        QPointF(gid ? cellTile(gid) : 0, double(part + 1) / double(cells.size())));
            }
            ways << js::list(variants);
            m_web.progress.advance(0);
        }
        return js::list(ways);
    }

    int cellTile(Gid gid)
    {
        int &id = m_cellTiles[gid];
        if (id == 0) {
            id = m_web.baker.cell(gid, {0, 0}, {}, m_layer.finish, {}, {});
            finishTile(id, m_solid ? cellPieces(m_web.level, *m_grid, gid, true) : Pieces(),
                       m_web.level.tileSize.height());
        }
        return id;
    }

    QByteArray scatterLiteral(ScatterKind kind)
    {
        const Level &level = m_web.level;
        const Scatter &scatter = m_land.terrain().scatter(kind);
        const Scatterer scatterer(level, m_land, kind);
        QByteArrayList variants;
        for (const QSizeF size : scatterer.sizes()) {
            QByteArrayList numbers{js::number(size.width()), js::number(size.height())};
            for (const bool hangs : {false, true}) {
                const Object object = scatterer.objectOf({0, int(variants.size()), {{}, size}, hangs});
                const int id = m_web.baker.object(level.tilesets, object, m_layer.finish, {});
                const bool counts = kind != ScatterKind::Decorations && !m_layer.roles.isEmpty();
                finishTile(id,
                           counts ? objectPieces(level, *m_grid, object,
                                                 kind == ScatterKind::Coins ? Role::Coin : Role::Hazard)
                                  : Pieces(),
                           0);
                if (object.gid == 0)
                    m_web.note(m_layer, WebLevel::tr("its scattered items that have no tile are not drawn."));
                numbers << js::number(id);
            }
            variants << js::list(numbers);
        }
        return js::object({{"kind", js::number(int(kind))},
                           {"density", js::number(scatter.density)},
                           {"spacing", js::number(scatter.spacing)},
                           {"start", js::number(scatter.start)},
                           {"middle", js::flag(scatter.place == ScatterPlace::Middle)},
                           {"lift", js::number(scatter.lift)},
                           {"variants", js::list(variants)}});
    }

    void finishTile(int id, const Pieces &pieces, double lowerBy)
    {
        const double scale = m_layer.finish.scale;
        Boxes &boxes = m_web.atlas[id].boxes;
        for (const Piece &piece : pieces)
            boxes.add(piece, m_web.columnWidth() / scale);
        boxes.transform(QTransform::fromScale(scale, scale).translate(0, lowerBy));
        m_web.noteSteps(m_layer, boxes);
        const QRectF reach = QRectF(m_web.atlas.reachOf(id)) | boxes.bounds();
        m_reach = std::max({m_reach, -reach.left(), -reach.top(), reach.right(), reach.bottom()});
    }

    WebLevel &m_web;
    WebLayer &m_layer;
    Land m_land;
    std::unique_ptr<const Grid> m_grid;
    bool m_solid = false;
    double m_reach = 0;
    std::map<Gid, int> m_cellTiles;
};

} // namespace

void bakeEndless(WebLevel &web, WebLayer &layer)
{
    layer.terrain = TerrainLiteral(web, layer).spell();
}
