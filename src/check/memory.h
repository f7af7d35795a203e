#pragma once

#include "render/layerpainter.h"

#include <map>

// Results that are worked out once, and kept for as long as each check asks for them.
template<typename Key, typename Value>
class Memo
{
public:
    template<typename Work>
    Value get(const Key &key, const Work &work)
    {
        m_used.insert(m_unused.extract(key));
        const auto found = m_used.find(key);
        return (found != m_used.end() ? found : m_used.emplace(key, work()).first)->second;
    }

    void dropUnused() { m_unused = std::exchange(m_used, {}); }

private:
    std::map<Key, Value> m_used;
    std::map<Key, Value> m_unused;
};

struct SheetCut
{
    QSize tile;
    int margin = 0;
    int spacing = 0;
};

// What one check leaves for the next. Pictures are known by their QImage::cacheKey().
struct CheckMemory
{
    std::map<LayerId, std::unique_ptr<LayerPainter>> painters;
    Memo<std::tuple<qint64, Axis, double>, bool> joins;                         // By the length repeated.
    Memo<std::tuple<qint64, int, int, int, int>, std::optional<SheetCut>> cuts; // By the present cut.
};
