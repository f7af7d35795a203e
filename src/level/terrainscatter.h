#pragma once

#include "level/terrainheight.h"

#include <QRectF>

// Px. Items in narrower slots are neither drawn nor met, and smaller tiles are drawn as one colour.
constexpr double finestTerrainDetail = 3;

// A coin, hazard or decoration on endless terrain.
struct Scattered
{
    qint64 slot = 0;
    int variant = 0;
    QRectF box;         // In the layer's own pixels.
    bool hangs = false; // From a ceiling, upside down.
};

// Lists one kind of a land's items. The level and the land must outlive it.
class Scatterer
{
public:
    Scatterer(const Level &level, const Land &land, ScatterKind kind);

    ScatterKind kind() const { return m_kind; }
    const QList<QSizeF> &sizes() const { return m_sizes; } // By variant.
    std::pair<double, double> range() const;               // No item has a y outside it.

    std::optional<Scattered> inSlot(double slot) const;

    // Those that touch the area, without the coins taken. Looks in `most` slots at most.
    QList<Scattered> touching(const QRectF &area, int most = 1 << 16) const;

    Object objectOf(const Scattered &item) const; // An ordinary one, without an id.

private:
    const Level &m_level;
    const Land &m_land;
    ScatterKind m_kind;
    const Scatter &m_scatter;
    const Tileset *m_tileset = nullptr;
    QList<QSizeF> m_sizes;
    QSizeF m_largest{0, 0};
};
