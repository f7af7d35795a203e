#include "render/mosaic.h"

#include "motion/parallax.h"

#include <QtEndian>

#include <bit>
#include <cstring>

namespace {

constexpr int largestMosaicTile = Sprite::Copy::widestPadded; // Pixels a side.

// Remembers a value for each of the keys that came last.
template<typename Value>
class TileMemo
{
public:
    template<typename Find>
    const Value &at(quint64 key, const Find &find)
    {
        Entry &entry = m_entries[key % m_entries.size()];
        if (entry.key != key) [[unlikely]]
            renew(entry, key, find);
        return entry.value;
    }

private:
    struct Entry
    {
        quint64 key = ~quint64();
        Value value{};
    };
    // Out of line, so that the loop around it keeps its values in registers.
    template<typename Find>
    Q_NEVER_INLINE static void renew(Entry &entry, quint64 key, Find find)
    {
        entry = {key, find()};
    }

    std::array<Entry, 1024> m_entries;
};

// A bit for each of up to 64 cells, set if it holds a tile.
VECTORISED quint64 tileBits(const Gid *gids, size_t count)
{
    std::array<uchar, 64> flags{};
    for (size_t i = 0; i < count; ++i)
        flags[i] = gids[i] != 0;
    constexpr quint64 gatherInTopByte = 0x0102040810204080;
    quint64 bits = 0;
    for (size_t i = 0; i < flags.size(); i += 8)
        bits |= qFromLittleEndian<quint64>(&flags[i]) * gatherInTopByte >> 56 << i;
    return bits;
}

// Calls visit(place, gid), and returns whether it did. A branch for each cell could not be predicted.
template<typename Visit>
bool forEachTileIn(const Gid *gids, size_t count, Visit visit)
{
    quint64 any = 0;
    for (size_t first = 0; first < count; first += 64) {
        quint64 bits = tileBits(gids + first, std::min<size_t>(64, count - first));
        for (any |= bits; bits != 0; bits &= bits - 1) {
            const size_t place = first + std::countr_zero(bits);
            visit(place, gids[place]);
        }
    }
    return any != 0;
}

// A copy of a fixed length is quickest. It spills only clear padding, where the next tiles are yet to come.
template<int Stride>
void copyRows(const QRgb *from, PixelTarget to, int height)
{
    for (int y = 0; y < height; ++y)
        std::memcpy(to[y], from + ptrdiff_t(y) * Stride, Stride * sizeof(QRgb));
}

void copyTile(const QRgb *from, PixelTarget to, int width, int height)
{
    if (width == 1)
        copyRows<1>(from, to, height);
    else if (width == 2)
        copyRows<2>(from, to, height);
    else if (width <= 4)
        copyRows<4>(from, to, height);
    else if (width <= 8)
        copyRows<8>(from, to, height);
    else
        copyRows<largestMosaicTile>(from, to, height);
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

VECTORISED void writeMeans(const ChannelSums *sums, const int *firstCells, int rows, std::span<QRgb> pixels)
{
    for (size_t x = 0; x < pixels.size(); ++x) {
        const float share = 1 / std::max(1.F, float(firstCells[x + 1] - firstCells[x]) * float(rows));
        const auto mean = [&](int byte) {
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
        m_cells = beside;
        m_read = {};
        checkRows(beside.top(), beside.bottom() + 1);
    }
    if (!m_allFit || inside.isEmpty())
        return m_allFit;
    m_cells = inside;
    m_read = {};
    (this->*drawing)();
    if (m_allFit)
        span.narrowTo(m_span);
    else
        m_canvas.forget();
    return m_allFit;
}

void Mosaic::copyTiles()
{
    // Tiles are laid in a strip with room for those that stand out of the canvas.
    const QRect area = m_canvas.rect();
    const std::vector<double> xs = edges(m_cells, Axis::X);
    const std::vector<double> ys = edges(m_cells, Axis::Y);
    std::vector<int> lefts(xs.size());
    std::ranges::transform(xs, lefts.begin(), [&](double x) { return int(x - xs.front()); });
    const int stride = lefts.back() + largestMosaicTile;
    std::vector<QRgb> strip(size_t(stride) * (largestMosaicTile + 1));

    TileMemo<const QRgb *> memo;
    for (int j = 0; j < m_cells.height() && m_allFit; ++j) {
        const QRect band(int(xs.front()), int(ys[j]), lefts.back(), int(ys[j + 1] - ys[j]));
        const QRect shown = band & area;
        if (band.isEmpty() || shown.isEmpty()) {
            checkRows(m_cells.top() + j, m_cells.top() + j + 1);
            continue;
        }
        const int height = band.height();
        const PixelTarget onto{strip.data(), stride};
        const int *left = lefts.data();
        const auto lay = [=, this, &memo](size_t i, Gid gid) {
            const int width = left[i + 1] - left[i];
            // Sizes differ by a pixel, so their lowest bits keep them apart in the memo.
            const quint64 key = quint64(gid) * 4 + width + quint64(height) * 2 + (quint64(width) << 40)
                                + (quint64(height) << 48);
            const QRgb *pixels = memo.at(key, [=, this]() -> const QRgb * {
                Sprite *sprite = spriteOf(gid, m_span);
                m_allFit &= width <= largestMosaicTile && height <= largestMosaicTile;
                if (!sprite || width == 0 || !m_allFit)
                    return nullptr;
                const Gid flips = gid & (gid::flipX | gid::flipY | gid::flipDiagonal);
                return sprite->copy({width, height}, flips, m_canvas.isAveraged()).pixels.data();
            });
            if (pixels)
                copyTile(pixels, onto.from(left[i], 0), width, height);
        };
        if (!forEachTileIn(row(m_cells.top() + j), m_cells.width(), lay))
            continue;
        for (int y = shown.top(); y <= shown.bottom(); ++y)
            std::copy_n(onto[y - band.y()] + (shown.x() - band.x()), shown.width(),
                        m_canvas.row(y) + shown.x());
        std::fill_n(strip.data(), stride * height, 0);
    }
}

void Mosaic::averageTiles()
{
    const QRect area = m_canvas.rect();
    const std::vector<int> columns =
        firstCellsIn(area.left(), area.width(), m_mapping.shift.x(), m_cellSize.width());
    const std::vector<int> rows =
        firstCellsIn(area.top(), area.height(), m_mapping.shift.y(), m_cellSize.height());
    std::vector<ChannelSums> sums(area.width() + 2); // With one at each end for cells outside.
    std::vector<ChannelSums *> sumOf(m_cells.width());
    for (int i = 0; i < m_cells.width(); ++i)
        sumOf[i] = &sums[std::ranges::upper_bound(columns, m_cells.left() + i) - columns.begin()];

    checkRows(m_cells.top(), rows.front());
    checkRows(rows.back(), m_cells.bottom() + 1);
    TileMemo<ChannelSums> memo;
    const auto add = [this, &memo, sumAt = sumOf.data()](size_t i, Gid gid) {
        const ChannelSums color = memo.at(gid, [this, gid] {
            Sprite *sprite = spriteOf(gid, m_span);
            const QRgb mean = sprite ? sprite->copy({1, 1}, 0, true).pixels[0] : 0;
            return ChannelSums{qBlue(mean), qGreen(mean), qRed(mean), qAlpha(mean)};
        });
        ChannelSums &sum = *sumAt[i];
        sum = {sum[0] + color[0], sum[1] + color[1], sum[2] + color[2], sum[3] + color[3]};
    };
    for (int y = 0; y < area.height() && m_allFit; ++y) {
        bool isEmpty = true;
        for (int j = std::max(rows[y], m_cells.top()); j < std::min(rows[y + 1], m_cells.bottom() + 1); ++j)
            isEmpty &= !forEachTileIn(row(j), m_cells.width(), add);
        if (isEmpty)
            continue;
        writeMeans(&sums[1], columns.data(), rows[y + 1] - rows[y],
                   {m_canvas.row(area.top() + y) + area.left(), size_t(area.width())});
        std::ranges::fill(sums, ChannelSums{});
    }
}

// For rows that are not drawn. A large tile in one would still show.
void Mosaic::checkRows(int first, int end)
{
    Span unseen;
    for (int y = std::max(first, m_cells.top()); y < std::min(end, m_cells.bottom() + 1) && m_allFit; ++y)
        forEachTileIn(row(y), m_cells.width(), [&](size_t, Gid gid) { spriteOf(gid, unseen); });
}

// Where the cells begin and the last one ends, rounded as a tile that is drawn by itself would be.
std::vector<double> Mosaic::edges(const QRect &cells, Axis axis) const
{
    std::vector<double> edges(size_t(along(QSizeF(cells.size()), axis)) + 1);
    double cell = along(QPointF(cells.topLeft()), axis);
    for (double &edge : edges) {
        edge = snapped(cell++ * along(QSizeF(m_level.tileSize), axis) * along(m_mapping.scale, axis)
                       + along(m_mapping.shift, axis));
    }
    return edges;
}

// Rows are read down to the end of their chunks, which lie together in memory.
const Gid *Mosaic::row(int y)
{
    if (!m_read.contains(m_cells.x(), y)) {
        const int height = Cells::chunkSide - ((y - m_layer.firstCell.y()) & (Cells::chunkSide - 1));
        m_read = {m_cells.x(), y, m_cells.width(), height};
        m_gids.resize(size_t(m_cells.width()) * Cells::chunkSide);
        m_layer.cells.read(m_read.translated(-m_layer.firstCell), m_gids.data());
    }
    return &m_gids[size_t(y - m_read.y()) * m_read.width()];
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
