#pragma once

#include "level/object.h"

#include <functional>

// A layer's objects. Copies share storage by the page, so that an edit of one among very many costs little
// time and little history. As with Qt's lists, access that is not const makes a private copy of what it
// reaches.
class ObjectList
{
public:
    using Page = QList<Object>; // Never empty.

    template<typename PageType, typename Value>
    class Iterator
    {
    public:
        using iterator_category = std::forward_iterator_tag;
        using difference_type = qsizetype;
        using value_type = Object;
        using pointer = Value *;
        using reference = Value &;

        Iterator() = default;
        explicit Iterator(PageType *page) : m_page(page) {}

        Value &operator*() const { return (*m_page)[m_place]; }
        Value *operator->() const { return &**this; }
        Iterator &operator++()
        {
            if (++m_place == m_page->size())
                *this = Iterator(m_page + 1);
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, std::next(*this)); }
        bool operator==(const Iterator &) const = default;

    private:
        PageType *m_page = nullptr;
        qsizetype m_place = 0;
    };

    ObjectList() = default;
    ObjectList(const QList<Object> &objects);
    ObjectList(std::initializer_list<Object> objects) : ObjectList(QList(objects)) {}

    qsizetype size() const { return m_ends.isEmpty() ? 0 : m_ends.last(); }
    bool isEmpty() const { return m_pages.isEmpty(); }
    const Object &operator[](qsizetype index) const;
    Object &operator[](qsizetype index);
    const Object &at(qsizetype index) const { return (*this)[index]; }
    const Object &last() const { return m_pages.last().last(); }

    auto begin() const { return Iterator<const Page, const Object>(m_pages.data()); }
    auto end() const { return Iterator<const Page, const Object>(m_pages.data() + m_pages.size()); }
    auto begin() { return Iterator<Page, Object>(m_pages.data()); }
    auto end() { return Iterator<Page, Object>(m_pages.data() + m_pages.size()); }

    ObjectList &operator<<(Object object);
    void insert(qsizetype index, Object object);
    void remove(const QList<int> &ascending);

    const QList<Page> &pages() const { return m_pages; }
    bool isSharedWith(const ObjectList &other) const { return m_pages.isSharedWith(other.m_pages); }
    bool operator==(const ObjectList &other) const;

    // The pages whose storage the other list does not share, and whether it holds for an object on such a
    // page of either list. Both are quick after a small edit.
    QList<Page> pagesNotIn(const ObjectList &other) const;
    bool anyUnshared(const ObjectList &other, const std::function<bool(const Object &)> &holds) const;

private:
    std::pair<qsizetype, qsizetype> locate(qsizetype index) const; // A page, and a place in it.
    void recount();

    QList<Page> m_pages;
    QList<qsizetype> m_ends; // The objects up to the end of each page.
};
