#pragma once

#include "render/pixels.h"

#include <vector>

// Each pixel is the mean of four. An odd side is rounded up. `to` may be the same pixels as `from`.
QSize halvedSize(QSize size);
void halvePixels(PixelSource from, PixelTarget to, QSize fromSize);

QImage nearestScaled(const QImage &image, QSize size); // Each pixel is the one under its centre.

// Reads part of a stretched picture, a row at a time.
class Stretcher
{
public:
    // `box` is where the whole picture lies, with a negative side if it is mirrored. The picture must outlive
    // the stretcher. A smooth one mixes the four nearest pixels.
    Stretcher(const QImage &picture, const QRectF &box, int left, int width, bool isSmooth);

    std::span<const QRgb> row(int y, const Ink &ink); // Valid until the next call.

private:
    struct Sample
    {
        int pixel = -1;
        quint32 towardNext = 0; // Out of 256.

        bool operator==(const Sample &) const = default;
    };

    Sample sampleAt(double share, int pixels) const;
    void mixRows(Sample sample);

    QSize m_size;
    QRectF m_box;
    bool m_isSmooth;
    PixelSource m_pixels; // From the first column that is read.
    int m_columnCount = 0;
    std::vector<int> m_columns;
    std::vector<quint32> m_towardNext;
    std::vector<QRgb> m_between; // Two of the picture's rows, mixed.
    std::vector<QRgb> m_pairs;   // The two of those that each pixel lies between.
    Sample m_rowSample;
    std::vector<QRgb> m_row;
};
