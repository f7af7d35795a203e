#pragma once

#include "level/level.h"

// Endless terrain's heights, as pure functions of x. docs/terrain.md specifies them to the last bit.

quint32 terrainHash(int seed, int stream, double index);  // `index` is a whole number.
double terrainChance(int seed, int stream, double index); // From 0 up to 1.

double terrainHeight(const Terrain &terrain, double x); // Before any corridor or tiles.

// The level for one of the runs that follow from a number: layers that ask for it have a new seed.
Level reseeded(Level level, int number, int run);

// One colour of a Wang set. The pointer is valid while its level is unchanged.
struct TerrainTiles
{
    const Tileset *tileset = nullptr;
    WangSet set;
    int color = 0;
};
std::optional<TerrainTiles> terrainTilesOf(const Level &level, const Terrain &terrain); // If it is filled so.

// A terrain layer together with the other wall of its corridor, in the layer's own pixels.
class Land
{
public:
    struct Wall
    {
        Terrain terrain;
        LayerId layer = 0;
        QPointF origin{};       // Of its own layer.
        QSize cell{0, 0};       // Of its tiles, if it has any.
        bool byCorners = false; // They are from a corner set.

        bool operator==(const Wall &) const = default;
    };

    Land(const Level &level, const Layer &layer);

    const Wall &own() const { return m_own; }
    const std::optional<Wall> &other() const { return m_other; }
    const Terrain &terrain() const { return m_own.terrain; }

    double edge(double x) const { return edgeOf(m_own, x); }
    double otherEdge(double x) const { return edgeOf(*m_other, x); }

    // The edge's y is nowhere outside it.
    std::pair<double, double> range() const { return rangeOf(m_own); }
    std::pair<double, double> otherRange() const { return rangeOf(*m_other); }

    // How many rows into the wall its shape begins in that column of tiles, counted from y = 0.
    double shapeDepth(double column) const { return shapeDepthOf(m_own, column); }

    // The edge from one x to another, as a line that is nowhere further from it than `tolerance`.
    QList<QPointF> outline(double from, double to, double tolerance) const;

    bool operator==(const Land &) const = default;

private:
    std::pair<double, double> rangeOf(const Wall &wall) const;
    double curveOf(const Wall &wall, double x) const;
    double shapeDepthOf(const Wall &wall, double column) const;
    double edgeOf(const Wall &wall, double x) const;
    void refine(QList<QPointF> &line, QPointF to, double tolerance, int halvings) const;

    Wall m_own;
    std::optional<Wall> m_other;
};
