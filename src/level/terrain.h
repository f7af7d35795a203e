#pragma once

#include <QColor>
#include <QList>
#include <QString>

#include <array>

// The settings of endless terrain. Lengths are the layer's own pixels.

enum class Side { Floor, Ceiling };
enum class TerrainShape { Straight, Smooth };
enum class TerrainFill { Color, Gradient, Picture, Tiles };
enum class ScatterKind { Coins, Hazards, Decorations };
enum class ScatterPlace { Surface, Middle };

struct Scatter
{
    double density = 0;  // The share of slots that hold an item.
    double spacing = 96; // The width of a slot.
    double start = 0;    // No item is nearer to x = 0.
    ScatterPlace place = ScatterPlace::Surface;
    double lift = 0;
    QString tileset; // By name, as Tiled renumbers gids. Without one, items are plain shapes.
    int tile = 0;
    int variety = 1; // The number of tiles, from that one on, to pick among.

    bool operator==(const Scatter &) const = default;
};

struct Terrain
{
    static constexpr double reach = 1e6; // Of `min` and `max`, either way.

    Side side = Side::Floor;
    int seed = 0;
    bool reseeds = false; // On each run.
    double step = 200;
    double min = 400;
    double max = 500;
    TerrainShape shape = TerrainShape::Straight;
    int octaves = 1;
    double roughness = 0.5; // An octave's weight, as a share of the one before.
    double ramp = 0;        // The share of the range that is lost over the ramp's length.
    double rampLength = 10000;

    int ceiling = 0; // The id of the layer that a floor makes a corridor with.
    double gap = 0;

    TerrainFill fill = TerrainFill::Color; // A picture is the layer's.
    QColor color{0x6b, 0x8e, 0x4e};
    QColor deepColor{0x2f, 0x42, 0x28};
    double depth = 200; // Of the gradient.
    QString tileset;
    QString wangSet;
    int wangColor = 1;
    QColor edgeColor; // Invalid for no line.
    double edgeWidth = 4;

    Scatter coins;
    Scatter hazards;
    Scatter decorations;

    QList<qint64> taken; // The slots of the coins collected in play, in order. Never stored.

    double top() const { return std::min(min, max); }
    double bottom() const { return std::max(min, max); }
    double inward() const { return side == Side::Floor ? 1 : -1; } // The way into the wall, along y.

    const Scatter &scatter(ScatterKind kind) const
    {
        return *std::array{&coins, &hazards, &decorations}[size_t(kind)];
    }
    bool operator==(const Terrain &) const = default;
};

inline constexpr std::array scatterKinds{ScatterKind::Coins, ScatterKind::Hazards, ScatterKind::Decorations};
