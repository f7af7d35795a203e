#pragma once

#include "level/progress.h"
#include "level/tileset.h"
#include "web/boxes.h"

#include <map>

// Pixels that are drawn as they are: flips, tint and any odd scale are in them already.
struct WebTile
{
    QImage pixels;
    QPoint offset;                          // From the place that it is drawn at.
    QList<std::pair<int, qint64>> frames{}; // A tile, and the millisecond at which it ends.
    Boxes boxes{};
    Node described{}; // The class and properties of the tile that it comes from.

    int sheet = 0;
    QPoint corner{}; // In the sheet.

    QRect box() const { return {offset, pixels.size()}; }
};

// Numbers tiles from 1 and lays them out in pictures.
class Atlas
{
public:
    static constexpr int border = 1;         // Around a packed tile. It repeats the tile's edge.
    static constexpr int largestSide = 4096; // That every graphics card takes as a texture.

    struct Sheet
    {
        QString file;
        QList<int> tiles{};
        QSize size{0, 0};
        int columns = 0; // Of a grid, whose tiles are alike in size and offset, and numbered in a row.
        int room = 0;    // For tiles, in a grid.
        bool isPacked = true;
    };

    // These throw an Error once there are too many pixels.
    int addToGrid(WebTile tile);
    int addSprite(WebTile tile);
    int addPicture(WebTile tile, const QString &name); // As a file of its own, shared with any that is alike.

    WebTile &operator[](int id) { return m_tiles.at(id); }
    QRect reachOf(int id) const; // Over all its frames.

    // Nothing is added after this.
    QMap<QString, QByteArray> pictureFiles(Progress &progress);
    const std::map<int, WebTile> &tiles() const { return m_tiles; }
    const QList<Sheet> &sheets() const { return m_sheets; }

private:
    int keep(int id, WebTile tile);
    int addSheet(const QString &name);
    void place(int id, int sheet, QPoint slot);
    void packSprites();
    QImage pictureOf(const Sheet &sheet) const;

    std::map<int, WebTile> m_tiles;
    QList<Sheet> m_sheets;
    std::map<std::array<int, 4>, int> m_openGrids; // By their tiles' box.
    QList<int> m_sprites;
    QHash<QString, int> m_nameUses;
    int m_nextId = 1;
    qint64 m_pixels = 0;
};
