#include "level/capacity.h"

#include "level/error.h"
#include "level/layertree.h"

#include <QLocale>

QString overLimit(const QString &things, qint64 limit)
{
    return Error::tr("there are more %1 than the limit of %2").arg(things, QLocale().toString(limit));
}

void requireWithinCapacity(const Level &level)
{
    const auto require = [](qint64 count, qint64 limit, const QString &things) {
        if (count > limit)
            throw Error(overLimit(things, limit));
    };
    const QList<FlatLayer> layers = flatten(level);
    qint64 cells = 0;
    qint64 objects = 0;
    int depth = 0;
    for (const FlatLayer &flat : layers) {
        const Layer &layer = *flat.layer;
        if (layer.kind == LayerKind::Tiles && level.infinite)
            cells += layer.cells.chunks().size() * Cells::chunkSide * Cells::chunkSide;
        else if (layer.kind == LayerKind::Tiles)
            cells += qint64(layer.size.width()) * layer.size.height();
        objects += layer.objects.size();
        depth = std::max(depth, flat.depth + layer.isGroup());
    }
    require(std::max(level.size.width(), level.size.height()), capacity::cellsPerSide,
            Error::tr("cells along one side"));
    require(layers.size(), capacity::layers, Error::tr("layers"));
    require(cells, capacity::cells, Error::tr("cells in all layers"));
    require(objects, capacity::objects, Error::tr("objects"));
    require(depth, capacity::nesting, Error::tr("levels of nesting in groups"));
}
