#pragma once

#include <QByteArrayList>
#include <QImage>

// A PNG file in pieces. Qt's writer takes several times as long, since it cannot use libdeflate.
QByteArrayList encodePng(const QImage &picture);
