#include "render/block.h"

void Block::survey()
{
    filled = opaque = {};
    const int width = image.width();
    for (int top = 0; top < image.height(); top += squareSide) {
        // Down the columns first, in a loop that the compiler turns into vector code.
        std::array<QRgb, side> any{};
        std::array<QRgb, side> all{};
        all.fill(~QRgb());
        for (int y = top; y < std::min(top + squareSide, image.height()); ++y) {
            const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
            for (int x = 0; x < width; ++x) {
                any[x] |= row[x];
                all[x] &= row[x];
            }
        }
        for (int left = 0; left < width; left += squareSide) {
            QRgb anyInSquare = 0;
            QRgb allInSquare = ~QRgb();
            for (int x = left; x < left + squareSide; ++x) {
                anyInSquare |= any[x];
                allInSquare &= all[x];
            }
            filled[top / squareSide] |= int(anyInSquare != 0) << left / squareSide;
            opaque[top / squareSide] |= int(qAlpha(allInSquare) == 255) << left / squareSide;
        }
    }
    if (filled == Bits{})
        image = {};
}
