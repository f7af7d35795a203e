#include "level/boxindex.h"

#include <algorithm>
#include <cmath>

namespace {

constexpr size_t boxesPerLeaf = 32;

} // namespace

BoxIndex::BoxIndex(const std::vector<QRectF> &boxes)
{
    for (size_t i = 0; i < boxes.size(); ++i) {
        const QRectF box = boxes[i].normalized();
        if (std::isfinite(box.right() + box.bottom()))
            m_entries.push_back({box.left(), box.top(), box.right(), box.bottom(), int(i)});
    }
    if (!m_entries.empty())
        build(0, 0, m_entries.size());
}

QRectF BoxIndex::bounds() const
{
    if (m_nodes.empty())
        return {};
    return {QPointF(m_nodes[0].left, m_nodes[0].top), QPointF(m_nodes[0].right, m_nodes[0].bottom)};
}

std::vector<int> BoxIndex::touching(const QRectF &area) const
{
    std::vector<int> found;
    if (!m_nodes.empty())
        collect(0, 0, m_entries.size(), area, found);
    std::ranges::sort(found);
    return found;
}

void BoxIndex::build(size_t node, size_t first, size_t last)
{
    Entry all = m_entries[first];
    for (size_t i = first; i < last; ++i) {
        const Entry &each = m_entries[i];
        all = {std::min(all.left, each.left), std::min(all.top, each.top), std::max(all.right, each.right),
               std::max(all.bottom, each.bottom), 0};
    }
    m_nodes.resize(std::max(m_nodes.size(), node + 1));
    m_nodes[node] = all;
    if (last - first <= boxesPerLeaf)
        return;
    const size_t middle = (first + last) / 2;
    const auto longerAxis = all.right - all.left > all.bottom - all.top ? &Entry::left : &Entry::top;
    Entry *entries = m_entries.data();
    std::ranges::nth_element(entries + first, entries + middle, entries + last, {}, longerAxis);
    build(2 * node + 1, first, middle);
    build(2 * node + 2, middle, last);
}

void BoxIndex::collect(size_t node, size_t first, size_t last, const QRectF &area,
                       std::vector<int> &found) const
{
    const auto touches = [&](const Entry &box) {
        return box.left <= area.right() && box.right >= area.left() && box.top <= area.bottom()
               && box.bottom >= area.top();
    };
    if (!touches(m_nodes[node]))
        return;
    if (last - first > boxesPerLeaf) {
        const size_t middle = (first + last) / 2;
        collect(2 * node + 1, first, middle, area, found);
        collect(2 * node + 2, middle, last, area, found);
        return;
    }
    for (size_t i = first; i < last; ++i) {
        if (touches(m_entries[i]))
            found.push_back(m_entries[i].index);
    }
}
