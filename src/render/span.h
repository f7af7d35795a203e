#pragma once

#include <QtGlobal>

#include <algorithm>
#include <cmath>
#include <limits>

// Milliseconds, from inclusive to exclusive, during which a picture stays the same.
struct Span
{
    qint64 from = std::numeric_limits<qint64>::min();
    qint64 until = std::numeric_limits<qint64>::max();

    bool contains(qint64 time) const { return from <= time && time < until; }
    void narrowTo(const Span &other) { *this = {std::max(from, other.from), std::min(until, other.until)}; }
};

inline qint64 millisecondsIn(double seconds)
{
    return qint64(std::floor(std::clamp(seconds * 1000 + 1e-6, -1e18, 1e18)));
}
