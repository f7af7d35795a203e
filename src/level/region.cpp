#include "level/region.h"

#include <cmath>

namespace {

template<typename Wanted>
void appendRunsWhere(Region &region, const Cells &cells, const CellRun &within, const Wanted &wanted)
{
    std::vector<Gid> row(within.length);
    cells.readRow(within.start, row);
    for (auto first = std::ranges::find_if(row, wanted); first != row.end();) {
        const auto last = std::find_if_not(first, row.end(), wanted);
        region.push_back({within.start + QPoint(int(first - row.begin()), 0), int(last - first)});
        first = std::find_if(last, row.end(), wanted);
    }
}

// Which cells of an area hold a tile and have not been reached yet. Rows are read when they are first needed.
class OpenCells
{
public:
    OpenCells(const Cells &cells, const QRect &area, Gid gid)
        : m_cells(cells), m_area(area), m_gid(gid), m_rows(area.height())
    {}

    // Null outside the area. Each row has a closed cell at either end.
    char *at(QPoint cell)
    {
        if (!m_area.contains(cell))
            return nullptr;
        std::vector<char> &row = m_rows[cell.y() - m_area.y()];
        if (row.empty()) {
            m_buffer.resize(m_area.width());
            m_cells.readRow({m_area.x(), cell.y()}, m_buffer);
            row.resize(m_buffer.size() + 2);
            std::ranges::transform(m_buffer, row.begin() + 1,
                                   [gid = m_gid](Gid each) { return each == gid; });
        }
        return &row[cell.x() - m_area.x() + 1];
    }

private:
    const Cells &m_cells;
    QRect m_area;
    Gid m_gid;
    std::vector<std::vector<char>> m_rows;
    std::vector<Gid> m_buffer;
};

} // namespace

Region rectangleRegion(const QRect &area)
{
    Region region;
    for (int y = area.top(); y <= area.bottom() && area.width() > 0; ++y)
        region.push_back({{area.x(), y}, area.width()});
    return region;
}

Region ellipseRegion(const QRect &area)
{
    Region region = rectangleRegion(area);
    for (CellRun &run : region) {
        const double fromMiddle = (2.0 * (run.start.y() - area.y()) + 1) / area.height() - 1;
        const int inset = qRound(area.width() / 2.0 * (1 - std::sqrt(1 - fromMiddle * fromMiddle)));
        const int kept = std::min(inset, (area.width() - 1) / 2);
        run = {run.start + QPoint(kept, 0), run.length - 2 * kept};
    }
    return region;
}

Region clipped(const Region &region, const QRect &area)
{
    Region inside;
    for (const CellRun &run : region) {
        if (const QRect part = QRect(run.start, QSize(run.length, 1)) & area; !part.isEmpty())
            inside.push_back({part.topLeft(), part.width()});
    }
    return inside;
}

Region shifted(Region region, QPoint by)
{
    for (CellRun &run : region)
        run.start += by;
    return region;
}

Region filledRegion(const Cells &cells)
{
    Region region;
    for (const QRect &chunk : cells.chunks())
        std::ranges::copy(masked(rectangleRegion(chunk), cells), std::back_inserter(region));
    return region;
}

Region sameTileRegion(const Cells &cells, Gid gid, const QRect &area)
{
    Region region;
    for (const CellRun &row : rectangleRegion(area))
        appendRunsWhere(region, cells, row, [gid](Gid each) { return each == gid; });
    return region;
}

Region connectedRegion(const Cells &cells, QPoint seed, const QRect &area, const Neighbours &neighbours)
{
    OpenCells open(cells, area, cells.at(seed));
    Region region;
    QList<QPoint> seeds{seed};
    while (!seeds.isEmpty()) {
        const QPoint cell = seeds.takeLast();
        char *here = open.at(cell);
        if (!here || !*here)
            continue;
        char *first = here;
        char *last = here + 1;
        while (!neighbours && first[-1])
            --first;
        while (!neighbours && *last)
            ++last;
        std::fill(first, last, 0);
        const CellRun run =
            region.emplace_back(CellRun{cell - QPoint(int(here - first), 0), int(last - first)});
        if (neighbours) {
            seeds << neighbours(cell);
            continue;
        }
        for (const QPoint start : {run.start - QPoint(0, 1), run.start + QPoint(0, 1)}) {
            const char *row = open.at(start);
            for (int i = 0; row && i < run.length; ++i) {
                if (row[i] && (i == 0 || !row[i - 1]))
                    seeds << start + QPoint(i, 0);
            }
        }
    }
    return region;
}

Region masked(const Region &region, const Cells &mask)
{
    Region inside;
    for (const CellRun &run : region)
        appendRunsWhere(inside, mask, run, [](Gid each) { return each != 0; });
    return inside;
}
