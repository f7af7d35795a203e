#include "level/objectlist.h"

#include <QSet>

namespace {

constexpr qsizetype objectsPerPage = 64; // Insertions may double it before it is split.

} // namespace

ObjectList::ObjectList(const QList<Object> &objects)
{
    for (const Object &object : objects)
        *this << object;
}

const Object &ObjectList::operator[](qsizetype index) const
{
    const auto [page, place] = locate(index);
    return m_pages[page][place];
}

Object &ObjectList::operator[](qsizetype index)
{
    const auto [page, place] = locate(index);
    return m_pages[page][place];
}

ObjectList &ObjectList::operator<<(Object object)
{
    if (m_pages.isEmpty() || m_pages.constLast().size() >= objectsPerPage) {
        m_ends << size();
        m_pages.emplace_back().reserve(m_ends.size() > 1 ? objectsPerPage : 1);
    }
    m_pages.last() << std::move(object);
    ++m_ends.last();
    return *this;
}

void ObjectList::insert(qsizetype index, Object object)
{
    if (index == size()) {
        *this << std::move(object);
        return;
    }
    const auto [page, place] = locate(index);
    m_pages[page].insert(place, std::move(object));
    if (const Page full = m_pages[page]; full.size() >= 2 * objectsPerPage) {
        m_pages[page] = full.first(objectsPerPage);
        m_pages.insert(page + 1, full.sliced(objectsPerPage));
    }
    recount();
}

void ObjectList::remove(const QList<int> &ascending)
{
    for (qsizetype left = ascending.size(); left > 0; --left) {
        const auto [page, place] = locate(ascending[left - 1]);
        m_pages[page].removeAt(place);
    }
    m_pages.removeIf([](const Page &page) { return page.isEmpty(); });
    recount();
}

bool ObjectList::operator==(const ObjectList &other) const
{
    return m_ends == other.m_ends ? m_pages == other.m_pages
                                  : size() == other.size() && std::ranges::equal(*this, other);
}

QList<ObjectList::Page> ObjectList::pagesNotIn(const ObjectList &other) const
{
    QSet<const Object *> shared;
    for (const Page &page : other.m_pages)
        shared << page.constData();
    QList<Page> own;
    std::ranges::copy_if(m_pages, std::back_inserter(own),
                         [&](const Page &page) { return !shared.contains(page.constData()); });
    return own;
}

bool ObjectList::anyUnshared(const ObjectList &other, const std::function<bool(const Object &)> &holds) const
{
    return !isSharedWith(other)
           && std::ranges::any_of(pagesNotIn(other) + other.pagesNotIn(*this),
                                  [&](const Page &page) { return std::ranges::any_of(page, holds); });
}

std::pair<qsizetype, qsizetype> ObjectList::locate(qsizetype index) const
{
    const qsizetype page = std::ranges::upper_bound(m_ends, index) - m_ends.begin();
    return {page, index - (page > 0 ? m_ends[page - 1] : 0)};
}

void ObjectList::recount()
{
    m_ends.clear();
    for (const Page &page : std::as_const(m_pages))
        m_ends << size() + page.size();
}
