#pragma once

#include "formats/ldtkdraft.h"

namespace ldtk {

// Gives gids to parts of the project's pictures. A tileset joins the level when it is first used.
class Tilesets
{
public:
    Tilesets(Draft &draft, Definitions definitions);

    const Definitions &definitions() const { return m_definitions; }
    const Tileset &sheet(Element definition); // Valid until the next call of anything here.

    // A tile of the sheet if the area is exactly one, or else a sub-rectangle.
    Gid tile(const Element &definition, const QRect &area);
    Gid crop(const Picture &picture, const QRect &area);

    // A tileset of plain colours with a tile for each IntGrid value. Returns their gids.
    QHash<int, Gid> addValues(Element &layerDefinition, const QList<int> &usedValues);

private:
    Tileset readSheet(Element &definition);
    void readTileData(Element &definition, Tileset &tileset);

    Draft &m_draft;
    Definitions m_definitions;
    QHash<int, int> m_sheets; // From a uid to an index in the level's tilesets.
    std::map<std::tuple<qint64, QString, int, int, int, int>, Gid> m_crops;
    int m_openCollection = -1;
};

} // namespace ldtk
