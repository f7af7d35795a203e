#pragma once

#include "level/layertree.h"
#include "render/cover.h"
#include "render/frame.h"
#include "render/layerpainter.h"

#include <map>
#include <unordered_map>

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

    struct KeyHash
    {
        size_t operator()(const BlockKey &key) const
        {
            return size_t(qint64(key.first) + 31 * qint64(key.second));
        }
    };

    struct Cached
    {
        std::shared_ptr<const Block> block;
        quint64 lastUsed = 0;    // The number of a frame.
        quint16 rowsShowing = 0; // Then.
    };

    struct LayerCache
    {
        std::unique_ptr<LayerPainter> painter;
        std::unordered_map<BlockKey, Cached, KeyHash> blocks;
    };

    struct Wanted
    {
        QRectF area;
        Cached *cached;
    };

    LayerCache &cacheFor(const FlatLayer &flat, double zoom);
    LayerFrame composeLayer(const FlatLayer &flat, const Shot &shot, QSize screen, Cover &cover);
    Cached *reserve(LayerCache &cache, const QRectF &area, std::vector<Wanted> &wanted) const;
    void paintMissing(LayerPainter &painter, std::vector<Wanted> &wanted, qint64 time, bool sparingly);
    void evict();

    Level m_level;
    QRectF m_levelBounds;
    Extras m_extras;
    QList<FlatLayer> m_leaves; // Those that show, back to front.
    std::map<LayerId, LayerCache> m_caches;
    quint64 m_frameNumber = 0;
    quint64 m_blocksPainted = 0;
};
