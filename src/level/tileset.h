#pragma once

#include "level/layer.h"

#include <QMap>

#include <optional>

struct AnimationFrame
{
    int tile = 0;
    int duration = 0; // Milliseconds.
    Unknowns unknowns;

    bool operator==(const AnimationFrame &) const = default;
};

struct Tile : Node
{
    int id = 0;
    double probability = 1;
    Picture picture; // In an image collection.
    QPoint cropCorner;
    QSize cropSize{0, 0}; // 0 takes the whole picture.
    QList<AnimationFrame> animation;
    Shared<Layer> collision;
    QList<int> terrainCorners; // Before Tiled 1.5; -1 is no terrain.

    bool operator==(const Tile &) const = default;
};

// A colour of a Wang set or, before Tiled 1.5, a terrain.
struct WangColor : Node
{
    QString name;
    QColor color;
    int tile = -1;
    double probability = 1;

    bool operator==(const WangColor &) const = default;
};

struct WangTile
{
    int tile = 0;
    QList<int> colors; // Eight, clockwise from the top edge; 0 is none.
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    Unknowns unknowns;

    bool operator==(const WangTile &) const = default;
};

struct WangSet : Node
{
    QString name;
    QString type;
    int tile = -1;
    QList<WangColor> colors;
    QList<WangColor> cornerColors; // Tiled kept these two lists apart before 1.5.
    QList<WangColor> edgeColors;
    QList<WangTile> tiles;

    bool operator==(const WangSet &) const = default;
};

// Where Tiled last exported a level or a tileset.
struct ExportTarget
{
    QString path;
    QString format;

    bool operator==(const ExportTarget &) const = default;
};

enum class Alignment {
    Unspecified,
    TopLeft,
    Top,
    TopRight,
    Left,
    Center,
    Right,
    BottomLeft,
    Bottom,
    BottomRight
};

struct TilePixels
{
    const Picture *picture = nullptr;
    QRect area;
};

struct Tileset : Node
{
    enum class RenderSize { Tile, Grid };
    enum class Fill { Stretch, KeepAspect };

    struct EditingGrid
    {
        QString orientation = QStringLiteral("orthogonal");
        QSize size{0, 0};

        bool operator==(const EditingGrid &) const = default;
    };
    struct Transformations
    {
        bool flipX = false;
        bool flipY = false;
        bool rotate = false;
        bool preferPlain = false;

        bool operator==(const Transformations &) const = default;
    };

    int firstGid = 1;
    QString path;               // Of its own file; empty if it is embedded.
    bool loaded = true;         // False while that file is missing.
    Unknowns referenceUnknowns; // From the entry that names that file.

    QString version;
    QString tiledVersion;
    QString name;
    QSize tileSize{0, 0};
    int spacing = 0;
    int margin = 0;
    int statedCount = 0;
    int statedColumns = 0;
    Alignment alignment = Alignment::Unspecified;
    RenderSize renderSize = RenderSize::Tile;
    Fill fill = Fill::Stretch;
    QColor background;
    QPoint tileOffset;
    EditingGrid grid;
    Transformations transformations;
    ExportTarget exportTarget;

    Picture sheet; // Not set in an image collection.
    QMap<int, Tile> tiles;
    QList<int> tileOrder; // The ids of `tiles`, as they are shown.
    QList<WangSet> wangSets;
    QList<WangColor> terrains;

    QSize sheetCells() const; // Columns and rows.
    int gidSpan() const;
    const Tile *tile(int id) const;
    Tile &describe(int id); // Its entry, added last if it has none.
    std::optional<TilePixels> pixels(int id) const;
    void stateCounts();                    // As they are now. Engines read them from the file.
    void takeContent(const Tileset &file); // Keeps what its user says of that file.

    bool operator==(const Tileset &) const = default;
};

struct TileRef
{
    const Tileset *tileset = nullptr; // Null if the gid lies before every tileset.
    int id = 0;

    const Tile *tile() const { return tileset ? tileset->tile(id) : nullptr; }
    std::optional<TilePixels> pixels() const { return tileset ? tileset->pixels(id) : std::nullopt; }
};

TileRef findTile(const QList<Tileset> &tilesets, Gid gid);

struct Template
{
    QString path;
    bool loaded = false;
    QList<Tileset> tilesets;
    Object object;
    Unknowns unknowns;

    bool operator==(const Template &) const = default;
};
