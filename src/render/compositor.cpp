#include "render/compositor.h"

#include "motion/parallax.h"

namespace {

constexpr QSize wholeBlock(Block::side, Block::side);
constexpr size_t mostSpare = 64;
constexpr size_t mostUnseen = 96; // Blocks with pixels kept for scrolling back: 24 MB.
constexpr size_t mostUnseenEmpty = 4096;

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

bool ownsPixels(const Block &block)
{
    return !block.image.isNull() && !block.isBorrowed;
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
        drop(entry.mapped(), [&](const BlockKey &key, const Block &) {
            const QRectF area(QPointF(key.first, key.second), wholeBlock);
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
        for (const auto &[key, block] : cache.blocks)
            bytes += qsizetype(sizeof(Block)) + (ownsPixels(block) ? block.image.sizeInBytes() : 0);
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
        drop(cache, [](const BlockKey &, const Block &) { return true; });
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
    const auto time = millisecondsIn(shot.seconds);

    cover.beginLayer();
    for (const Strip &row : rows) {
        for (const Strip &column : columns) {
            const QRect onScreen(column.start, row.start, column.length, row.length);
            const Block::Bits showing = cover.showing(onScreen);
            if (showing == Block::Bits{})
                continue;
            const Block &block = blockAt(
                cache, QRectF(column.planeStart, row.planeStart, column.planeLength, row.planeLength), time);
            Block::Bits clear{};
            Block::Bits opaque{};
            Block::Bits blended{};
            for (int i = 0; i < Block::squares; ++i) {
                clear[i] = showing[i] & ~block.opaque[i];
                opaque[i] = showing[i] & block.opaque[i];
                blended[i] = clear[i] & block.filled[i];
            }
            cover.seeThrough(onScreen.topLeft(), clear);

            Patch patch{block.image, onScreen, {}, {}, block.span.until};
            appendRuns(patch.opaqueRuns, opaque, onScreen.size());
            appendRuns(patch.blendedRuns, blended, onScreen.size());
            if (!patch.opaqueRuns.empty() || !patch.blendedRuns.empty() || patch.until != Span().until)
                result.patches.push_back(std::move(patch));
        }
    }
    if (result.blend == Blend::Normal && !rows.empty() && !columns.empty())
        cover.endLayer();
    return result;
}

const Block &Compositor::blockAt(LayerCache &cache, const QRectF &area, qint64 time)
{
    static const Block nothing;
    const BlockKey key(area.x(), area.y());
    auto found = cache.blocks.find(key);
    if (found == cache.blocks.end() || !found->second.span.contains(time)) {
        if (!cache.painter->mayShowIn(area))
            return nothing;
        Block block;
        block.image = cache.painter->unchangedPixels(area);
        block.isBorrowed = !block.image.isNull();
        if (!block.isBorrowed) {
            const QSize size = area.size().toSize();
            if (size == wholeBlock && !m_spare.empty()) {
                block.image = std::move(m_spare.back());
                m_spare.pop_back();
            } else if (block.image = QImage(size, QImage::Format_ARGB32_Premultiplied);
                       block.image.isNull()) {
                throw std::bad_alloc();
            }
            if (!cache.painter->paint(block.image, area.topLeft(), time, block.span))
                recycle(block);
        }
        block.survey();
        ++m_blocksPainted;
        if (found != cache.blocks.end())
            recycle(found->second);
        found = cache.blocks.insert_or_assign(key, std::move(block)).first;
    }
    found->second.lastUsed = m_frameNumber;
    return found->second;
}

void Compositor::recycle(Block &block)
{
    if (ownsPixels(block) && block.image.size() == wholeBlock && block.image.isDetached()
        && m_spare.size() < mostSpare)
        m_spare.push_back(std::move(block.image));
    block.image = {};
}

void Compositor::drop(LayerCache &cache, const std::function<bool(const BlockKey &, const Block &)> &isStale)
{
    for (auto entry = cache.blocks.begin(); entry != cache.blocks.end();) {
        if (isStale(entry->first, entry->second)) {
            recycle(entry->second);
            entry = cache.blocks.erase(entry);
        } else {
            ++entry;
        }
    }
}

// Drops the blocks longest out of sight.
void Compositor::evict()
{
    for (const bool withPixels : {true, false}) {
        std::vector<quint64> unseen;
        for (const auto &[id, cache] : m_caches) {
            for (const auto &[key, block] : cache.blocks) {
                if (block.lastUsed != m_frameNumber && ownsPixels(block) == withPixels)
                    unseen.push_back(block.lastUsed);
            }
        }
        const size_t most = withPixels ? mostUnseen : mostUnseenEmpty;
        if (unseen.size() <= most)
            continue;
        const auto newestDropped = unseen.end() - qsizetype(most) - 1;
        std::ranges::nth_element(unseen, newestDropped);
        for (auto &[id, cache] : m_caches) {
            drop(cache, [&](const BlockKey &, const Block &block) {
                return block.lastUsed <= *newestDropped && ownsPixels(block) == withPixels;
            });
            cache.painter->trim();
        }
    }
}
