#include "motion/layerpieces.h"

#include "motion/outlines.h"

LayerPieces::LayerPieces(const Setting &setting, const FlatLayer &flat, bool solid,
                         std::shared_ptr<const ObjectIndex> objects)
    : m_setting(setting), m_layer(*flat.layer), m_solid(solid), m_objects(std::move(objects)),
      m_grid(Grid::of(*setting.level)), m_loops(loopsOf(m_layer, setting.bounds)),
      m_space(flat, m_loops, setting.level->parallaxOrigin, halfOf(setting.view), 0)
{}

double LayerPieces::bottom() const
{
    if (m_loops.y.repeats)
        return std::numeric_limits<double>::infinity();
    return m_space.toSeen({})
        .map(QPointF(0, m_objects ? m_objects->bottom() : m_setting.bounds.bottom()))
        .y();
}

void LayerPieces::collect(const QRectF &area, Pieces &pieces, int &budget) const
{
    const QRectF unrolled(m_space.unrolled(area.topLeft()), m_space.unrolled(area.bottomRight()));
    const QPointF neighbours(m_loops.x.repeats, m_loops.y.repeats); // Their content may overhang.
    const QPointF first = m_space.repeatAt(unrolled.topLeft()) - neighbours;
    const QPointF count = m_space.repeatAt(unrolled.bottomRight()) + neighbours - first;
    const QRectF kept = m_space.repeated();
    const auto cut = [&](QPointF point) {
        return QPointF(m_loops.x.cuts ? std::clamp(point.x(), kept.left(), kept.right()) : point.x(),
                       m_loops.y.cuts ? std::clamp(point.y(), kept.top(), kept.bottom()) : point.y());
    };
    Pieces own;
    for (int y = 0; y <= count.y() && budget > 0; ++y) {
        for (int x = 0; x <= count.x() && budget-- > 0; ++x) {
            const QPointF repeat = first + QPointF(x, y);
            const QRectF inLayer = m_space.toUnrolled(repeat).inverted().mapRect(unrolled);
            own.clear();
            m_objects ? collectObjects(inLayer, own, budget) : collectCells(inLayer, own, budget);
            const QTransform toSeen = m_space.toSeen(repeat);
            for (Piece &piece : own) {
                const QRectF bounds = piece.outline.boundingRect();
                if ((m_loops.x.cuts && (bounds.left() >= kept.right() || bounds.right() <= kept.left()))
                    || (m_loops.y.cuts && (bounds.top() >= kept.bottom() || bounds.bottom() <= kept.top())))
                    continue;
                for (QPointF &point : piece.outline)
                    point = toSeen.map(cut(point));
                pieces.push_back(std::move(piece));
            }
        }
    }
}

void LayerPieces::collectCells(const QRectF &area, Pieces &pieces, int &budget) const
{
    const Level &level = *m_setting.level;
    const QRectF near = grown(area, m_setting.overhang);
    const auto cellAt = [&](QPointF point) {
        return QPoint(floorToInt(point.x() / level.tileSize.width()),
                      floorToInt(point.y() / level.tileSize.height()))
               - m_layer.firstCell;
    };
    const QRect stored =
        level.infinite ? QRect(cellAt(m_setting.bounds.topLeft()), cellAt(m_setting.bounds.bottomRight()))
                       : QRect(QPoint(), m_layer.size.expandedTo(level.size));
    const QRect cells = QRect(cellAt(near.topLeft()), cellAt(near.bottomRight())) & stored;

    QHash<Gid, Pieces> known;
    std::vector<Gid> row(std::clamp(budget, 0, cells.width()));
    for (int y = cells.top(); y <= cells.bottom() && budget > 0; ++y, budget -= cells.width()) {
        m_layer.cells.readRow({cells.left(), y}, row);
        for (int i = 0; i < std::ssize(row); ++i) {
            if (row[i] == 0)
                continue;
            auto shapes = known.find(row[i]);
            if (shapes == known.end())
                shapes = known.insert(row[i], cellPieces(level, *m_grid, row[i], m_solid));
            const QPoint cell(cells.left() + i, y);
            const QPointF anchor = m_grid->anchor(cell + m_layer.firstCell);
            for (const Piece &shape : *shapes)
                pieces.push_back(
                    {shape.outline.translated(anchor), shape.closed, shape.role, {m_layer.id, 0, cell}});
        }
    }
}

void LayerPieces::collectObjects(const QRectF &area, Pieces &pieces, int &budget) const
{
    for (const ObjectIndex::Entry &entry : m_objects->touching(area)) {
        if (budget-- <= 0)
            return;
        const Object &object = m_layer.objects[entry.index];
        for (Piece &piece : objectPieces(*m_setting.level, *m_grid, object, entry.role)) {
            piece.origin = originOf(m_layer, entry.index);
            pieces.push_back(std::move(piece));
        }
    }
}
