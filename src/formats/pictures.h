#pragma once

#include <QImage>

// Decodes any of Qt's formats, or Aseprite's, to premultiplied ARGB32.
// Returns a null image if the bytes are no picture; throws an Error, under that name, if it is over the
// limit.
QImage decodePicture(const QByteArray &bytes, const QString &name);

// Likewise, and null if there is no such file.
QImage loadPicture(const QString &path);

QImage withColorKey(QImage pixels, const QColor &key);

void refuseHugePicture(QSize size, const QString &name);
QStringList pictureSuffixes();
QString pictureFilter(); // For a file dialog.
