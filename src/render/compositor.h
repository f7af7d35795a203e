#pragma once

#include "level/layertree.h"
#include "render/cover.h"
#include "render/frame.h"
#include "render/layerpainter.h"

#include <map>

// Where a picture is taken from. Screen coordinates are device pixels.
struct Shot
{
    QPointF camera;      // The level point at the centre of the game's frame.
    QPointF frameCorner; // That frame's top-left on the screen; whole numbers, perhaps very large.
    QPointF frameCentre; // The camera's place on the screen, from that corner.
    double zoom = 1;     // Device px per level px.
    double seconds = 0;
};

// Turns a level into frames. It caches each layer in blocks and walks the layers front to back,
// so that what is hidden is neither painted nor drawn.
class Compositor
{
public:
    struct Extras
    {
        bool shapes = false;
        bool placeholders = false;
        std::optional<QRectF> levelBounds{}; // For loops, if they are not to follow this very level's.
    };

    void setLevel(const Level &level, Extras extras);
    bool hasDrift() const;

    Frame compose(const Shot &shot, QSize screen);

    quint64 blocksPainted() const { return m_blocksPainted; }
    qsizetype cachedBytes() const;

private:
    using BlockKey = std::pair<double, double>; // Its corner in the layer's plane.

    struct LayerCache
    {
        std::unique_ptr<LayerPainter> painter;
        std::map<BlockKey, Block> blocks;
    };

    LayerCache &cacheFor(const FlatLayer &flat, double zoom);
    LayerFrame composeLayer(const FlatLayer &flat, const Shot &shot, QSize screen, Cover &cover);
    const Block &blockAt(LayerCache &cache, const QRectF &area, qint64 time);
    void drop(LayerCache &cache, const std::function<bool(const BlockKey &, const Block &)> &isStale);
    void recycle(Block &block);
    void evict();

    Level m_level;
    QRectF m_levelBounds;
    Extras m_extras;
    QList<FlatLayer> m_leaves; // Those that show, back to front.
    std::map<LayerId, LayerCache> m_caches;
    std::vector<QImage> m_spare; // Buffers of whole blocks, which spare the system's page faults.
    quint64 m_frameNumber = 0;
    quint64 m_blocksPainted = 0;
};
