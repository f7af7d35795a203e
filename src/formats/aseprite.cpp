#include "formats/aseprite.h"

#include "formats/compression.h"
#include "formats/pictures.h"
#include "level/capacity.h"
#include "level/error.h"

#include <QPainter>
#include <QtEndian>

#include <map>

namespace {

[[noreturn]] void damaged()
{
    throw Error(QString());
}

// Little-endian fields, read in turn.
class ByteReader
{
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            damaged();
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }

    QByteArrayView rest() { return take(m_rest.size()); }
    int byte() { return read<quint8>(); }
    int word() { return read<quint16>(); }
    int signedWord() { return read<qint16>(); }
    quint32 dword() { return read<quint32>(); }
    void skipString() { take(word()); }

    QSize size()
    {
        const int width = word();
        return {width, word()};
    }

private:
    template<typename T>
    T read()
    {
        return qFromLittleEndian<T>(take(sizeof(T)).data());
    }

    QByteArrayView m_rest;
};

QByteArray inflated(QByteArrayView packed, qint64 width, qint64 height, int bytesEach)
{
    if (width > capacity::pixels || height > capacity::pixels || width * height > capacity::pixels)
        damaged();
    return decompressed(packed, Encoding::Zlib, width * height * bytesEach);
}

// Hue, saturation, colour, luminosity, subtract and divide have no match in Qt, and are drawn as normal.
QPainter::CompositionMode asepriteBlend(int mode)
{
    using enum QPainter::CompositionMode;
    constexpr std::array modes{
        CompositionMode_SourceOver, CompositionMode_Multiply,   CompositionMode_Screen,
        CompositionMode_Overlay,    CompositionMode_Darken,     CompositionMode_Lighten,
        CompositionMode_ColorDodge, CompositionMode_ColorBurn,  CompositionMode_HardLight,
        CompositionMode_SoftLight,  CompositionMode_Difference, CompositionMode_Exclusion};
    constexpr int addition = 16;
    return mode < std::ssize(modes) ? modes[mode] : mode == addition ? CompositionMode_Plus : modes[0];
}

class AsepriteFile
{
public:
    QImage flatten(ByteReader file, QSize size)
    {
        ByteReader header(file.take(128).sliced(12));
        m_bytesPerPixel = header.word() / 8;
        m_flags = header.dword();
        header.take(10);
        m_clearIndex = header.byte();
        if (m_bytesPerPixel != 1 && m_bytesPerPixel != 2 && m_bytesPerPixel != 4)
            damaged();

        file.take(6);
        const int oldCount = file.word();
        file.take(4);
        const quint32 count = file.dword();
        for (quint32 left = count ? count : oldCount; left > 0; --left) {
            ByteReader chunk(file.take(qint64(file.dword()) - 4));
            readChunk(chunk);
        }

        QImage flat(size, QImage::Format_ARGB32_Premultiplied);
        if (flat.isNull())
            damaged();
        flat.fill(0);
        QPainter painter(&flat);
        for (const auto &[order, cel] : m_cels)
            drawCel(painter, cel);
        return flat;
    }

private:
    struct SpriteLayer
    {
        bool visible = true;
        bool isBackground = false;
        int depth = 0;
        int blend = 0;
        double opacity = 1;
        quint32 tileset = 0;
    };
    struct TileSheet
    {
        QSize tileSize;
        QImage column; // Its tiles, one under another.
    };

    void readChunk(ByteReader &chunk)
    {
        switch (chunk.word()) {
        case 0x0004:
            return readOldPalette(chunk);
        case 0x2004:
            return readLayer(chunk);
        case 0x2005:
            return noteCel(chunk);
        case 0x2019:
            return readPalette(chunk);
        case 0x2023:
            return readTiles(chunk);
        default:
            return;
        }
    }

    void readOldPalette(ByteReader &chunk)
    {
        int index = 0;
        for (int packets = m_hasPalette ? 0 : chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            for (int left = (chunk.byte() + 255) % 256 + 1; left > 0; --left) {
                const QByteArrayView rgb = chunk.take(3);
                m_palette[index++ % 256] = qRgb(rgb[0], rgb[1], rgb[2]);
            }
        }
    }

    void readPalette(ByteReader &chunk)
    {
        m_hasPalette = true;
        chunk.take(4);
        const quint32 first = chunk.dword();
        const quint32 last = std::min<quint32>(chunk.dword(), 255);
        chunk.take(8);
        for (quint32 index = first; index <= last; ++index) {
            const bool named = chunk.word() & 1;
            const QByteArrayView rgba = chunk.take(4);
            m_palette[index] = qRgba(rgba[0], rgba[1], rgba[2], rgba[3]);
            if (named)
                chunk.skipString();
        }
    }

    void readLayer(ByteReader &chunk)
    {
        enum { Visible = 1, Background = 8, Reference = 64 };
        enum { Group = 1, Tilemap = 2 };
        const int flags = chunk.word();
        const int type = chunk.word();
        SpriteLayer layer{(flags & Visible) && !(flags & Reference), bool(flags & Background), chunk.word()};
        chunk.take(4);
        layer.blend = chunk.word();
        const int opacity = chunk.byte();
        if (m_flags & (type == Group ? 2 : 1)) // The header says which opacities count.
            layer.opacity = opacity / 255.0;
        chunk.take(3);
        chunk.skipString();
        if (type == Tilemap)
            layer.tileset = chunk.dword();
        if (const auto group = m_lastAtDepth.find(layer.depth - 1); group != m_lastAtDepth.end()) {
            layer.visible &= group->second.visible;
            layer.opacity *= group->second.opacity;
        }
        m_layers << (m_lastAtDepth[layer.depth] = layer);
    }

    void noteCel(ByteReader chunk)
    {
        const ByteReader start = chunk;
        const int layer = chunk.word();
        chunk.take(7);
        const int zIndex = chunk.signedWord();
        m_cels.emplace(std::pair(layer + zIndex, zIndex), start);
    }

    void readTiles(ByteReader &chunk)
    {
        const quint32 id = chunk.dword();
        const quint32 flags = chunk.dword();
        const quint32 count = chunk.dword();
        const QSize size = chunk.size();
        chunk.take(16);
        chunk.skipString();
        chunk.take(flags & 1 ? 8 : 0); // A link to another file.
        if (flags & 2) {
            const qint64 height = qint64(size.height()) * count;
            const QByteArray plain =
                inflated(chunk.take(chunk.dword()), size.width(), height, m_bytesPerPixel);
            m_sheets[id] = {size, imageOf(plain, {size.width(), int(height)}, false)};
        }
    }

    void drawCel(QPainter &painter, ByteReader cel) const
    {
        enum { Raw = 0, Compressed = 2, Tilemap = 3 };
        const SpriteLayer layer = m_layers.value(cel.word(), {.visible = false});
        const int x = cel.signedWord();
        painter.setTransform(QTransform::fromTranslate(x, cel.signedWord()));
        painter.setOpacity(layer.opacity * cel.byte() / 255);
        painter.setCompositionMode(asepriteBlend(layer.blend));
        const int type = cel.word();
        cel.take(7);
        if (!layer.visible || (type != Raw && type != Compressed && type != Tilemap))
            return;
        const QSize size = cel.size();
        if (type == Tilemap)
            return drawTiles(painter, cel, size, m_sheets.value(layer.tileset));
        const QByteArray plain = type == Raw
                                     ? cel.rest().toByteArray()
                                     : inflated(cel.rest(), size.width(), size.height(), m_bytesPerPixel);
        painter.drawImage(0, 0, imageOf(plain, size, layer.isBackground));
    }

    static void drawTiles(QPainter &painter, ByteReader cel, QSize cells, const TileSheet &sheet)
    {
        if (cel.word() != 32)
            damaged();
        const std::array masks{cel.dword(), cel.dword(), cel.dword(),
                               cel.dword()}; // Id, flips x, y, diagonal.
        cel.take(10);
        const QByteArray plain = inflated(cel.rest(), cells.width(), cells.height(), 4);
        ByteReader tiles(plain);
        const auto [w, h] = sheet.tileSize;
        for (int i = 0; i < cells.width() * cells.height() && !sheet.column.isNull(); ++i) {
            const quint32 tile = tiles.dword();
            if ((tile & masks[0]) >= quint32(sheet.column.height() / h))
                continue;
            QImage image = sheet.column.copy(0, int(tile & masks[0]) * h, w, h);
            if (tile & masks[3])
                image = image.transformed(QTransform(0, 1, 1, 0, 0, 0));
            const auto [row, column] = std::div(i, cells.width());
            painter.drawImage(QPointF(1.0 * column * w, 1.0 * row * h),
                              image.mirrored(tile & masks[1], tile & masks[2]));
        }
    }

    QImage imageOf(const QByteArray &plain, QSize size, bool isBackground) const
    {
        const QByteArrayView bytes =
            ByteReader(plain).take(qint64(size.width()) * size.height() * m_bytesPerPixel);
        QImage image(size, QImage::Format_ARGB32);
        auto *pixel = reinterpret_cast<QRgb *>(image.bits());
        for (const char *p = bytes.begin(); pixel && p != bytes.end(); p += m_bytesPerPixel, ++pixel) {
            if (m_bytesPerPixel == 1)
                *pixel = uchar(*p) == m_clearIndex && !isBackground ? 0 : m_palette[uchar(*p)];
            else
                *pixel = m_bytesPerPixel == 2 ? qRgba(p[0], p[0], p[0], p[1]) : qRgba(p[0], p[1], p[2], p[3]);
        }
        return image;
    }

    int m_bytesPerPixel = 4;
    quint32 m_flags = 0;
    int m_clearIndex = 0;
    bool m_hasPalette = false;
    std::array<QRgb, 256> m_palette{};
    QList<SpriteLayer> m_layers;
    std::map<int, SpriteLayer> m_lastAtDepth;
    QHash<quint32, TileSheet> m_sheets;
    std::map<std::pair<int, int>, ByteReader> m_cels; // Back to front.
};

} // namespace

bool isAseprite(const QByteArray &bytes)
{
    return bytes.size() >= 128 && bytes.sliced(4, 2) == "\xe0\xa5";
}

QImage decodeAseprite(const QByteArray &bytes, const QString &name)
{
    const QSize size = ByteReader(QByteArrayView(bytes).sliced(8)).size();
    refuseHugePicture(size, name);
    try {
        return AsepriteFile().flatten(ByteReader(bytes), size);
    } catch (const Error &) {
        return {};
    }
}
