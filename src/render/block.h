#pragma once

#include "render/pixels.h"
#include "render/span.h"

#include <array>
#include <bit>
#include <functional>
#include <memory>

// A square of a layer's plane, with what is known about each small square in it.
class Block
{
public:
    static constexpr int side = 256;
    static constexpr int squareSide = 16;
    static constexpr int squares = side / squareSide;
    static constexpr quint16 allRows = 0xffff;
    using Bits = std::array<quint16, squares>; // A row of squares each; the left one is bit 0.

    explicit Block(const QImage &window); // On pixels that outlive the block.

    // `paint` is given those rows of squares, with the y of the first. It returns false if they are empty.
    using Paint = std::function<bool(QImage &, int, Span &)>;
    Block(QSize size, quint16 rows, const Paint &paint);

    ~Block();
    Q_DISABLE_COPY_MOVE(Block)

    quint16 paintedRows() const { return m_paintedRows; }
    const Bits &filled() const { return m_filled; }
    const Bits &opaque() const { return m_opaque; }
    const Span &span() const { return m_span; }
    qsizetype bytes() const;

    // From the corner of a filled square, and on to the right for as long as the squares are filled.
    PixelSource pixelsAt(int column, int row) const;

private:
    struct alignas(64) Square
    {
        std::array<QRgb, size_t{squareSide} * squareSide> pixels;
    };
    using Storage = std::unique_ptr<Square[]>; // NOLINT(modernize-avoid-c-arrays): a vector would clear it.
    class Spares;

    void pack(int count);
    void findRepeatedRows(int top, QSize size);

    quint16 m_paintedRows = allRows;
    Bits m_filled{};
    Bits m_opaque{};
    Span m_span;
    PixelSource m_whole; // Null if the block is packed.
    std::array<PixelSource, squares> m_packedRows{};
    bool m_repeatsRows = false;             // As pixel art does when it is enlarged.
    std::array<uchar, side> m_firstAlike{}; // For each row of pixels, in its row of squares.
    Storage m_storage;
    int m_storedSquares = 0;
};

// Calls visit(first, length) for each run of ones.
template<typename Visit>
void forEachRun(quint32 bits, Visit visit)
{
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        const int length = std::countr_one(bits >> first);
        visit(first, length);
        bits &= ~0U << (first + length);
    }
}
