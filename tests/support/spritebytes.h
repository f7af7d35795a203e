#pragma once

#include "formats/compression.h"

// The parts of an Aseprite file.
namespace sprite {

enum { Hidden = 0, Visible = 1, Reference = 65 };
enum { Pixels = 0, Group = 1, Tilemap = 2 };

inline QByteArray
words(std::initializer_list<qsizetype> values) // 16 bits each; a 32-bit field is two of them.
{
    QByteArray bytes;
    for (const qsizetype value : values)
        bytes.append(char(value)).append(char(value >> 8));
    return bytes;
}

inline QByteArray packed(const char *hex)
{
    return compress(QByteArray::fromHex(hex), Encoding::Zlib, -1);
}

inline QByteArray chunk(int type, const QByteArray &body)
{
    return words({body.size() + 6, 0, type}) + body;
}

inline QByteArray layer(int flags, int type = Pixels, int depth = 0, int opacity = 255)
{
    return chunk(0x2004, words({flags, type, depth, 0, 0, 0, opacity, 0, 0, 0, 0}));
}

inline QByteArray cel(int layer, int x, int type, const QByteArray &content)
{
    return chunk(0x2005, words({layer, x, 0}) + '\xff' + words({type}) + QByteArray(7, 0) + content);
}

inline QByteArray row(int layer, int x, int width, const char *hex)
{
    return cel(layer, x, 2, words({width, 1}) + packed(hex));
}

inline QByteArray redGreenPalette()
{
    return chunk(0x2019,
                 words({2, 0, 0, 0, 1, 0, 0, 0, 0, 0}) + QByteArray::fromHex("0000 ff0000ff 0000 00ff00ff"));
}

inline QByteArray twoTiles(const char *hex) // Each two pixels in a row.
{
    const QByteArray pixels = packed(hex);
    return chunk(0x2023,
                 words({0, 0, 2, 0, 2, 0, 2, 1}) + QByteArray(18, 0) + words({pixels.size(), 0}) + pixels);
}

inline QByteArray secondTileAndItsMirror(int layer)
{
    const QByteArray masks = words({0xffff, 0x1fff, 0, 0x8000, 0, 0x4000, 0, 0x2000});
    return cel(layer, 0, 3, words({2, 1, 32}) + masks + QByteArray(10, 0) + packed("01000000 01000080"));
}

inline QByteArray file(int depth, const QByteArrayList &chunks) // Four pixels in a row.
{
    const QByteArray header = words({0, 0, 0xa5e0, 1, 4, 1, depth, 1}).leftJustified(128, 0);
    const QByteArray frame = words({0, 0, 0xf1fa, chunks.size(), 100, 0, chunks.size(), 0});
    return header + frame + chunks.join();
}

} // namespace sprite
