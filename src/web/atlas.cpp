#include "web/atlas.h"

#include "level/capacity.h"
#include "level/error.h"
#include "level/parallel.h"

#include <QBuffer>
#include <QLocale>
#include <QRegularExpression>

namespace {

constexpr int usualSheetSide = 2048;

QSize slotOf(const WebTile &tile)
{
    return tile.pixels.size() + QSize(2, 2) * Atlas::border;
}

} // namespace

int Atlas::addToGrid(WebTile tile)
{
    const QRect box = tile.box();
    const QSize slot = slotOf(tile);
    const auto [open, isNew] = m_openGrids.try_emplace({box.x(), box.y(), box.width(), box.height()});
    int id = m_nextId;
    if (isNew || m_sheets[open->second].tiles.size() == m_sheets[open->second].room) {
        open->second = addSheet(QString("tiles-%1x%2").arg(box.width()).arg(box.height()));
        Sheet &fresh = m_sheets.last();
        fresh.columns = std::clamp(usualSheetSide / slot.width(), 1, 16);
        fresh.room = fresh.columns * std::clamp(usualSheetSide / slot.height(), 1, 32);
        m_nextId += fresh.room;
    } else {
        id = m_sheets[open->second].tiles.last() + 1;
    }
    const Sheet &sheet = m_sheets[open->second];
    const int index = int(sheet.tiles.size());
    place(keep(id, std::move(tile)), open->second,
          {index % sheet.columns * slot.width(), index / sheet.columns * slot.height()});
    return id;
}

int Atlas::addSprite(WebTile tile)
{
    m_sprites << keep(m_nextId++, std::move(tile));
    return m_sprites.last();
}

int Atlas::addPicture(WebTile tile, const QString &name)
{
    for (const Sheet &sheet : std::as_const(m_sheets)) {
        const int id = sheet.tiles.first();
        if (!sheet.isPacked && m_tiles.at(id).offset == tile.offset && m_tiles.at(id).pixels == tile.pixels)
            return id;
    }
    tile.sheet = addSheet(name);
    m_sheets.last().isPacked = false;
    m_sheets.last().tiles << m_nextId;
    return keep(m_nextId++, std::move(tile));
}

QRect Atlas::reachOf(int id) const
{
    QRect reach = m_tiles.at(id).box();
    for (const auto &[frame, end] : m_tiles.at(id).frames)
        reach |= m_tiles.at(frame).box();
    return reach;
}

QMap<QString, QByteArray> Atlas::pictureFiles(Progress &progress)
{
    packSprites();
    std::vector<QByteArray> encoded(m_sheets.size());
    progress.expect(m_pixels);
    forEachIndexInParallel(encoded.size(), [&](size_t index) {
        const Sheet &sheet = m_sheets.at(qsizetype(index));
        QBuffer buffer(&encoded[index]);
        if (!pictureOf(sheet).save(&buffer, "png"))
            throw std::bad_alloc();
        for (const int id : sheet.tiles)
            progress.advance(m_tiles.at(id).pixels.sizeInBytes() / 4);
    });
    QMap<QString, QByteArray> files;
    for (qsizetype i = 0; i < m_sheets.size(); ++i)
        files[m_sheets[i].file] = encoded[i];
    return files;
}

int Atlas::keep(int id, WebTile tile)
{
    m_pixels += tile.pixels.sizeInBytes() / 4;
    if (m_pixels > capacity::pixels)
        throw Error(Error::tr("the level's pictures, as scaled and tinted, are over the limit of %1 pixels")
                        .arg(QLocale().toString(capacity::pixels)));
    m_tiles[id] = std::move(tile);
    return id;
}

int Atlas::addSheet(const QString &name)
{
    static const QRegularExpression unsafe("[^a-z0-9]+");
    QString stem = name.toLower().split(unsafe, Qt::SkipEmptyParts).join('-').left(60);
    if (stem.isEmpty())
        stem = "picture";
    if (const int uses = ++m_nameUses[stem]; uses > 1)
        stem += "--" + QString::number(uses); // No other stem has two hyphens together.
    m_sheets.append({"pictures/" + stem + ".png"});
    return int(m_sheets.size()) - 1;
}

void Atlas::place(int id, int sheet, QPoint slot)
{
    WebTile &tile = m_tiles.at(id);
    tile.sheet = sheet;
    tile.corner = slot + QPoint(border, border);
    m_sheets[sheet].tiles << id;
    m_sheets[sheet].size = m_sheets[sheet].size.expandedTo(slotOf(tile) + QSize(slot.x(), slot.y()));
}

// In rows, the tallest first.
void Atlas::packSprites()
{
    std::ranges::stable_sort(m_sprites, std::greater(),
                             [&](int id) { return m_tiles.at(id).pixels.height(); });
    int sheet = -1;
    QPoint next;
    for (const int id : std::exchange(m_sprites, {})) {
        const QSize slot = slotOf(m_tiles.at(id));
        if (sheet >= 0 && next.x() + slot.width() > usualSheetSide)
            next = {0, m_sheets[sheet].size.height()};
        if (sheet < 0 || (next.y() > 0 && next.y() + slot.height() > usualSheetSide)) {
            sheet = addSheet("sprites");
            next = {};
        }
        place(id, sheet, next);
        next.rx() += slot.width();
    }
}

QImage Atlas::pictureOf(const Sheet &sheet) const
{
    if (!sheet.isPacked)
        return m_tiles.at(sheet.tiles.first()).pixels;
    QImage picture(sheet.size, QImage::Format_ARGB32_Premultiplied);
    if (picture.isNull())
        throw std::bad_alloc();
    picture.fill(0);
    for (const int id : sheet.tiles) {
        const WebTile &tile = m_tiles.at(id);
        const QSize size = tile.pixels.size();
        for (int y = -border; y < size.height() + border; ++y) {
            const auto *from = reinterpret_cast<const QRgb *>(
                tile.pixels.constScanLine(std::clamp(y, 0, size.height() - 1)));
            QRgb *to = reinterpret_cast<QRgb *>(picture.scanLine(tile.corner.y() + y)) + tile.corner.x();
            for (int x = -border; x < size.width() + border; ++x)
                to[x] = from[std::clamp(x, 0, size.width() - 1)];
        }
    }
    return picture;
}
