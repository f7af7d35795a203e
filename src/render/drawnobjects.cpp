#include "render/drawnobjects.h"

#include "level/grid.h"
#include "render/tilebook.h"

namespace {

QRectF drawnBounds(const Level &level, const Grid &grid, const Object &object)
{
    ObjectFrame frame = drawnFrameOf(level, grid, object);
    if (object.gid & gid::flipDiagonal) {
        const double side = std::abs(frame.box.width()) + std::abs(frame.box.height());
        frame.box.adjust(-side, -side, side, side);
    }
    return frame.bounds();
}

// Those that are in one of the lists and not at the same place in the other.
QList<Object> objectsDiffering(const ObjectList &before, const ObjectList &after, qsizetype enough)
{
    QList<Object> found;
    const bool arePaired = before.pages().size() == after.pages().size();
    for (const auto &[list, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        const QList<ObjectList::Page> pages = arePaired ? list->pages() : list->pagesNotIn(*other);
        for (qsizetype i = 0; i < pages.size() && found.size() < enough; ++i) {
            const ObjectList::Page &page = pages[i];
            if (arePaired && page.isSharedWith(other->pages()[i]))
                continue;
            for (qsizetype place = 0; place < page.size(); ++place) {
                if (!arePaired || place >= other->pages()[i].size()
                    || other->pages()[i][place] != page[place])
                    found << page[place];
            }
        }
    }
    return found;
}

} // namespace

ObjectFrame drawnFrameOf(const Level &level, const Grid &grid, const Object &object)
{
    ObjectFrame frame = frameOf(level, grid, object);
    const TileRef tile = object.gid ? findTile(tilesetsOf(level, object), object.gid) : TileRef();
    if (tile.tileset && !tile.tileset->tileOffset.isNull()) {
        TileLook look;
        look.tileset = tile.tileset;
        const auto pixels = tile.tileset->pixels(tile.id);
        frame.box = look.placed(frame.box, pixels ? pixels->area.size().expandedTo({1, 1}) : level.tileSize);
    }
    return frame;
}

std::optional<QList<QRectF>> DrawnObjects::follow(const Level &level, const Layer &layer)
{
    const ObjectList before = std::exchange(m_objects, layer.objects);
    if (std::exchange(m_order, layer.drawOrder) != m_order) {
        rebuild(level);
        return {};
    }
    if (before.isSharedWith(m_objects))
        return QList<QRectF>();
    if (!catchUp(level))
        rebuild(level);
    constexpr qsizetype mostAreas = 512;
    const QList<Object> changed = objectsDiffering(before, m_objects, mostAreas);
    if (changed.size() >= mostAreas)
        return {};
    const auto grid = Grid::of(level);
    QList<QRectF> areas;
    for (const Object &object : changed)
        areas << drawnBounds(level, *grid, object);
    return areas;
}

std::optional<QRectF> DrawnObjects::bounds() const
{
    QPolygonF corners; // Rectangles without area would be left out of a union.
    if (!m_entries.empty())
        corners << m_boxes.bounds().topLeft() << m_boxes.bounds().bottomRight();
    for (const auto &[box, index] : m_loose)
        corners << box.topLeft() << box.bottomRight();
    return corners.isEmpty() ? std::nullopt : std::optional(corners.boundingRect());
}

std::vector<int> DrawnObjects::touching(const QRectF &area) const
{
    std::vector<int> found;
    for (const int box : m_boxes.touching(area)) {
        if (const auto [page, place] = m_entries[box]; m_pageStarts[page] >= 0)
            found.push_back(m_pageStarts[page] + place);
    }
    const auto inOrder = std::ssize(found);
    for (const auto &[box, index] : m_loose) {
        if (box.left() <= area.right() && box.right() >= area.left() && box.top() <= area.bottom()
            && box.bottom() >= area.top())
            found.push_back(index);
    }
    const auto depth = [&](int index) {
        return std::pair(m_order == DrawOrder::TopDown ? m_objects[index].position.y() : 0, index);
    };
    std::ranges::sort(found.begin() + inOrder, found.end(), {}, depth);
    std::ranges::inplace_merge(found, found.begin() + inOrder, {}, depth);
    return found;
}

void DrawnObjects::rebuild(const Level &level)
{
    m_built = m_objects;
    m_entries.clear();
    const QList<ObjectList::Page> &pages = m_built.pages();
    for (int page = 0; page < pages.size(); ++page) {
        for (int place = 0; place < pages[page].size(); ++place) {
            if (pages[page][place].visible)
                m_entries.push_back({page, place});
        }
    }
    if (m_order == DrawOrder::TopDown)
        std::ranges::stable_sort(m_entries, {},
                                 [&](Entry entry) { return pages[entry.page][entry.place].position.y(); });
    const auto grid = Grid::of(level);
    std::vector<QRectF> boxes;
    for (const auto [page, place] : m_entries)
        boxes.push_back(drawnBounds(level, *grid, pages[page][place]));
    m_boxes = BoxIndex(boxes);
    catchUp(level);
}

// Returns false if too much has changed since the index was built.
bool DrawnObjects::catchUp(const Level &level)
{
    QHash<const Object *, int> builtPages;
    for (const ObjectList::Page &page : m_built.pages())
        builtPages.insert(page.constData(), int(builtPages.size()));
    m_pageStarts.assign(builtPages.size(), -1);
    m_loose.clear();
    const auto grid = Grid::of(level);
    constexpr size_t mostLoose = 1024;
    int start = 0;
    for (const ObjectList::Page &page : m_objects.pages()) {
        const int built = builtPages.value(page.constData(), -1);
        if (built >= 0)
            m_pageStarts[built] = start;
        for (int place = 0; built < 0 && place < page.size(); ++place) {
            if (const QRectF box = drawnBounds(level, *grid, page[place]);
                page[place].visible && std::isfinite(box.right() + box.bottom()))
                m_loose.emplace_back(box, start + place);
        }
        if (m_loose.size() > mostLoose)
            return false;
        start += int(page.size());
    }
    return true;
}
