#pragma once

#include "render/pixels.h"

#include <atomic>
#include <map>
#include <mutex>

// A picture and its halvings, each made a region at a time as it is needed. For any number of threads.
// Parts are given in shares of the picture's size.
class Pyramid
{
public:
    static constexpr QRectF whole{0, 0, 1, 1};

    explicit Pyramid(const QImage &picture);

    const QImage &picture() const { return m_picture; }
    qsizetype bytes() const; // Not while it is in use.

    // Halved as often as it can be while staying at least that share of its size. Only that part is ready.
    const QImage &shrunk(double share, const QRectF &part);

    bool isClearIn(const QRectF &part); // It may say no of a part that is.

private:
    enum class Region : uchar { Unknown, Clear, Filled };

    struct Halving
    {
        Halving(QSize size, Halving *larger);

        QImage image;
        PixelTarget pixels;
        Halving *larger; // Null if that is the picture itself.
        std::vector<std::once_flag> regions;
    };

    void prepare(Halving &halving, const QRect &area);

    const QImage m_picture;
    std::vector<std::atomic<Region>> m_regions;
    std::mutex m_mutex;
    std::map<int, Halving> m_halvings; // By how often.
};
