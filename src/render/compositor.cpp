#include "render/compositor.h"

#include "level/parallel.h"
#include "motion/parallax.h"

namespace {

// A stretch of the screen along one axis, and the stretch of the layer's plane that it shows.
struct Strip
{
    int start;  // On the screen.
    int length; // On the screen, where a loop may cut off its last pixel.
    double planeStart;
    int planeLength;
};

// A plane that recurs is cut into blocks afresh at each recurrence, so that all of them share one set.
std::vector<Strip> stripsAcross(int screenLength, double shift, double recurrence)
{
    std::vector<Strip> strips;
    constexpr double farthest = 1e15; // Up to here a double counts pixels.
    if (!(std::abs(shift) < farthest))
        return strips;
    recurrence = std::min(recurrence, farthest);
    double turn = recurrence > 0 ? std::floor(-shift / recurrence) - 1 : 0;
    for (double position = 0; position < screenLength;) {
        double start = shift;
        double end = farthest;
        if (recurrence > 0) {
            while ((end = shift + snapped((turn + 1) * recurrence)) <= position)
                ++turn;
            start = shift + snapped(turn * recurrence);
        }
        const double inPlane = std::floor((position - start) / Block::side) * Block::side;
        const double length = std::min<double>(Block::side, end - start - inPlane);
        const double planeLength =
            recurrence > 0 ? std::min<double>(Block::side, std::ceil(recurrence) - inPlane) : length;
        strips.push_back({int(start + inPlane), int(length), inPlane, int(std::max(length, planeLength))});
        position = start + inPlane + length;
    }
    return strips;
}

std::shared_ptr<const Block> paintedBlock(LayerPainter &painter, const QRectF &area, quint16 rows,
                                          qint64 time)
{
    if (const QImage window = painter.unchangedPixels(area); !window.isNull())
        return std::make_shared<Block>(window);
    return std::make_shared<Block>(area.size().toSize(), rows, [&](QImage &image, int top, Span &span) {
        return painter.paint(image, area.topLeft() + QPointF(0, top), time, span);
    });
}

quint16 rowsOf(const Block::Bits &squares)
{
    quint16 rows = 0;
    for (int row = 0; row < Block::squares; ++row)
        rows |= int(squares[row] != 0) << row;
    return rows;
}

} // namespace

void Compositor::setLevel(const Level &level, Extras extras)
{
    m_level = level;
    m_levelBounds = extras.levelBounds ? *extras.levelBounds : pixelBounds(m_level);
    m_extras = extras;
    m_leaves = flatten(m_level);
    m_leaves.removeIf([](const FlatLayer &flat) { return flat.layer->isGroup() || !flat.visible; });

    std::map<LayerId, LayerCache> kept;
    for (const FlatLayer &flat : std::as_const(m_leaves)) {
        auto entry = m_caches.extract(flat.layer->id);
        const auto changed =
            entry ? entry.mapped().painter->follow(m_level, *flat.layer, m_levelBounds) : std::nullopt;
        if (!changed)
            continue;
        std::erase_if(entry.mapped().blocks, [&](const auto &cached) {
            const QRectF area(cached.first.first, cached.first.second, Block::side, Block::side);
            return std::ranges::any_of(*changed, [&](const QRectF &each) { return each.intersects(area); });
        });
        kept.insert(std::move(entry));
    }
    m_caches = std::move(kept);
}

bool Compositor::hasDrift() const
{
    return std::ranges::any_of(m_leaves, [](const FlatLayer &flat) { return !flat.layer->drift.isNull(); });
}

Frame Compositor::compose(const Shot &shot, QSize screen)
{
    ++m_frameNumber;
    const quint64 paintedBefore = m_blocksPainted;
    Frame frame;
    Cover cover(screen);
    frame.layers.resize(m_leaves.size());
    for (qsizetype i = m_leaves.size() - 1; i >= 0; --i)
        frame.layers[i] = composeLayer(m_leaves.at(i), shot, screen, cover);
    frame.bare = cover.bareAreas();
    if (m_blocksPainted != paintedBefore)
        evict();
    return frame;
}

qsizetype Compositor::cachedBytes() const
{
    qsizetype bytes = 0;
    for (const auto &[id, cache] : m_caches) {
        for (const auto &[key, cached] : cache.blocks)
            bytes += cached.block ? cached.block->bytes() : 0;
    }
    return bytes;
}

Compositor::LayerCache &Compositor::cacheFor(const FlatLayer &flat, double zoom)
{
    const Style style{zoom, {flat.tint, flat.opacity}, m_extras.shapes, m_extras.placeholders};
    LayerCache &cache = m_caches[flat.layer->id];
    if (!cache.painter) {
        cache.painter = std::make_unique<LayerPainter>(m_level, *flat.layer, m_levelBounds, style);
    } else if (cache.painter->style() != style) {
        cache.blocks.clear();
        cache.painter->setStyle(style);
    }
    return cache;
}

LayerFrame Compositor::composeLayer(const FlatLayer &flat, const Shot &shot, QSize screen, Cover &cover)
{
    LayerFrame result{flat.layer->id, flat.layer->kind, flat.layer->blend, {}};
    LayerCache &cache = cacheFor(flat, shot.zoom);
    const QPointF inFrame =
        shot.frameCentre + shot.zoom * layerShift(flat, m_level.parallaxOrigin, shot.camera, shot.seconds);
    const auto columns = stripsAcross(screen.width(), shot.frameCorner.x() + snapped(inFrame.x()),
                                      cache.painter->recurrence(Axis::X));
    const auto rows = stripsAcross(screen.height(), shot.frameCorner.y() + snapped(inFrame.y()),
                                   cache.painter->recurrence(Axis::Y));

    struct Spot
    {
        QRect onScreen;
        Block::Bits showing;
        const Cached *cached; // Null where the layer has nothing.
    };
    std::vector<Spot> spots;
    spots.reserve(rows.size() * columns.size());
    std::vector<Wanted> wanted;
    const bool startsAfresh =
        cache.blocks.empty(); // During a zoom or a slider's drag, it does in each frame.
    for (const Strip &row : rows) {
        for (const Strip &column : columns) {
            const QRect onScreen(column.start, row.start, column.length, row.length);
            const Block::Bits showing = cover.showing(onScreen);
            if (showing == Block::Bits{})
                continue;
            const QRectF area(column.planeStart, row.planeStart, column.planeLength, row.planeLength);
            Cached *cached = reserve(cache, area, wanted);
            if (cached)
                cached->rowsShowing |= rowsOf(showing);
            spots.push_back({onScreen, showing, cached});
        }
    }
    paintMissing(*cache.painter, wanted, millisecondsIn(shot.seconds), startsAfresh);

    cover.beginLayer();
    result.patches.reserve(spots.size());
    for (const auto &[onScreen, showing, cached] : spots) {
        if (!cached) {
            cover.seeThrough(onScreen.topLeft(), showing);
            continue;
        }
        const Block &block = *cached->block;
        Patch patch{cached->block, onScreen};
        Block::Bits clear{};
        for (int i = 0; i < Block::squares; ++i) {
            clear[i] = showing[i] & ~block.opaque()[i];
            patch.opaque[i] = showing[i] & block.opaque()[i];
            patch.blended[i] = clear[i] & block.filled()[i];
        }
        cover.seeThrough(onScreen.topLeft(), clear);
        if (patch.opaque != Block::Bits{} || patch.blended != Block::Bits{}
            || block.span().until != Span().until)
            result.patches.push_back(std::move(patch));
    }
    if (result.blend == Blend::Normal && !rows.empty() && !columns.empty())
        cover.endLayer();
    return result;
}

// Finds the block's place in the cache, and lists it once in each frame.
Compositor::Cached *Compositor::reserve(LayerCache &cache, const QRectF &area,
                                        std::vector<Wanted> &wanted) const
{
    const BlockKey key(area.x(), area.y());
    auto found = cache.blocks.find(key);
    if (found == cache.blocks.end()) {
        if (!cache.painter->mayShowIn(area))
            return nullptr;
        found = cache.blocks.try_emplace(key).first;
    }
    Cached &cached = found->second;
    if (std::exchange(cached.lastUsed, m_frameNumber) != m_frameNumber) {
        cached.rowsShowing = 0;
        wanted.push_back({area, &cached});
    }
    return &cached;
}

// Sparingly, it leaves out the rows that do not show. A block is painted in full once they do.
void Compositor::paintMissing(LayerPainter &painter, std::vector<Wanted> &wanted, qint64 time, bool sparingly)
{
    std::erase_if(wanted, [&](const Wanted &each) {
        const Block *block = each.cached->block.get();
        return block && block->span().contains(time)
               && (each.cached->rowsShowing & ~block->paintedRows()) == 0;
    });
    inParallel(wanted, [&](const Wanted &each) {
        Cached &cached = *each.cached;
        cached.block.reset();
        cached.block =
            paintedBlock(painter, each.area, sparingly ? cached.rowsShowing : Block::allRows, time);
    });
    m_blocksPainted += wanted.size();
}

// Drops the blocks longest out of sight.
void Compositor::evict()
{
    constexpr qsizetype keptForScrollingBack = 8 << 20; // Bytes.
    std::map<quint64, qsizetype, std::greater<>> bytesLastUsedIn;
    for (const auto &[id, cache] : m_caches) {
        for (const auto &[key, cached] : cache.blocks) {
            if (cached.block && cached.lastUsed != m_frameNumber)
                bytesLastUsedIn[cached.lastUsed] += cached.block->bytes();
        }
    }
    qsizetype bytes = 0;
    const auto newestDropped = std::ranges::find_if(
        bytesLastUsedIn, [&](const auto &frame) { return (bytes += frame.second) > keptForScrollingBack; });
    if (newestDropped == bytesLastUsedIn.end())
        return;
    for (auto &[id, cache] : m_caches) {
        std::erase_if(cache.blocks,
                      [&](const auto &entry) { return entry.second.lastUsed <= newestDropped->first; });
        cache.painter->trim();
    }
}
