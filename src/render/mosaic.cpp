#include "render/mosaic.h"

#include "motion/parallax.h"

#include <cstring>

namespace {

constexpr int largestMosaicTile = Sprite::Copy::widestPadded; // Pixels a side.

// Remembers a value for each of the tiles that came last.
template<typename Value>
class TileMemo
{
public:
    template<typename Find>
    const Value &at(Gid gid, const Find &find)
    {
        const size_t place = (gid ^ gid >> 22) % size; // Which keeps a tile apart from its flips.
        if (m_gids[place] != gid) [[unlikely]]
            renew(place, gid, find);
        return m_values[place];
    }

private:
    // Out of line, so that the loop around it keeps its values in registers.
    template<typename Find>
    Q_NEVER_INLINE void renew(size_t place, Gid gid, Find find)
    {
        m_gids[place] = gid;
        m_values[place] = find(gid);
    }

    static constexpr size_t size = 1024;
    std::array<Gid, size> m_gids{};
    std::array<Value, size> m_values;
};

// Where a column of cells lies on the canvas.
struct TileColumn
{
    int left;
    uchar isWide; // Rounding makes some a pixel wider than the rest.
    bool isCut;   // A tile or its padding would cross the canvas's side.
};

// The part of a row of cells that is on the canvas.
struct TileBand
{
    PixelTarget pixels; // From the canvas's x = 0.
    QRect area;
    int skippedRows; // Of each tile, above the canvas.
    int narrowWidth;
    const TileColumn *columns;
    TileMemo<const QRgb *> *memos; // For narrow and for wide cells.
    std::function<const QRgb *(Gid, bool)> pixelsOf;
};

Q_NEVER_INLINE void layCutTile(const QRgb *tile, TileColumn column, const TileBand &band)
{
    const int left = std::max(column.left, band.area.left());
    const int end = std::min(column.left + band.narrowWidth + column.isWide, band.area.right() + 1);
    if (left < end)
        copyPixels({tile + (left - column.left), largestMosaicTile}, band.pixels.from(left, 0),
                   {end - left, band.area.height()});
}

// A copy of a fixed length is quickest. It spills only clear padding, where the next tiles are yet to come.
template<int Length>
void layTilesOf(const TileRows &rows, const TileBand &band)
{
    rows.forEachTile([&band, columns = band.columns, memos = band.memos, pixels = band.pixels,
                      skipped = ptrdiff_t(band.skippedRows) * largestMosaicTile,
                      height = band.area.height()](size_t i, Gid gid) {
        const TileColumn column = columns[i];
        const auto find = [&band, column](Gid gid) { return band.pixelsOf(gid, column.isWide); };
        const QRgb *from = memos[column.isWide].at(gid, find) + skipped;
        if (column.isCut) [[unlikely]]
            return layCutTile(from, column, band);
        QRgb *to = pixels.first + column.left;
#pragma GCC unroll 1
        for (int y = height; y > 0; --y, from += largestMosaicTile, to += pixels.stride)
            std::memcpy(to, from, Length * sizeof(QRgb));
    });
}

VECTORISED void layTiles(const TileRows &rows, const TileBand &band, int length)
{
    switch (length) {
    case 1:
        return layTilesOf<1>(rows, band);
    case 2:
        return layTilesOf<2>(rows, band);
    case 4:
        return layTilesOf<4>(rows, band);
    case 8:
        return layTilesOf<8>(rows, band);
    default:
        return layTilesOf<largestMosaicTile>(rows, band);
    }
}

// The first cell whose centre lies in each pixel, and then the one after the last pixel's.
std::vector<int> firstCellsIn(int pixel, int pixels, double shift, double cellSize)
{
    std::vector<int> firsts(pixels + 1);
    for (int &first : firsts)
        first = floorToInt(snapped((pixel++ - shift) / cellSize));
    return firsts;
}

using ChannelSums = std::array<int, 4>; // From a pixel's lowest byte to its highest.

VECTORISED void addTiles(const TileRows &rows, ChannelSums *const *sums, TileMemo<ChannelSums> &memo,
                         const std::function<ChannelSums(Gid)> &meanOf)
{
    rows.forEachTile([&](size_t i, Gid gid) {
        const ChannelSums color = memo.at(gid, std::cref(meanOf));
        ChannelSums &sum = *sums[i];
        sum = {sum[0] + color[0], sum[1] + color[1], sum[2] + color[2], sum[3] + color[3]};
    });
}

VECTORISED void writeMeans(const ChannelSums *sums, const int *firstCells, int rows, std::span<QRgb> pixels)
{
    for (size_t x = 0; x < pixels.size(); ++x) {
        const float share = 1 / std::max(1.F, float(firstCells[x + 1] - firstCells[x]) * float(rows));
        const auto mean = [&](int byte) {
            // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is not negative, and lround is no vector code.
            return QRgb(int(float(sums[x][byte]) * share + 0.5F)) << 8 * byte;
        };
        pixels[x] = mean(0) | mean(1) | mean(2) | mean(3);
    }
}

} // namespace

Mosaic::Mosaic(const Level &level, const Layer &layer, TileBook &book, Canvas &canvas, const Mapping &mapping,
               qint64 time)
    : m_level(level), m_layer(layer), m_book(book), m_canvas(canvas), m_mapping(mapping), m_time(time),
      m_cellSize(level.tileSize.width() * mapping.scale.x(), level.tileSize.height() * mapping.scale.y())
{}

bool Mosaic::draw(const QRect &cells, Span &span)
{
    return std::max(m_cellSize.width(), m_cellSize.height()) <= largestMosaicTile
           && attempt(cells, span, &Mosaic::copyTiles);
}

bool Mosaic::drawAveraged(const QRect &cells, Span &span)
{
    constexpr double smallest = 1.0 / 2048; // More cells to a pixel would overflow a sum.
    return std::max(m_cellSize.width(), m_cellSize.height()) < 1
           && std::min(m_cellSize.width(), m_cellSize.height()) > smallest
           && attempt(cells, span, &Mosaic::averageTiles);
}

bool Mosaic::attempt(const QRect &cells, Span &span, Drawing drawing)
{
    if (m_canvas.isTouched() || m_level.orientation != Orientation::Orthogonal || m_cellSize.isEmpty())
        return false;
    const QRectF shown = m_mapping.unmap(m_canvas.rect());
    const auto cellAt = [&](QPointF point) {
        return QPoint(floorToInt(point.x() / m_level.tileSize.width()),
                      floorToInt(point.y() / m_level.tileSize.height()));
    };
    const QRect inside = cells & QRect(cellAt(shown.topLeft()), cellAt(shown.bottomRight()));
    for (const QRect &beside : QRegion(cells) - inside) {
        TileRows rows(m_layer, beside);
        checkRows(rows, beside.top(), beside.bottom() + 1);
    }
    if (!m_allFit || inside.isEmpty())
        return m_allFit;
    TileRows rows(m_layer, inside);
    (this->*drawing)(rows);
    if (m_allFit)
        span.narrowTo(m_span);
    else
        m_canvas.forget();
    return m_allFit;
}

void Mosaic::copyTiles(TileRows &rows)
{
    const QRect area = m_canvas.rect();
    const QRect &cells = rows.cells();
    const QSize least(int(m_cellSize.width()), int(m_cellSize.height()));
    const int length = int(std::bit_ceil(uint(std::ceil(m_cellSize.width()))));
    const std::vector<int> xs = edges(cells, Axis::X);
    const std::vector<int> ys = edges(cells, Axis::Y);
    std::vector<TileColumn> columns(cells.width());
    for (size_t i = 0; i < columns.size(); ++i)
        columns[i] = {xs[i], xs[i + 1] - xs[i] > least.width(),
                      xs[i] < area.left() || xs[i] + length > area.right() + 1};

    std::array<std::array<TileMemo<const QRgb *>, 2>, 2> memos; // For low and for high cells.
    for (int j = 0; j < cells.height() && m_allFit; ++j) {
        const int y = cells.top() + j;
        const int height = ys[j + 1] - ys[j];
        const int top = std::max(ys[j], area.top());
        const QRect shown(area.left(), top, area.width(), std::min(ys[j + 1], area.bottom() + 1) - top);
        if (shown.isEmpty())
            checkRows(rows, y, y + 1);
        if (shown.isEmpty() || !rows.moveTo(y))
            continue;
        const auto pixelsOf = [this, size = QSize(least.width(), height)](Gid gid, bool isWide) {
            return paddedPixels(gid, size + QSize(isWide, 0));
        };
        layTiles(rows,
                 {m_canvas.pixels().from(0, top), shown, top - ys[j], least.width(), columns.data(),
                  memos[height > least.height()].data(), pixelsOf},
                 length);
    }
}

void Mosaic::averageTiles(TileRows &rows)
{
    const QRect area = m_canvas.rect();
    const QRect &cells = rows.cells();
    const std::vector<int> lefts =
        firstCellsIn(area.left(), area.width(), m_mapping.shift.x(), m_cellSize.width());
    const std::vector<int> tops =
        firstCellsIn(area.top(), area.height(), m_mapping.shift.y(), m_cellSize.height());
    std::vector<ChannelSums> sums(area.width() + 2); // With one at each end for cells outside.
    std::vector<ChannelSums *> sumOf(cells.width());
    for (int i = 0; i < cells.width(); ++i)
        sumOf[i] = &sums[std::ranges::upper_bound(lefts, cells.left() + i) - lefts.begin()];

    checkRows(rows, cells.top(), tops.front());
    TileMemo<ChannelSums> memo;
    const std::function meanOf = [this](Gid gid) {
        const QRgb mean = *paddedPixels(gid & ~(gid::flipX | gid::flipY), {1, 1});
        return ChannelSums{qBlue(mean), qGreen(mean), qRed(mean), qAlpha(mean)};
    };
    for (int y = 0; y < area.height() && m_allFit; ++y) {
        bool isEmpty = true;
        for (int j = std::max(tops[y], cells.top()); j < std::min(tops[y + 1], cells.bottom() + 1); ++j) {
            isEmpty &= !rows.moveTo(j);
            addTiles(rows, sumOf.data(), memo, meanOf);
        }
        if (isEmpty)
            continue;
        writeMeans(&sums[1], lefts.data(), tops[y + 1] - tops[y],
                   {m_canvas.pixels()[area.top() + y] + area.left(), size_t(area.width())});
        std::memset(sums.data(), 0, std::span(sums).size_bytes());
    }
    checkRows(rows, tops.back(), cells.bottom() + 1);
}

// For rows that are not drawn. A large tile in one would still show.
void Mosaic::checkRows(TileRows &rows, int first, int end)
{
    Span unseen;
    end = std::min(end, rows.cells().bottom() + 1);
    for (int y = std::max(first, rows.cells().top()); y < end && m_allFit; ++y) {
        rows.moveTo(y);
        rows.forEachTile([&](size_t, Gid gid) { spriteOf(gid, unseen); });
    }
}

// Where the cells begin and the last one ends, rounded as a tile that is drawn by itself would be.
// Far out, coarse arithmetic can give a cell a size that the copies have no room for. It notes that as a
// misfit.
std::vector<int> Mosaic::edges(const QRect &cells, Axis axis)
{
    std::vector<int> edges(size_t(along(QSizeF(cells.size()), axis)) + 1);
    const double size = along(m_cellSize, axis);
    double cell = along(QPointF(cells.topLeft()), axis);
    for (size_t i = 0; i < edges.size(); ++i, ++cell) {
        edges[i] =
            floorToInt(snapped(cell * along(QSizeF(m_level.tileSize), axis) * along(m_mapping.scale, axis)
                               + along(m_mapping.shift, axis)));
        m_allFit &= i == 0 || std::abs(edges[i] - edges[i - 1] - size) < 1;
    }
    return edges;
}

// The tile at that size, in rows of largestMosaicTile pixels. They are all clear if there is nothing to draw.
const QRgb *Mosaic::paddedPixels(Gid gid, QSize size)
{
    static constexpr std::array<QRgb, size_t{largestMosaicTile} * largestMosaicTile> clear{};
    Sprite *sprite = spriteOf(gid, m_span);
    if (!sprite || size.isEmpty() || !m_allFit)
        return clear.data();
    const Gid flips = gid & (gid::flipX | gid::flipY | gid::flipDiagonal);
    return sprite->copy(size, flips, m_canvas.isAveraged()).pixels.data();
}

// Also notes a tile that does not fill its cell.
Sprite *Mosaic::spriteOf(Gid gid, Span &span)
{
    if (gid::number(gid) == 0)
        return nullptr;
    const TileLook &look = m_book.look(m_level.tilesets, gid);
    Sprite *sprite = look.spriteAt(m_time, span);
    const QRectF cell(QPointF(), m_level.tileSize);
    m_allFit &= look.size == cell.size() && (!sprite || look.placed(cell, sprite->size()) == cell)
                && (!(gid & gid::flipDiagonal) || cell.width() == cell.height());
    return sprite;
}
