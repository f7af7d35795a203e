#pragma once

#include <QPointF>
#include <QSizeF>

#include <algorithm>
#include <array>
#include <cmath>

enum class Axis { X, Y };
inline constexpr std::array bothAxes{Axis::X, Axis::Y};

inline Axis across(Axis axis)
{
    return axis == Axis::X ? Axis::Y : Axis::X;
}

template<typename T>
struct PerAxis
{
    T x{};
    T y{};

    T &operator[](Axis axis) { return axis == Axis::X ? x : y; }
    const T &operator[](Axis axis) const { return axis == Axis::X ? x : y; }
    bool operator==(const PerAxis &) const = default;
};

inline double &along(QPointF &point, Axis axis)
{
    return axis == Axis::X ? point.rx() : point.ry();
}

inline double along(const QPointF &point, Axis axis)
{
    return axis == Axis::X ? point.x() : point.y();
}

inline double along(const QSizeF &size, Axis axis)
{
    return axis == Axis::X ? size.width() : size.height();
}

inline QPointF times(QPointF a, QPointF b)
{
    return {a.x() * b.x(), a.y() * b.y()};
}

inline QPointF halfOf(QSizeF size)
{
    return {size.width() / 2, size.height() / 2};
}

// Rounds down to an int so far inside its range that two of them can be added. NaN gives the lowest.
inline int floorToInt(double value)
{
    constexpr double reach = 1 << 29;
    const double bounded = std::min(reach, std::max(-reach, value));
    const int truncated = int(bounded);
    return truncated - (truncated > bounded);
}
