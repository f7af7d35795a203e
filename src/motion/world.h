#pragma once

#include "level/objectedits.h"
#include "motion/piece.h"

#include <QMap>

class ObjectIndex;
class TerrainPieces;

struct Zone
{
    Origin origin;
    QRectF area;
    ZoneSettings settings;

    double size() const { return area.width() * area.height(); } // The smallest that holds the hero rules.
};

// The object that is played. Its pointer is valid while its level is unchanged.
struct HeroStart
{
    const Object *object = nullptr;
    Origin origin;
    QRectF box; // Level px.
};
std::optional<HeroStart> findHero(const Level &level);
ObjectSelection selectionOf(const Level &level, const Origin &origin);

// A level as a hero meets it. Copies are cheap.
class World
{
public:
    // Works out again only what has changed.
    void setLevel(const Level &level);

    const Level &level() const { return *m_level; }
    QRectF bounds() const { return m_bounds; }
    double bottom() const { return m_bottom; } // Nothing below it can hold a hero.
    const QList<Zone> &zones() const { return m_zones; }

    // The layer taken as solid since none is marked, or 0. Painting during play does not change it.
    LayerId guessedSolid() const { return m_guessedSolid; }

    bool hasGround() const { return m_anyIsMarked || m_guessedSolid != 0 || isEndless(); }
    bool isSolid(const Layer &layer) const;
    bool takesPart(const FlatLayer &flat) const;    // The hero meets its coins and hazards, at least.
    bool hasSolidWall(const FlatLayer &flat) const; // Endless terrain needs no mark while no layer has one.

    bool isEndless() const { return !m_walls.empty(); }         // It has solid endless terrain.
    std::optional<double> surfaceAt(Side side, double x) const; // The y of the innermost such wall.

    // Those that touch the area. Of an area of over a million cells, only the first million's.
    Pieces piecesIn(const QRectF &area, int budget = 1 << 20) const;

    // Those, and some around them. Quick while the area stays near the last. Valid until the next call.
    const Pieces &near(const QRectF &area) const;

private:
    std::shared_ptr<const Level> m_level;
    QRectF m_bounds;
    double m_bottom = 0;
    double m_overhang = 0;
    LayerId m_guessedSolid = 0;
    bool m_anyIsMarked = false; // As solid.
    QList<Zone> m_zones;
    QMap<LayerId, std::shared_ptr<const ObjectIndex>> m_indexes;
    std::vector<std::shared_ptr<const PieceSource>> m_sources;
    std::vector<std::shared_ptr<const TerrainPieces>> m_walls;

    mutable std::optional<QRectF> m_nearArea;
    mutable Pieces m_near;
};
