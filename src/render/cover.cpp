#include "render/cover.h"

#include <QtEndian>

#include <bit>

namespace {

constexpr int square = Block::squareSide;
constexpr int margin = 24; // Squares: more than a block, and whole bytes.

int squaresIn(int pixels)
{
    return (pixels + square - 1) / square;
}

// Where a block's first square falls among the screen's, and whether it straddles two of them.
struct Landing
{
    explicit Landing(QPoint corner)
        : column((corner.x() + margin * square) / square), row((corner.y() + margin * square) / square),
          straddlesX(corner.x() % square != 0), straddlesY(corner.y() % square != 0)
    {}

    int column;
    int row;
    int straddlesX;
    int straddlesY;
};

// Joins squares into few rectangles, relative to their block and cut to its size.
void appendRuns(std::vector<QRect> &runs, Block::Bits squares, QSize size)
{
    for (int row = 0; row < Block::squares; ++row) {
        while (squares[row] != 0) {
            const int column = std::countr_zero(squares[row]);
            const int width = std::countr_one(quint32(squares[row]) >> column);
            const quint32 run = ((1U << width) - 1) << column;
            const quint32 withNeighbours = run | run << 1 | run >> 1;
            int height = 0;
            for (; row + height < Block::squares && (squares[row + height] & withNeighbours) == run; ++height)
                squares[row + height] &= ~run;
            runs.push_back(QRect(column * square, row * square, width * square, height * square)
                           & QRect(QPoint(), size));
        }
    }
}

} // namespace

Cover::Cover(QSize screen)
    : m_screen(screen), m_stride((squaresIn(screen.width()) + 2 * margin) / 8 + 4),
      m_open(m_stride * (squaresIn(screen.height()) + 2 * margin))
{
    uchar *firstRow = &m_open[margin * m_stride];
    for (int column = margin; column < margin + squaresIn(screen.width()); ++column)
        firstRow[column / 8] |= 1 << column % 8;
    for (int row = 1; row < squaresIn(screen.height()); ++row)
        std::copy_n(firstRow, m_stride, firstRow + row * m_stride);
}

Block::Bits Cover::showing(const QRect &block) const
{
    const Landing at(block.topLeft());
    const auto openIn = [&](int row) {
        return qFromLittleEndian<quint32>(&m_open[(at.row + row) * m_stride + at.column / 8])
               >> at.column % 8;
    };
    Block::Bits squares{};
    for (int row = 0; row < squaresIn(block.height()); ++row) {
        const quint32 open = openIn(row) | openIn(row + at.straddlesY);
        squares[row] = (open | open >> at.straddlesX) & ((1U << squaresIn(block.width())) - 1);
    }
    return squares;
}

void Cover::beginLayer()
{
    m_stillOpen.assign(m_open.size(), 0);
}

void Cover::seeThrough(QPoint blockCorner, const Block::Bits &squares)
{
    const Landing at(blockCorner);
    for (int row = 0; row < Block::squares; ++row) {
        const quint32 touched = quint32(squares[row] | squares[row] << at.straddlesX) << at.column % 8;
        for (int down = 0; touched && down <= at.straddlesY; ++down) {
            uchar *bytes = &m_stillOpen[(at.row + row + down) * m_stride + at.column / 8];
            qToLittleEndian(qFromLittleEndian<quint32>(bytes) | touched, bytes);
        }
    }
}

void Cover::endLayer()
{
    std::ranges::transform(m_open, m_stillOpen, m_open.begin(), std::bit_and());
}

std::vector<QRect> Cover::bareAreas() const
{
    std::vector<QRect> areas;
    for (int y = 0; y < m_screen.height(); y += Block::side) {
        for (int x = 0; x < m_screen.width(); x += Block::side) {
            const QRect block = QRect(x, y, Block::side, Block::side) & QRect(QPoint(), m_screen);
            const size_t first = areas.size();
            appendRuns(areas, showing(block), block.size());
            for (size_t i = first; i < areas.size(); ++i)
                areas[i].translate(x, y);
        }
    }
    return areas;
}
