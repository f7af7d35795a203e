#include "formats/png.h"

#include "formats/compression.h"
#include "level/parallel.h"

#include <QtEndian>

#include <libdeflate.h>

namespace {

QByteArray inNetworkOrder(quint32 number)
{
    QByteArray bytes(sizeof(number), Qt::Uninitialized);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArrayList pngChunk(const QByteArray &type, const QByteArray &data)
{
    const quint32 check =
        libdeflate_crc32(libdeflate_crc32(0, type.data(), type.size()), data.data(), data.size());
    return {inNetworkOrder(data.size()), type, data, inNetworkOrder(check)};
}

// Each row under the filter Sub, which stores a pixel as its difference from the one before.
QByteArray filteredRows(const QImage &picture)
{
    constexpr int pixelBytes = 4;
    constexpr int rowsInJob = 16;
    const qsizetype rowBytes = qsizetype(picture.width()) * pixelBytes;
    QByteArray rows((rowBytes + 1) * picture.height(), Qt::Uninitialized);
    char *first = rows.data();
    forEachIndexInParallel((picture.height() + rowsInJob - 1) / rowsInJob, [&](size_t job) {
        const int top = int(job) * rowsInJob;
        const QImage band = picture.copy(picture.rect() & QRect(0, top, picture.width(), rowsInJob))
                                .convertToFormat(QImage::Format_RGBA8888);
        if (band.isNull())
            throw std::bad_alloc();
        for (int y = 0; y < band.height(); ++y) {
            const uchar *from = band.constScanLine(y);
            char *to = first + (top + y) * (rowBytes + 1);
            *to++ = 1;
            to = std::copy_n(from, pixelBytes, to);
            std::transform(from + pixelBytes, from + rowBytes, from, to, std::minus());
        }
    });
    return rows;
}

} // namespace

QByteArrayList encodePng(const QImage &picture)
{
    const QByteArray eightBitRgba("\x08\x06\0\0\0", 5);
    constexpr int effort = 2;
    return QByteArrayList{"\x89PNG\r\n\x1a\n"}
           + pngChunk("IHDR",
                      inNetworkOrder(picture.width()) + inNetworkOrder(picture.height()) + eightBitRgba)
           + pngChunk("IDAT", compress(filteredRows(picture), Encoding::Zlib, effort)) + pngChunk("IEND", "");
}
