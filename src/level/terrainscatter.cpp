#include "level/terrainscatter.h"

#include "level/grid.h"
#include "level/objects.h"

Scatterer::Scatterer(const Level &level, const Land &land, ScatterKind kind)
    : m_level(level), m_land(land), m_kind(kind), m_scatter(land.terrain().scatter(kind))
{
    constexpr int widest = 1024; // Placing an item takes time in step with its width.
    const auto named = std::ranges::find(level.tilesets, m_scatter.tileset, &Tileset::name);
    if (!m_scatter.tileset.isEmpty() && named != level.tilesets.end()) {
        for (int variant = 0; variant < m_scatter.variety; ++variant) {
            const std::optional<TilePixels> pixels = named->pixels(m_scatter.tile + variant);
            if (!pixels || pixels->area.isEmpty() || pixels->area.width() > widest)
                break;
            m_sizes << pixels->area.size();
            m_tileset = &*named;
        }
    }
    if (!m_tileset)
        m_sizes << level.tileSize.boundedTo({widest, widest});
    for (const QSizeF size : std::as_const(m_sizes))
        m_largest = m_largest.expandedTo(size);
}

std::pair<double, double> Scatterer::range() const
{
    auto [top, bottom] = m_land.range();
    if (m_scatter.density <= 0)
        return {top, bottom};
    if (m_scatter.place == ScatterPlace::Middle && m_land.other()) {
        top = (top + m_land.otherRange().first) / 2;
        bottom = (bottom + m_land.otherRange().second) / 2;
    }
    const double reach = m_largest.height() + std::abs(m_scatter.lift) + 1;
    return {top - reach, bottom + reach};
}

std::optional<Scattered> Scatterer::inSlot(double slot) const
{
    const Terrain &terrain = m_land.terrain();
    const auto chance = [&](int draw) {
        return terrainChance(terrain.seed, 16 + 4 * int(m_kind) + draw, slot);
    };
    if (chance(0) >= m_scatter.density || m_level.orientation != Orientation::Orthogonal)
        return {};
    const int variant = int(chance(1) * double(m_sizes.size()));
    const double width = m_sizes[variant].width();
    const double height = m_sizes[variant].height();
    const double left =
        std::floor(slot * m_scatter.spacing + chance(2) * std::max(0.0, m_scatter.spacing - width));
    if (std::abs(left) < m_scatter.start)
        return {};

    // Depths are y, counted towards the inside of this wall.
    const double inward = terrain.inward();
    double near = std::numeric_limits<double>::infinity();
    double far = -near;
    for (int x = 0; x <= width; ++x) {
        near = std::min(near, inward * m_land.edge(left + x));
        if (m_land.other())
            far = std::max(far, inward * m_land.otherEdge(left + x));
    }
    const bool floats = m_scatter.place == ScatterPlace::Middle && m_land.other();
    const bool isRooted = m_kind == ScatterKind::Decorations && !floats;
    const double foot = std::floor(floats     ? (near + far + height) / 2
                                   : isRooted ? inward * m_land.edge(left + width / 2) - m_scatter.lift
                                              : near - std::max(0.0, m_scatter.lift));
    if (foot - height < far)
        return {};
    return Scattered{qint64(slot),
                     variant,
                     {left, inward > 0 ? foot - height : -foot, width, height},
                     inward < 0 && !floats};
}

QList<Scattered> Scatterer::touching(const QRectF &area, int most) const
{
    QList<Scattered> items;
    const double first = std::floor((area.left() - m_largest.width()) / m_scatter.spacing);
    const double last = std::floor((area.right() + 1) / m_scatter.spacing);
    if (m_scatter.density <= 0 || area.bottom() < range().first || area.top() > range().second
        || !(std::abs(first) < 0x1p53))
        return items;
    for (int i = 0; i <= last - first && i < most; ++i) {
        const std::optional<Scattered> item = inSlot(first + i);
        if (item && item->box.intersects(area)
            && !(m_kind == ScatterKind::Coins
                 && std::ranges::binary_search(m_land.terrain().taken, item->slot)))
            items << *item;
    }
    return items;
}

Object Scatterer::objectOf(const Scattered &item) const
{
    Object object;
    object.className = std::array{"coin", "hazard", "decoration"}[size_t(m_kind)];
    object.position = item.box.topLeft();
    const double width = item.box.width();
    const double height = item.box.height();
    if (!m_tileset && m_kind == ScatterKind::Hazards) {
        const double base = item.hangs ? 0 : height;
        object.shape = Shape::Polygon;
        object.points = {{0, base}, {width / 2, height - base}, {width, base}};
        return object;
    }
    object.size = item.box.size();
    if (m_tileset) {
        object.gid = Gid(m_tileset->firstGid + m_scatter.tile + item.variant) | (item.hangs ? gid::flipY : 0);
        object.position += item.box.topLeft()
                           - frameOf(m_level, *Grid::of(m_level), object).bounds().topLeft()
                           - m_tileset->tileOffset;
    } else if (m_kind == ScatterKind::Coins) {
        object.shape = Shape::Ellipse;
    }
    return object;
}
