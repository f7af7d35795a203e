#pragma once

#include "formats/ldtk.h"
#include "formats/ldtkjson.h"

#include <QSet>

namespace ldtk {

// The level being made. It refuses what would take it over a limit before that is filled.
class Draft
{
public:
    Draft(Element &source, int grid);

    Level &level() { return m_level; }
    QSize pixels() const { return m_pixels; } // LDtk's size, which need not be whole cells.
    int grid() const { return m_level.tileSize.width(); }

    Layer newLayer(LayerKind kind, const QString &name);
    int newObjectId();
    Object newTileObject(Gid gid, const QRectF &box);
    int addTileset(Tileset tileset, int gidCount); // Returns its index.
    void note(const QString &sentence);            // Each is kept once.

    Imported finished() && { return {std::move(m_level), std::move(m_notes)}; }

private:
    void require(qint64 count, qint64 limit, const QString &things) const;

    const Element &m_source;
    Level m_level;
    QSize m_pixels;
    QStringList m_notes;
    QSet<QString> m_noted;
    qint64 m_cells = 0;
    int m_nextGid = 1;
};

} // namespace ldtk
