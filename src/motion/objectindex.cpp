#include "motion/objectindex.h"

#include "motion/outlines.h"

ObjectIndex::ObjectIndex(const Level &level, const Grid &grid, const Layer &layer, const ObjectIndex *earlier)
    : m_solid(layer.solid)
{
    QHash<const Object *, std::shared_ptr<const Batch>> known; // By their first pages' storage.
    if (earlier && earlier->m_solid == m_solid) {
        for (const auto &batch : earlier->m_batches)
            known.insert(batch->pages.first().constData(), batch);
    }

    constexpr qsizetype mostPages = 16;
    const QList<ObjectList::Page> &pages = layer.objects.pages();
    const auto storage = &ObjectList::Page::constData;
    int firstObject = 0;
    for (qsizetype first = 0; first < pages.size();) {
        std::shared_ptr<const Batch> batch = known.value(pages[first].constData());
        if (!batch
            || !std::ranges::equal(batch->pages, pages.mid(first, batch->pages.size()), {}, storage,
                                   storage)) {
            qsizetype count = 1;
            while (count < mostPages && first + count < pages.size()
                   && !known.contains(pages[first + count].constData()))
                ++count;
            batch = std::make_shared<const Batch>(batchOf(level, grid, pages.mid(first, count)));
        }
        for (const int zone : batch->zones)
            m_zones << firstObject + zone;
        m_bottom = std::max(m_bottom, batch->boxes.bounds().bottom());
        first += batch->pages.size();
        firstObject += batch->size;
        m_batches.push_back(std::move(batch));
    }
}

std::vector<ObjectIndex::Entry> ObjectIndex::touching(const QRectF &area) const
{
    std::vector<Entry> found;
    int firstObject = 0;
    for (const auto &batch : m_batches) {
        for (const int place : batch->boxes.touching(area))
            found.push_back({firstObject + batch->entries[place].index, batch->entries[place].role});
        firstObject += batch->size;
    }
    return found;
}

ObjectIndex::Batch ObjectIndex::batchOf(const Level &level, const Grid &grid,
                                        const QList<ObjectList::Page> &pages) const
{
    Batch batch;
    batch.pages = pages;
    std::vector<QRectF> boxes;
    for (const ObjectList::Page &page : pages) {
        for (const Object &object : page) {
            const int index = batch.size++;
            const Role role = roleOf(level, object, m_solid ? Role::Solid : Role::None);
            if (role == Role::None) {
                if (isClass(effectiveClass(level, object), "camera"))
                    batch.zones << index;
                continue;
            }
            QRectF bounds;
            for (const Piece &piece : objectPieces(level, grid, object, role))
                bounds |= piece.outline.boundingRect();
            if (!bounds.isNull()) {
                batch.entries.push_back({index, role});
                boxes.push_back(bounds);
            }
        }
    }
    batch.boxes = BoxIndex(boxes);
    return batch;
}
