#pragma once

#include "level/layer.h"

#include <span>

// Fills `plain` exactly. Throws an Error, without a file name, if the data is damaged or has another size.
// Zlib and gzip data are told apart by their header, as Tiled does.
void decompress(QByteArrayView packed, Encoding method, std::span<char> plain);

// Likewise, but allocates nothing for a size that so little data cannot have.
QByteArray decompressed(QByteArrayView packed, Encoding method, qint64 size);

// `level` is Tiled's: -1 for the default.
QByteArray compress(QByteArrayView plain, Encoding method, int level);
