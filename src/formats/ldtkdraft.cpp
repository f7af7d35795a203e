#include "formats/ldtkdraft.h"

#include "level/capacity.h"

namespace ldtk {

Draft::Draft(Element &source, int grid)
    : m_source(source),
      m_pixels(integerIn(source, "pxWid", 1, farthest), integerIn(source, "pxHei", 1, farthest))
{
    m_level.tileSize = {grid, grid};
    m_level.size = {(m_pixels.width() + grid - 1) / grid, (m_pixels.height() + grid - 1) / grid};
    require(std::max(m_level.size.width(), m_level.size.height()), capacity::cellsPerSide,
            Error::tr("cells along one side"));
}

Layer Draft::newLayer(LayerKind kind, const QString &name)
{
    Layer layer;
    layer.kind = kind;
    layer.name = name;
    layer.id = m_level.nextLayerId++;
    if (kind == LayerKind::Objects)
        layer.drawOrder = DrawOrder::Index;
    if (kind == LayerKind::Tiles)
        layer.size = m_level.size;
    m_cells += qint64(layer.size.width()) * layer.size.height();
    require(layer.id, capacity::layers, Error::tr("layers"));
    require(m_cells, capacity::cells, Error::tr("cells in all layers"));
    return layer;
}

int Draft::newObjectId()
{
    require(m_level.nextObjectId, capacity::objects, Error::tr("objects"));
    return m_level.nextObjectId++;
}

Object Draft::newTileObject(Gid gid, const QRectF &box)
{
    Object object;
    object.id = newObjectId();
    object.gid = gid;
    object.position = box.bottomLeft();
    object.size = box.size();
    return object;
}

int Draft::addTileset(Tileset tileset, int gidCount)
{
    require(qint64(m_nextGid) + gidCount, gid::lastNumber, Error::tr("tiles in all tilesets"));
    tileset.firstGid = std::exchange(m_nextGid, m_nextGid + std::max(gidCount, 1));
    m_level.tilesets << std::move(tileset);
    return int(m_level.tilesets.size() - 1);
}

void Draft::note(const QString &sentence)
{
    if (!m_noted.contains(sentence)) {
        m_noted << sentence;
        m_notes << sentence;
    }
}

void Draft::require(qint64 count, qint64 limit, const QString &things) const
{
    if (count > limit)
        m_source.fail(overLimit(things, limit));
}

} // namespace ldtk
