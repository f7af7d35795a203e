#include "formats/pictures.h"

#include "formats/aseprite.h"
#include "formats/paths.h"
#include "formats/sourcefile.h"
#include "level/capacity.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>

#include <mutex>

QImage decodePicture(const QByteArray &bytes, const QString &name)
{
    QImage pixels;
    if (isAseprite(bytes)) {
        pixels = decodeAseprite(bytes, name);
    } else {
        static std::once_flag raised; // Qt's own limit, 128 MB, is lower than ours.
        std::call_once(raised,
                       [] { QImageReader::setAllocationLimit(capacity::pixels * sizeof(QRgba64) >> 20); });
        QBuffer buffer;
        buffer.setData(bytes);
        QImageReader reader(&buffer, suffixOf(name).toLatin1());
        refuseHugePicture(reader.size(), name);
        pixels = reader.read();
    }
    pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    pixels.setDevicePixelRatio(1);
    return pixels;
}

QImage loadPicture(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile() && file.isReadable() ? decodePicture(readBytes(path), path) : QImage();
}

QImage withColorKey(QImage pixels, const QColor &key)
{
    if (key.isValid() && !pixels.isNull()) {
        auto *first = reinterpret_cast<QRgb *>(pixels.bits());
        std::replace(first, first + pixels.sizeInBytes() / sizeof(QRgb), key.rgb(), QRgb(0));
    }
    return pixels;
}

void refuseHugePicture(QSize size, const QString &name)
{
    if (qint64(size.width()) * size.height() > capacity::pixels)
        throw Error(QDir::toNativeSeparators(name),
                    overLimit(Error::tr("pixels in the picture"), capacity::pixels));
}

QStringList pictureSuffixes()
{
    QStringList suffixes{"ase", "aseprite"};
    for (const QByteArray &format : QImageReader::supportedImageFormats())
        suffixes << format;
    return suffixes;
}

QString pictureFilter()
{
    return Error::tr("Pictures (%1)").arg("*." + pictureSuffixes().join(" *."));
}
