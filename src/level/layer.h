#pragma once

#include "level/axis.h"
#include "level/cells.h"
#include "level/objectlist.h"
#include "level/picture.h"
#include "level/terrain.h"

using LayerId = int; // Unique in its level. 0 stands for the level itself, as a parent.

enum class LayerKind { Tiles, Objects, Image, Group };
enum class Encoding { Csv, Xml, Base64, Gzip, Zlib, Zstd };
enum class DrawOrder { TopDown, Index };
enum class Blend {
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion
};

struct Layer : Node
{
    LayerKind kind = LayerKind::Tiles;
    LayerId id = 0;
    QString name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    QColor tint;
    Blend blend = Blend::Normal;
    QPointF offset;      // Level px.
    QPointF speed{1, 1}; // Tiled's parallax factor.

    // Not on groups.
    PerAxis<bool> loop;
    QPointF period;      // Level px from one repeat to the next; 0 takes the content's size.
    bool mirror = false; // Flips every other repeat.
    QPointF drift;       // Level px per second.
    double scale = 1;
    bool solid = false; // The hero collides with its tiles or objects.

    // Tile layers. Early Tiled wrote the first two on other kinds as well.
    QPoint firstCell;
    QSize size{0, 0}; // Cells stored; means nothing in an infinite level.
    Encoding encoding = Encoding::Csv;
    Cells cells;

    // Object layers.
    QColor color;
    DrawOrder drawOrder = DrawOrder::TopDown;
    ObjectList objects;
    Shared<Terrain> terrain; // Makes it endless terrain, which lies behind any objects.

    Picture picture;       // Image layers, and the fill of endless terrain.
    QList<Layer> children; // Groups; back to front.

    bool isGroup() const { return kind == LayerKind::Group; }
    bool operator==(const Layer &) const;
};
inline bool Layer::operator==(const Layer &) const = default; // Out here, as it calls itself.
