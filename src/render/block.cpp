#include "render/block.h"

#include <mutex>
#include <numeric>

namespace {

constexpr int squaresInBlock = Block::squares * Block::squares;

// Whether any of the pixels shows, and whether all are opaque. The rows must be evenly spaced.
std::pair<bool, bool> surveyed(PixelSource pixels, int width, int height)
{
    QRgb any = 0;
    QRgb all = ~QRgb();
#pragma GCC unroll 1 // Left as a loop, it becomes vector code.
    for (int x = 0; x < width; ++x) {
        for (int y = 0; y < height; ++y) {
            any |= pixels.first[y * pixels.stride + x];
            all &= pixels.first[y * pixels.stride + x];
        }
    }
    return {any != 0, qAlpha(all) == 255};
}

VECTORISED void surveySquares(PixelSource pixels, QSize size, quint16 *filled, quint16 *opaque)
{
    constexpr int square = Block::squareSide;
    for (int top = 0; top < size.height(); top += square) {
        for (int left = 0; left < size.width(); left += square) {
            const int width = std::min(square, size.width() - left);
            const int height = std::min(square, size.height() - top);
            const auto [isFilled, isOpaque] = width == square && height == square // The usual, quick size.
                                                  ? surveyed(pixels.from(left, top), square, square)
                                                  : surveyed(pixels.from(left, top), width, height);
            filled[top / square] |= int(isFilled) << left / square;
            opaque[top / square] |= int(isOpaque) << left / square;
        }
    }
}

} // namespace

// Buffers for whole blocks. Fresh memory costs more in page faults than it takes to paint.
class Block::Spares
{
public:
    static Storage take()
    {
        const std::scoped_lock lock(mutex);
        if (buffers.empty())
            return Storage(new Square[squaresInBlock]);
        Storage last = std::move(buffers.back());
        buffers.pop_back();
        return last;
    }

    static void give(Storage buffer)
    {
        constexpr size_t most = 64;
        const std::scoped_lock lock(mutex);
        if (buffers.size() < most)
            buffers.push_back(std::move(buffer));
    }

private:
    static inline std::mutex mutex;
    static inline auto &buffers = *new std::vector<Storage>; // Workers may outlive static objects.
};

Block::Block(const QImage &window) : m_whole(sourceIn(window))
{
    surveySquares(m_whole, window.size(), m_filled.data(), m_opaque.data());
}

Block::Block(QSize size, quint16 rows, const Paint &paint)
    : m_storage(Spares::take()), m_storedSquares(squaresInBlock)
{
    const int first = std::countr_zero(rows);
    const int end = std::bit_width(rows);
    m_paintedRows = quint16((1U << end) - (1U << first));
    const PixelTarget whole{reinterpret_cast<QRgb *>(m_storage.get()), side};
    m_whole = {whole.first, side};
    const int top = first * squareSide;
    QImage image(reinterpret_cast<uchar *>(whole[top]), size.width(),
                 std::min(size.height(), end * squareSide) - top, side * sizeof(QRgb),
                 QImage::Format_ARGB32_Premultiplied);
    if (paint(image, top, m_span)) {
        surveySquares(sourceIn(image), image.size(), &m_filled[first], &m_opaque[first]);
        findRepeatedRows(top, image.size());
    }
    const int count = std::accumulate(m_filled.begin(), m_filled.end(), 0,
                                      [](int sum, quint16 row) { return sum + std::popcount(row); });
    if (count <= squaresInBlock / 2)
        pack(count);
}

Block::~Block()
{
    if (m_storedSquares == squaresInBlock)
        Spares::give(std::move(m_storage));
}

qsizetype Block::bytes() const
{
    return qsizetype(sizeof(Block)) + m_storedSquares * qsizetype(sizeof(Square));
}

PixelSource Block::pixelsAt(int column, int row) const
{
    PixelSource pixels =
        m_whole.first
            ? m_whole.from(column * squareSide, row * squareSide)
            : m_packedRows[row].from(std::popcount(m_filled[row] & ((1U << column) - 1)) * squareSide, 0);
    if (m_repeatsRows)
        pixels.rows = &m_firstAlike[size_t(row) * squareSide];
    return pixels;
}

void Block::findRepeatedRows(int top, QSize size)
{
    for (int y = top; y < top + size.height(); ++y) {
        const bool repeats = y % squareSide != 0 && m_filled[y / squareSide] != 0
                             && std::equal(m_whole[y], m_whole[y] + size.width(), m_whole[y - 1]);
        m_firstAlike[y] = repeats ? m_firstAlike[y - 1] : y % squareSide;
        m_repeatsRows |= repeats;
    }
}

// Keeps only the filled squares, side by side in each row, so that a sparse layer takes little memory.
void Block::pack(int count)
{
    Storage packed(count > 0 ? new Square[count] : nullptr);
    auto *next = reinterpret_cast<QRgb *>(packed.get());
    for (int row = 0; row < squares; ++row) {
        const PixelTarget strip{next, qsizetype(std::popcount(m_filled[row])) * squareSide};
        m_packedRows[row] = {strip.first, strip.stride};
        int x = 0;
        forEachRun(m_filled[row], [&](int column, int length) {
            copyPixels(pixelsAt(column, row), strip.from(x, 0), {length * squareSide, squareSide});
            x += length * squareSide;
        });
        next = strip[squareSide];
    }
    Spares::give(std::exchange(m_storage, std::move(packed)));
    m_storedSquares = count;
    m_whole = {};
}
