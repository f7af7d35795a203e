#pragma once

#include <QColor>
#include <QImage>
#include <QString>

struct Picture
{
    QString path;        // Absolute, like every path in a level. Empty if embedded.
    QByteArray embedded; // The bytes of a picture file stored in the level.
    QString embeddedFormat;
    QColor colorKey;        // This exact colour is see-through.
    QSize statedSize{0, 0}; // What the level says; the pixels overrule it.
    QImage pixels;          // Premultiplied ARGB32. Null while the file is missing or cannot be decoded.

    bool isSet() const { return !path.isEmpty() || !embedded.isEmpty(); }
    bool isMissing() const { return isSet() && pixels.isNull(); }
    QSize size() const { return pixels.isNull() ? statedSize : pixels.size(); }

    bool operator==(const Picture &) const = default;
};
