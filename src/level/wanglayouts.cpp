#include "level/wanglayouts.h"

std::span<const WangLayout> wangLayouts()
{
    constexpr int gap = WangLayout::gap;
    // clang-format off
    static const std::array<WangLayout, 6> layouts{{
        {QT_TRANSLATE_NOOP("WangLayout", "3 × 3"), WangKind::Mixed, 3,
         {28, 124, 112,
          31, 255, 241,
           7, 199, 193}},
        {QT_TRANSLATE_NOOP("WangLayout", "16 edges, block first"), WangKind::Edge, 4,
         {20, 84, 80, 16,
          21, 85, 81, 17,
           5, 69, 65,  1,
           4, 68, 64,  0}},
        {QT_TRANSLATE_NOOP("WangLayout", "16 edges, column first"), WangKind::Edge, 4,
         {16, 20, 84, 80,
          17, 21, 85, 81,
           1,  5, 69, 65,
           0,  4, 68, 64}},
        {QT_TRANSLATE_NOOP("WangLayout", "16 corners"), WangKind::Corner, 4,
         { 32,  10, 168,  40,
          136,  42, 170, 162,
            2, 130, 138, 160,
          gap,   8,  34, 128}},
        {QT_TRANSLATE_NOOP("WangLayout", "47 tiles, 12 × 4"), WangKind::Mixed, 12,
         {16, 20, 84, 80, 213,  92, 116,  87, 28, 125, 124, 112,
          17, 21, 85, 81,  29, 127, 253, 113, 31, 119, gap, 245,
           1,  5, 69, 65,  23, 223, 247, 209, 95, 255, 221, 241,
           0,  4, 68, 64, 117,  71, 197,  93,  7, 199, 215, 193}},
        {QT_TRANSLATE_NOOP("WangLayout", "47 tiles, 7 × 7"), WangKind::Mixed, 7,
         {  0,   4,  92, 124, 116,  80, gap,
           16,  20,  87, 223, 241,  21,  64,
           29, 117,  85,  71, 221, 125, 112,
           31, 253, 113,  28, 127, 247, 209,
           23, 199, 213,  95, 255, 245,  81,
            5,  84,  93, 119, 215, 193,  17,
          gap,   1,   7, 197,  69,  68,  65}},
    }};
    // clang-format on
    return layouts;
}

WangLayout stretched(const WangLayout &layout, QSize size)
{
    if (layout.size() != QSize(3, 3))
        return layout;
    size = size.expandedTo({3, 3}).boundedTo({32, 32});
    const auto third = [](int place, int length) { return int(place > 0) + int(place == length - 1); };
    WangLayout grown{layout.name, layout.kind, size.width(), {}};
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            grown.tiles << layout.tiles[3 * third(y, size.height()) + third(x, size.width())];
    }
    return grown;
}

void applyLayout(WangSet &set, const WangLayout &layout, int color, const std::function<int(QPoint)> &tileAt)
{
    if (set.tiles.isEmpty())
        setKind(set, layout.kind);
    for (int i = 0; i < layout.tiles.size(); ++i) {
        const int bits = layout.tiles[i];
        if (bits == WangLayout::gap)
            continue;
        WangMarks marks{};
        for (int point = 0; point < 8; ++point)
            marks[point] = bits >> point & 1 ? color : 0;
        const int tile = tileAt({i % layout.columns, i / layout.columns});
        setMarks(set, tile, marks);
        if (bits == 0)
            set.colors[color - 1].tile = tile;
    }
}
