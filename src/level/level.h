#pragma once

#include "level/play.h"
#include "level/tileset.h"

enum class Orientation { Orthogonal, Isometric, Staggered, Hexagonal, Oblique };
enum class RenderOrder { RightDown, RightUp, LeftDown, LeftUp };
enum class StaggerIndex { Odd, Even };

// A whole level, pictures included, as a value. Copies are cheap and may go to other threads.
struct Level : Node
{
    QString version = QStringLiteral("1.10"); // Of the file format.
    QString tiledVersion;
    Orientation orientation = Orientation::Orthogonal;
    RenderOrder renderOrder = RenderOrder::RightDown;
    int compressionLevel = -1;
    QSize size{0, 0};     // Cells.
    QSize tileSize{0, 0}; // Level px.
    bool infinite = false;
    int hexSide = 0;
    Axis staggerAxis = Axis::Y;
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    QPoint skew; // Level px that an oblique grid leans by, per cell.
    QPointF parallaxOrigin;
    QColor background;
    int nextLayerId = 1;
    int nextObjectId = 1;
    QSize chunkSize{16, 16}; // Cells, in the file of an infinite level.
    ExportTarget exportTarget;

    QSize view{0, 0};    // The game's screen in level px; a side of 0 takes the default.
    QString aspects;     // Other shapes of that screen, as typed: "4:3, 21:9".
    bool bounded = true; // The camera stays inside the level.
    CameraSettings camera;

    QList<Tileset> tilesets;
    QList<Layer> layers; // Back to front.

    bool operator==(const Level &) const = default;
};

bool isStaggered(const Level &level); // Every other row or column is shifted, as on a hexagonal grid.

// The cells that the level spans: for an infinite one, those its tiles span.
QRect cellBounds(const Level &level);
QRectF pixelBounds(const Level &level);
QSize gameView(const Level &level);

Level blankLevel(QSize cells, QSize tileSize, const QString &layerName);

// Cuts or extends the level at its right and bottom edges. Returns whether any tile was cut.
bool resizeLevel(Level &level, QSize cells);
