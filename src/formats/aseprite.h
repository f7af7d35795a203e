#pragma once

#include <QImage>

bool isAseprite(const QByteArray &bytes);

// The first frame's visible layers, flattened. Null if the file is damaged.
QImage decodeAseprite(const QByteArray &bytes, const QString &name);
