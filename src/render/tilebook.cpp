#include "render/tilebook.h"

QRectF TileLook::placed(const QRectF &box, QSize spriteSize) const
{
    if (!tileset || (tileset->fill == Tileset::Fill::Stretch && tileset->tileOffset.isNull()))
        return box;
    QPointF scale(box.width() / spriteSize.width(), box.height() / spriteSize.height());
    if (tileset->fill == Tileset::Fill::KeepAspect)
        scale.rx() = scale.ry() = std::min(scale.x(), scale.y());
    const QSizeF drawn(spriteSize.width() * scale.x(), spriteSize.height() * scale.y());
    return {box.center() - halfOf(drawn) + times(tileset->tileOffset, scale), drawn};
}

Sprite *TileLook::frameAt(qint64 time, Span &span) const
{
    const qint64 cycle = m_frames.back().end;
    const qint64 inCycle = (time % cycle + cycle) % cycle;
    const auto frame = std::ranges::upper_bound(m_frames, inCycle, {}, &Frame::end);
    const qint64 start = frame == m_frames.begin() ? 0 : frame[-1].end;
    span.narrowTo({time - inCycle + start, time - inCycle + frame->end});
    return frame->sprite;
}

TileBook::TileBook(QSize cellSize, Ink ink, bool placeholders)
    : m_cellSize(cellSize), m_ink(ink), m_placeholders(placeholders)
{}

void TileBook::restyle(const Ink &ink, bool placeholders)
{
    m_ink = ink;
    if (std::exchange(m_placeholders, placeholders) != placeholders)
        forget();
    for (auto &[key, sprite] : m_sprites)
        sprite.restyle(ink);
}

void TileBook::trim()
{
    constexpr qsizetype budget = 128 << 20; // Bytes.
    qsizetype bytes = 0;
    for (const auto &[key, sprite] : m_sprites)
        bytes += sprite.bytes();
    if (bytes > budget)
        forget();
}

const TileLook &TileBook::lookUp(const QList<Tileset> &tilesets, Gid gid)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_looks.try_emplace({&tilesets, gid::number(gid)});
    if (isNew) {
        entry->second = build(findTile(tilesets, gid));
        entry->second.m_key = entry->first;
    }
    m_recent[gid::number(gid) % m_recent.size()] = &entry->second;
    return entry->second;
}

TileLook TileBook::build(TileRef tile)
{
    TileLook look;
    look.tileset = tile.tileset;
    const std::optional<TilePixels> pixels = tile.tileset ? tile.tileset->pixels(tile.id) : std::nullopt;
    const bool hasOwnSize =
        pixels && !pixels->area.isEmpty() && tile.tileset->renderSize == Tileset::RenderSize::Tile;
    look.size = hasOwnSize ? pixels->area.size() : m_cellSize;

    if (const Tile *described = tile.tileset ? tile.tileset->tile(tile.id) : nullptr) {
        qint64 end = 0;
        for (const AnimationFrame &frame : described->animation)
            look.m_frames.push_back({sprite(tile.tileset, frame.tile), end += frame.duration});
        if (end == 0)
            look.m_frames.resize(std::min<size_t>(look.m_frames.size(), 1));
    }
    if (look.m_frames.empty())
        look.m_frames.push_back({sprite(tile.tileset, tile.id)});
    return look;
}

Sprite *TileBook::sprite(const Tileset *tileset, int id)
{
    const std::optional<TilePixels> pixels = tileset ? tileset->pixels(id) : std::nullopt;
    if (const QRect area = pixels ? pixels->area & pixels->picture->pixels.rect() : QRect(); !area.isEmpty())
        return &m_sprites.try_emplace({tileset, id}, pixels->picture->pixels, area, m_ink).first->second;
    if (!m_placeholders)
        return nullptr;
    const QImage image = placeholderImage();
    return &m_sprites.try_emplace({nullptr, 0}, image, image.rect(), m_ink).first->second;
}

void TileBook::forget()
{
    std::fill(m_recent.begin(), m_recent.end(), nullptr);
    m_looks.clear();
    m_sprites.clear();
}
